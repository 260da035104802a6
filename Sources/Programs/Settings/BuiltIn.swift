import Documents
import Support
import Wire

/// The files of Config/ and Voices/, which a plugin builds into the binary.
package enum BuiltIn {
  package static func names(in folder: String) -> [String] {
    builtInFiles.keys.filter { $0.parentFolder == folder }.map(\.fileName.withoutFileExtension).sorted()
  }

  /// Null if there is no such file.
  package static func document(_ path: String) throws -> JSON {
    try reading(path) { try YAMLParser.parse(builtInFiles[path] ?? "") }
  }
}
