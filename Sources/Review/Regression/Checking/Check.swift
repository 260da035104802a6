import Documents
import Support
import TreeFormats

/// One input, and the snapshot that it is held to.
package struct Check: Sendable {
  package enum Outcome: Sendable {
    case matches
    case differs(Difference)
    case missing
    /// The snapshot's input is gone.
    case orphaned
    case unreadable(Diagnostic)
    case written
    case removed

    /// What is wrong, in a few words.
    package var fault: String? {
      switch self {
      case .matches, .written, .removed: nil
      case .differs: "what a listener hears has changed"
      case .missing: "it has no snapshot"
      case .orphaned: "this snapshot has no screen or flow"
      case .unreadable(let diagnostic): diagnostic.message
      }
    }
  }

  package struct Result: Sendable {
    package let check: Check
    package let outcome: Outcome
    package var warnings: [Diagnostic] = []

    package init(_ check: Check, _ outcome: Outcome) {
      self.check = check
      self.outcome = outcome
    }
  }

  /// Absent for a snapshot whose input is gone.
  package let input: String?
  package let snapshot: String

  package init(input: String?, snapshot: String) {
    self.input = input
    self.snapshot = snapshot
  }

  /// The checks for files and folders. With `folder`, snapshots are kept there, laid out as they are beneath each path.
  package static func all(in paths: [String], snapshotFolder folder: String?, besides outputs: [String]) throws
    -> [Check]
  {
    var checks: [Check] = []
    var owners: [String: String] = [:]
    for path in paths {
      for input in try Input.files(at: path, besides: outputs) {
        let file = input.isAddress ? fileName(forAddress: input) : input
        let relative = input == path ? file.fileName : input.droppingFolder(path)
        let snapshot = Snapshot.path(for: folder?.appendingPath(relative) ?? file)
        if let owner = owners.updateValue(input, forKey: snapshot) {
          guard owner != input else { continue }
          throw Diagnostic("\(owner) and \(input) would share \(snapshot)", remedy: "name a folder that holds both")
        }
        if let folder, !input.isAddress { try requireNoOwnerAbove(of: relative, under: path, in: folder) }
        checks.append(Check(input: input, snapshot: snapshot))
      }
    }
    guard !checks.isEmpty else { throw Diagnostic.noInputs(in: paths) }

    let orphans = try Orphans(checking: paths, snapshotFolder: folder).find(besides: owners)
    return checks + orphans.map { Check(input: nil, snapshot: $0) }
  }

  /// It leaves out the port, which a test's server changes from run to run.
  private static func fileName(forAddress address: String) -> String {
    let longestName = 200
    let rest = address.replacing(/^\w+:\/\/([^\/?#:]*)(:\d+)?/) { $0.1 }
    let words = rest.split { !$0.isLetter && !$0.isNumber && $0 != "." }
    return words.joined(separator: "-").clipped(toBytes: longestName) + ".url"
  }

  /// If a folder above `path` is checked with the same folder of snapshots, a file there may have this one's snapshot.
  private static func requireNoOwnerAbove(of relative: String, under path: String, in folder: String) throws {
    let base = (Files.isFolder(path) ? path : path.parentFolder).absolutePath
    guard Files.exists(folder.appendingPath(Snapshot.path(for: relative))) else { return }
    for above in base.folderAndAncestors.dropFirst() where Files.exists(above.appendingPath(relative)) {
      let subfolder = folder.appendingPath(base.droppingFolder(above))
      guard Files.exists(subfolder.appendingPath(Snapshot.path(for: relative))) else { continue }
      throw Diagnostic(
        "\(above.appendingPath(relative)) and \(base.appendingPath(relative)) would share a snapshot in \(folder)",
        remedy: "use --snapshots \(subfolder)")
    }
  }

  /// Renders, compares, and only if `updates` is set writes.
  package func run(
    with transcriber: Transcriber, isPaced: Bool, updates: Bool, reading read: (String, DumpOptions) throws -> Input
  ) throws -> Result {
    guard let file = input else {
      if updates { try Files.remove(snapshot) }
      return Result(self, updates ? .removed : .orphaned)
    }
    let (input, name) = (try read(file, transcriber.dumpOptions), Files.displayName(file))
    let fresh = try reading(name) { try transcriber.snapshot(of: input, isPaced: isPaced) }
    var result = Result(self, try updates ? accept(fresh) : compare(fresh))
    result.warnings = input.warnings.map { $0.in(name) }
    return result
  }

  /// An input is not rendered unless there is a snapshot.
  package func compare(_ input: Input, by transcriber: Transcriber) throws -> Outcome {
    Files.exists(snapshot) ? try compare(try transcriber.snapshot(of: input)) : .missing
  }

  /// It only reads.
  package func compare(_ fresh: Snapshot) throws -> Outcome {
    guard let stored = try storedSnapshot() else { return .missing }
    return stored == fresh ? .matches : .differs(Difference(from: stored, to: fresh))
  }

  /// Writes the snapshot unless it is the same. A file that is no snapshot of this release's is an error.
  package func accept(_ fresh: Snapshot) throws -> Outcome {
    guard try storedSnapshot() != fresh else { return .matches }
    try Files.makeFolder(snapshot.parentFolder)
    try Files.write(fresh.text.utf8, to: snapshot)
    return .written
  }

  private func storedSnapshot() throws -> Snapshot? { Files.exists(snapshot) ? try Snapshot(file: snapshot) : nil }
}
