import Documents
import Wire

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
    let files = Set(try searched.flatMap { try InputSearch.everyFile(in: $0, followingLinks: false) })
    let unowned = files.subtracting(owners.keys).filter(Self.isSnapshotWithNoInputBesideIt)

    guard !unowned.isEmpty else { return [] }

    let foldersOfInputs = snapshotFolder == nil ? Set(files.filter(InputSearch.hasNameOfInput).map(\.parentFolder)) : []
    let isAmongInputs = { (snapshot: String) in foldersOfInputs.contains(snapshot.parentFolder) }
    guard let project = filesInProject() else { return unowned.filter(isAmongInputs).sorted() }

    // Another run may keep its snapshots here, so each file of the same name has to be ruled out as the input.
    let checked = Set(owners.values.map(\.absolutePath))
    return unowned.sorted().filter { snapshot in
      let input = snapshot.withoutFileExtension
      let place = snapshotFolder.map(input.droppingFolder) ?? input.fileName
      return project[input.fileName, default: []].allSatisfy { namesake in
        guard isAmongInputs(snapshot) else {
          // An input of this run could have this snapshot too only from a run on a folder further down.
          return checked.contains(namesake) && !namesake.hasSuffix("/" + place)
        }
        return checked.contains(namesake) || Files.exists(Snapshot.path(for: namesake))
      }
    }
  }

  /// Only a readable snapshot that is named as `check` names them counts. UtterKit's can have any name.
  private static func isSnapshotWithNoInputBesideIt(_ path: String) -> Bool {
    let input = path.withoutFileExtension
    guard path.fileExtension == Snapshot.fileExtension, InputSearch.hasNameOfInput(input) else { return false }
    let hasInput = Files.exists(input) || Files.isLink(input)
    guard !hasInput, Files.isRegular(path) else { return false }
    return (try? Snapshot(file: path)) != nil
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
    let around = ".".folderAndAncestors.filter { folder in
      named.allSatisfy { $0.isWithin(folder) }
    }
    return around.first { Files.exists($0.appendingPath(".git")) } ?? around.first ?? "/"
  }
}
