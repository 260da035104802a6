import Documents
import TestSupport

/// Every file in one of the project's folders, however deep.
func projectFiles(in folder: String) throws -> [String] {
  func files(in folder: String) throws -> [String] {
    try Files.names(in: folder).map(folder.appendingPath).flatMap { Files.isFolder($0) ? try files(in: $0) : [$0] }
  }
  return try files(in: projectPath(folder))
}
