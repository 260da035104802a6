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

  /// What `--update` may write over.
  package enum Update: Sendable {
    case replacingSnapshots, replacingAnyFile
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

  /// For an address: what its snapshot calls it.
  var page: String?
  /// Where an earlier release kept the snapshot. That file is read until an update has moved it.
  package var formerSnapshot: String?

  package init(input: String?, snapshot: String) {
    self.input = input
    self.snapshot = snapshot
  }

  /// The checks for files, folders and addresses. `written` has each address as the user gave it.
  package static func all(in paths: [String], by search: InputSearch, written: [String: String]) throws -> [Check] {
    var checks: [Check] = []
    var owners: [String: String] = [:]
    var addresses = AddressSnapshots(in: search.snapshotFolder)
    for path in paths {
      for input in try search.files(at: path) {
        let check =
          input.isAddress
          ? addresses.check(of: input, written: written[input] ?? input)
          : Check(input: input, snapshot: search.snapshot(of: input, under: path))
        if let owner = owners.updateValue(input, forKey: check.snapshot) {
          guard owner != input else { continue }
          let remedy =
            input.isAddress ? "check each with a --snapshot FILE of its own" : "name a folder that holds both"
          throw Diagnostic("\(owner) and \(input) would share \(check.snapshot)", remedy: remedy)
        }
        if let folder = search.snapshotFolder, !input.isAddress {
          try requireNoOwnerAbove(
            of: input == path ? input.fileName : input.droppingFolder(path), under: path, in: folder)
        }
        checks.append(check)
      }
    }
    guard !checks.isEmpty else { throw Diagnostic.noInputs(in: paths) }

    let orphans = try Orphans(checking: paths, snapshotFolder: search.snapshotFolder).find(besides: owners)
    return checks + orphans.map { Check(input: nil, snapshot: $0) }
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

  /// Renders and compares, or with an `update` writes.
  package func run(
    with transcriber: Transcriber, isPaced: Bool, update: Update?, reading read: (String, DumpOptions) throws -> [Input]
  ) throws -> Result {
    guard let file = input else {
      if update != nil { try Files.remove(snapshot) }
      return Result(self, update == nil ? .orphaned : .removed)
    }
    let (inputs, name) = (try read(file, transcriber.dumpOptions), Files.displayName(file))
    return try reading(name) {
      let fresh = try transcriber.snapshot(of: inputs, isPaced: isPaced)
      var result = Result(self, try update.map { try accept(fresh, $0) } ?? compare(fresh))
      result.warnings = fresh.warnings.map { $0.in(name) } + (update == nil ? try remarks(on: fresh) : [])
      return result
    }
  }

  /// An input is not rendered unless there is a snapshot.
  package func compare(_ inputs: [Input], by transcriber: Transcriber) throws -> Outcome {
    Files.isEmpty(storedFile) ? .missing : try compare(try transcriber.snapshot(of: inputs))
  }

  /// Compares with the stored snapshot, and writes nothing.
  package func compare(_ fresh: Snapshot) throws -> Outcome {
    if let reason = fresh.warnings.reasonForNoVerdict { throw reason }
    guard let stored = try storedSnapshot() else { return .missing }
    let fresh = fresh.limited(toVersionOf: stored)
    return stored == fresh ? .matches : .differs(Difference(from: stored, to: fresh))
  }

  /// Writes the snapshot unless it is the same.
  package func accept(_ fresh: Snapshot, _ update: Update) throws -> Outcome {
    if let reason = fresh.warnings.reasonForNoVerdict { throw reason }
    let stored = update == .replacingAnyFile ? try? storedSnapshot() : try storedSnapshot()
    var fresh = fresh
    fresh.page = page ?? stored?.page
    let isSame = stored == fresh && stored?.page == fresh.page && stored?.isOfLatestVersion == true
    guard !isSame || storedFile != snapshot else { return .matches }
    try Files.makeFolder(snapshot.parentFolder)
    try Files.write(fresh.text.utf8, to: snapshot)
    if let former = formerSnapshot, former != snapshot, (try? Snapshot(file: former)) != nil {
      try Files.remove(former)
    }
    return .written
  }

  private func remarks(on fresh: Snapshot) throws -> [Diagnostic] {
    guard fresh.source?.linesOfVersion1.isEmpty == false, try storedSnapshot()?.isOfLatestVersion == false else {
      return []
    }
    let cause = "this snapshot is too old to hold the screen's actions, custom content and rotors"
    return [Diagnostic(cause, remedy: "add them with --update", file: storedFile).harmless]
  }

  package var storedFile: String {
    [snapshot, formerSnapshot].compactMap(\.self).first(where: Files.exists) ?? snapshot
  }

  private func storedSnapshot() throws -> Snapshot? { Files.isEmpty(storedFile) ? nil : try Snapshot(file: storedFile) }
}
