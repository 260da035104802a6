import Catalogues
import Documents
import Support

/// Finds the screens and flows that a command's paths name.
package struct InputSearch {
  /// The key of a baseline's entries, by which it is told from a screen.
  package static let keyOfBaseline: String = "findings"
  private static let extensions: Set<String> = Set(
    ["json", "jsonl", "ndjson", "xml", "yaml", "yml", "txt", "log"] + CatalogueFormat.byExtension.keys)

  let snapshotFolder: String?
  private let outputs: [String]

  /// `outputs` are the command's own, and are passed over.
  package init(snapshotFolder: String? = nil, besides outputs: [String]) {
    self.snapshotFolder = snapshotFolder
    self.outputs = outputs
  }

  /// The files that are named, and the inputs beneath the folders. There is at least one, and each is there once.
  package func files(at paths: [String]) throws -> [String] {
    let files = try paths.flatMap(files(at:))
    guard !files.isEmpty else { throw Diagnostic.noInputs(in: paths) }
    var seen: Set<String> = []
    return files.filter { seen.insert($0.isAddress ? $0 : $0.absolutePath).inserted }
  }

  /// A shell's `*` names the snapshots too, so those are passed over.
  func files(at path: String) throws -> [String] {
    guard Files.isFolder(path) else {
      return path.fileExtension == Snapshot.fileExtension && !path.isAddress ? [] : [path]
    }
    return try Self.everyFile(in: path, followingLinks: true).filter { file in
      guard !outputs.contains(where: { Files.areSame($0, file) }) else { return false }
      guard !Files.exists(snapshot(of: file, under: path)) else {
        try Files.requireRegular(file)
        return true
      }
      // A pipe or a socket stores no screen. A broken link is kept, to be reported.
      let isSpecial = Files.exists(file) && !Files.isRegular(file)
      return Self.hasNameOfInput(file) && !isSpecial && !Self.isEarlierOutput(file) && !Self.isWordlessResource(file)
    }
  }

  /// Where the snapshot is of a file that was found at or beneath one of the command's paths.
  func snapshot(of file: String, under path: String) -> String {
    Snapshot.path(for: snapshotFolder?.appendingPath(file == path ? file.fileName : file.droppingFolder(path)) ?? file)
  }

  static func hasNameOfInput(_ path: String) -> Bool {
    extensions.contains(path.fileExtension) && !path.fileName.hasPrefix(".") && !ProjectLayout.isConfiguration(path)
  }

  /// Passes over hidden folders and `node_modules`. A linked folder is entered once, and only if it lies elsewhere.
  static func everyFile(in top: String, followingLinks: Bool) throws -> [String] {
    var entered = [top.absolutePath.resolvingLinks]
    func files(in folder: String) throws -> [String] {
      try Files.names(in: folder, includingHidden: true).flatMap { name -> [String] in
        let path = folder.appendingPath(name)
        guard Files.isFolder(path) else { return [path] }
        guard !name.hasPrefix("."), name != "node_modules" else { return [] }
        guard Files.isLink(path) else { return try files(in: path) }
        let target = path.absolutePath.resolvingLinks
        let overlaps = entered.contains { target.isWithin($0) || $0.isWithin(target) }
        guard followingLinks, !overlaps else { return [] }
        entered.append(target)
        return try files(in: path)
      }
    }
    return try files(in: top)
  }

  /// What lies beside `strings.xml` in an Android project: layouts, drawables, colours and the like.
  private static func isWordlessResource(_ path: String) -> Bool {
    let folder = path.absolutePath.parentFolder
    guard path.fileExtension == "xml", folder.parentFolder.fileName == "res", let text = try? Files.readText(path)
    else {
      return false
    }
    return text.offset(of: "<hierarchy") == nil && ["<string", "<plurals"].allSatisfy { text.offset(of: $0) == nil }
  }

  private static func isEarlierOutput(_ path: String) -> Bool { isBaseline(path) || isJUnit(path) }

  private static func isJUnit(_ path: String) -> Bool { Files.start(of: path).offset(of: JUnit.signature) != nil }

  private static func isBaseline(_ path: String) -> Bool {
    guard Files.start(of: path).filter({ $0 != 0 }).offset(of: "\"\(keyOfBaseline)\"") != nil,
      let json = try? JSONParser.parse(try Files.readText(path))
    else { return false }
    return json[keyOfBaseline]?.array != nil && json["version"] != nil && json["children"] == nil
  }
}

extension Diagnostic {
  static func noInputs(in paths: [String]) -> Diagnostic {
    Diagnostic(
      "there are no screens or flows in \(paths.joined(separator: ", "))",
      remedy: "name files, or a folder with .json, .jsonl, .xml, .yml or .txt files or catalogues in it")
  }
}
