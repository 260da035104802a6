import Essentials

/// Paths as plain strings, which keeps them as the user typed them for messages.
extension String {
  package var parentFolder: String {
    guard let slash = utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == startIndex ? "/" : String(self[..<slash])
  }

  package var fileName: String { split(separator: "/").last.map(String.init) ?? self }

  /// In lower case, without the dot.
  package var fileExtension: String {
    let name = fileName
    return name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() } ?? ""
  }

  package var withoutFileExtension: String { fileExtension.isEmpty ? self : String(dropLast(fileExtension.count + 1)) }

  /// Without `.` and `..`. Foundation's `standardized` loses a `..` at the start of a relative path.
  package var absolutePath: String {
    var names: [Substring] = []
    for name in (hasPrefix("/") ? self : FileManager.default.currentDirectoryPath + "/" + self).split(separator: "/") {
      if name == ".." { _ = names.popLast() } else if name != "." { names.append(name) }
    }
    return "/" + names.joined(separator: "/")
  }

  /// This folder and each above it, as absolute paths.
  package var folderAndAncestors: [String] {
    Array(sequence(first: absolutePath) { $0 == "/" ? nil : $0.parentFolder })
  }

  package var resolvingLinks: String { URL(fileURLWithPath: self).resolvingSymlinksInPath().path }

  /// Whether this is the folder, or lies anywhere beneath it.
  package func isWithin(_ folder: String) -> Bool {
    absolutePath.split(separator: "/").starts(with: folder.absolutePath.split(separator: "/"))
  }

  /// `path` inside this folder, unless it is absolute.
  package func appendingPath(_ path: String) -> String {
    if path.hasPrefix("/") || self == "." { return path }
    return hasSuffix("/") ? self + path : "\(self)/\(path)"
  }

  /// Undoes `appendingPath`, for a path that starts with the folder just as that is written.
  package func droppingFolder(_ folder: String) -> String { String(dropFirst(folder.appendingPath("").count)) }

  /// This path, relative to a folder.
  package func path(from folder: String) -> String {
    let (mine, theirs) = (absolutePath.split(separator: "/"), folder.absolutePath.split(separator: "/"))
    let shared = zip(mine, theirs).prefix { $0 == $1 }.count
    return (theirs[shared...].map { _ in ".." } + mine[shared...]).joined(separator: "/")
  }
}
