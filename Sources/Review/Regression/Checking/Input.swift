import Documents
import Support
import TreeFormats
import Wire

/// What a team commits: a screen, or a flow of events. The content tells which.
package enum Input: Sendable {
  case screen(Dump)
  case flow(Script)

  private static let extensions: Set<String> = ["json", "jsonl", "ndjson", "xml", "yaml", "yml", "txt", "log"]

  /// `format` is for a screen. A script's events name their own.
  package init(file: String, options: DumpOptions, format: Format?) throws {
    var options = options
    options.format = format
    let text = try Files.readText(file)
    self = try reading(Files.displayName(file)) { try Input(text: text, folder: file.parentFolder, options: options) }
  }

  /// Reads clean UTF-8. `folder` is where the files that a script names are.
  package init(text: [UInt8], folder: String, options: DumpOptions) throws {
    self =
      switch try Detector(format: options.format).contents(of: text) {
      case .script: .flow(Script(text: text, folder: folder))
      case .screens(let captures): .screen(try Dump(from: captures, options: options))
      }
    if case .flow(let script) = self { try script.requireEvents() }
  }

  package var warnings: [Diagnostic] {
    switch self {
    case .screen(let dump): dump.warnings
    case .flow(let script): script.warnings
    }
  }

  /// The files that are named, and the screens and flows beneath the folders, but for the command's own `outputs`.
  /// There is at least one, and each is there once.
  package static func files(at paths: [String], besides outputs: [String] = []) throws -> [String] {
    let files = try paths.flatMap { try self.files(at: $0, besides: outputs) }
    guard !files.isEmpty else { throw Diagnostic.noInputs(in: paths) }
    var seen: Set<String> = []
    return files.filter { seen.insert($0.isAddress ? $0 : $0.absolutePath).inserted }
  }

  /// A shell's `*` names the snapshots too, so those are passed over.
  static func files(at path: String, besides outputs: [String]) throws -> [String] {
    guard Files.isFolder(path) else { return path.fileExtension == Snapshot.fileExtension ? [] : [path] }
    return try everyFile(in: path).filter { file in isInput(file) && !outputs.contains { Files.areSame($0, file) } }
  }

  /// Passes over utter's own folders, and links to folders, which could lead in a circle.
  static func everyFile(in folder: String) throws -> [String] {
    let names = try Files.names(in: folder)
    let skipped = ["node_modules"] + (names.contains(where: isConfiguration) ? ["voices", "languages"] : [])
    return try names.flatMap { name -> [String] in
      let path = folder.appendingPath(name)
      guard Files.isFolder(path) else { return [path] }
      return skipped.contains(name) || Files.isLink(path) ? [] : try everyFile(in: path)
    }
  }

  static func isInput(_ path: String) -> Bool {
    extensions.contains(path.fileExtension) && !isConfiguration(path.fileName) && !path.hasSuffix("baseline.json")
  }

  package static func isConfiguration(_ name: String) -> Bool {
    name.withoutFileExtension == "utter" && YAMLParser.fileExtensions.contains(name.fileExtension)
  }
}

extension Diagnostic {
  static func noInputs(in paths: [String]) -> Diagnostic {
    Diagnostic(
      "there are no screens or flows in \(paths.joined(separator: ", "))",
      remedy: "name files, or a folder with .json, .jsonl, .xml, .yml or .txt files in it")
  }
}
