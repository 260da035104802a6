import Documents
import Support
import Wire

/// The files of Config/ and Voices/, which a plugin builds into the binary.
package enum BuiltIn {
  package static func names(in folder: String) -> [String] {
    builtInFiles.keys.filter { $0.parentFolder == folder }.map(\.fileName.withoutFileExtension).sorted()
  }

  /// Each language that has its own words, and the regions that have their own sound too.
  package static var languageTags: [String] {
    let regional = ["en-GB", "en-US", "es-MX", "pt-BR"]
    let common = BuiltInLanguage.commonPath
    let languages = names(in: common.parentFolder).filter { $0 != common.fileName.withoutFileExtension }
    return (languages + regional).sorted()
  }

  /// Returns an empty object if there is no such file.
  package static func document(_ path: String) throws -> JSON { try BuiltInFile(path).document() }
}
