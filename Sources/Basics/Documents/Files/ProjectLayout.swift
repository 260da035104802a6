/// The names under which a user keeps utter's configuration.
package enum ProjectLayout {
  package static let configurationNames: [String] = YAMLParser.fileExtensions.map { "utter." + $0 }
  package static let voicesFolder: String = "voices"
  package static let languagesFolder: String = "languages"

  /// Whether a file is an `utter.yaml`, or a voice or a language that belongs to one.
  package static func isConfiguration(_ path: String) -> Bool {
    if configurationNames.contains(path.fileName) { return true }
    let folder = path.absolutePath.parentFolder
    guard YAMLParser.fileExtensions.contains(path.fileExtension),
      [voicesFolder, languagesFolder].contains(folder.fileName)
    else { return false }
    return configurationNames.map(folder.parentFolder.appendingPath).contains(where: Files.exists)
  }
}
