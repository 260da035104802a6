import Documents

/// Finds the snapshots whose input is gone. `--update` removes them, so whatever is in doubt is left out.
struct Orphans {
  /// A project that is larger than this cannot be searched in passing, and so proves nothing.
  private static let mostFilesSearched = 200_000

  let paths: [String]
  let snapshotFolder: String?

  init(checking paths: [String], snapshotFolder: String?) {
    self.paths = paths
    self.snapshotFolder = snapshotFolder
  }

  /// `owners` has the input of each snapshot that is being checked.
  func find(besides owners: [String: String]) throws -> [String] {
    let searched = snapshotFolder.map { paths.allSatisfy(Files.isFolder) ? [$0] : [] } ?? paths.filter(Files.isFolder)
    let files = Set(try searched.flatMap(Input.everyFile))
    let unowned = files.subtracting(owners.keys).filter(Self.isSnapshotWithNoInputBesideIt)

    // A snapshot among inputs was made from a file beside it. One that is kept apart may be from any folder: another
    // run may share the folder of snapshots, or have checked the folder above.
    let foldersOfInputs = snapshotFolder == nil ? Set(files.filter(Input.isInput).map(\.parentFolder)) : []
    let keptApart = unowned.filter { !foldersOfInputs.contains($0.parentFolder) }
    guard !keptApart.isEmpty else { return unowned.sorted() }
    guard let project = filesInProject() else { return unowned.subtracting(keptApart).sorted() }
    let checked = Set(owners.values.map(\.absolutePath))
    let doubtful = keptApart.filter { snapshot in
      let input = snapshot.withoutFileExtension
      // An input of this run has its snapshot already. It could have a second only from a run on a folder further down.
      let place = "/" + (snapshotFolder.map { String(input.dropFirst($0.appendingPath("").count)) } ?? input.fileName)
      return project[input.fileName, default: []].contains { !checked.contains($0) || $0.hasSuffix(place) }
    }
    return unowned.subtracting(doubtful).sorted()
  }

  /// It must be named as `check` names them, which UtterKit's need not be, and be one that this release can read.
  private static func isSnapshotWithNoInputBesideIt(_ path: String) -> Bool {
    let input = path.withoutFileExtension
    return path.fileExtension == Snapshot.fileExtension && Input.isInput(input) && !Files.exists(input)
      && !Files.isLink(input) && Files.isRegular(path) && (try? Snapshot(file: path)) != nil
  }

  /// The path of every file in the project, by its name, or `nil` if they cannot all be known.
  private func filesInProject() -> [String: [String]]? {
    var files: [String: [String]] = [:]
    var (folders, count) = ([projectRoot], 0)
    while let folder = folders.popLast() {
      guard let entries = try? Files.names(in: folder, includingHidden: true) else { return nil }
      count += entries.count
      guard count <= Self.mostFilesSearched else { return nil }
      for name in entries where ![".git", ".build", "node_modules"].contains(name) {
        let path = folder.appendingPath(name)
        if Files.isFolder(path), !Files.isLink(path) {
          folders.append(path)
        } else {
          files[name, default: []].append(path)
        }
      }
    }
    return files
  }

  /// The Git repository around all that the command names and the working folder, or else the nearest folder around them.
  private var projectRoot: String {
    let named = paths + [snapshotFolder].compactMap(\.self)
    let around = sequence(first: ".".absolutePath) { $0 == "/" ? nil : $0.parentFolder }.filter { folder in
      named.allSatisfy { $0.isWithin(folder) }
    }
    return around.first { Files.exists($0.appendingPath(".git")) } ?? around.first ?? "/"
  }
}
