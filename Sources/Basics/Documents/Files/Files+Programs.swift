import LibC

extension Files {
  /// The first of these programs that can be run. A name without a slash is looked for on `PATH`, and then in
  /// `otherFolders`. Folders that depend on the working one are passed over, so that no project can supply a program.
  package static func program(among names: [String], in environment: [String: String], or otherFolders: [String] = [])
    -> String?
  {
    let searched = (environment["PATH"] ?? "/usr/bin").split(separator: ":").map(String.init) + otherFolders
    let folders = searched.filter { $0.hasPrefix("/") }
    let candidates = names.flatMap { name in name.contains("/") ? [name] : folders.map { $0.appendingPath(name) } }
    return candidates.first { isRegular($0) && access($0, X_OK) == 0 }?.absolutePath
  }
}
