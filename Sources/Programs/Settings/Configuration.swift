import Documents
import Essentials
import ScreenReader
import SpokenText
import Support
import Voicing

/// Where settings come from. A flag beats the environment, which beats the nearest utter.yaml, then the user's own,
/// then the built-in one.
package struct Configuration: Sendable {
  /// Each with the name of its flag, for messages.
  package var flags: [(option: Option, value: String, name: String)] = []
  /// Takes the place of the nearest utter.yaml.
  package var file: String?
  /// Is told of a file that has no effect, and later of a pattern that is given up.
  package var warn: @Sendable (Diagnostic) -> Void = { _ in }
  /// Empty for the commands whose results must agree between machines. The home folder is then skipped too.
  private let environment: [String: String]

  package init(environment: [String: String]) { self.environment = environment }

  /// The folder of the user's own utter.yaml, voices/ and languages/.
  package var homeFolder: String? {
    let base = environment.baseFolder("XDG_CONFIG_HOME") ?? variable("HOME")?.appendingPath(".config")
    return base?.appendingPath("utter")
  }

  /// The project's file for inputs in a folder.
  package func projectFile(for folder: String) -> String? {
    if let file = file ?? variable("UTTER_CONFIG") { return file }
    return folder.folderAndAncestors.lazy.compactMap(Self.file(in:)).first
  }

  package func settings(for folder: String = ".") throws -> Settings {
    try settings(projectFile: projectFile(for: folder))
  }

  /// `onFault` is given each faulty file, variable or flag. If it does not throw, the rest are still applied.
  package func settings(projectFile: String?, onFault: (Diagnostic) throws -> Void = { throw $0 }) throws -> Settings {
    var settings = Settings()
    settings.warn = warn
    func apply(_ source: String, _ change: (inout Settings) throws -> Void) throws {
      do { try change(&settings) } catch { try onFault(Diagnostic(error).in(source)) }
    }
    func read(_ path: String, _ use: (inout Settings, JSON) throws -> Void) throws {
      settings.files.append(path)
      try apply(path) { settings in
        if path != file { try Files.requireRegular(path) }
        let json = try YAMLParser.parse(String(decoding: try Files.readText(path), as: UTF8.self))
        // A later release's file would otherwise be refused for one of its new keys.
        try json["version"]?.requireFormatVersion()
        try use(&settings, json)
      }
    }

    try settings.apply(file: try BuiltIn.document("Config/utter.yaml"), from: Pattern.Source("the built-in utter.yaml"))
    for path in [homeFolder.flatMap(Self.file(in:)), projectFile].compactMap(\.self) {
      try read(path) { try $0.apply(file: $1, from: Pattern.Source(path, warn: warn)) }
    }
    for option in Option.onlyForFiles where variable(option.environmentName) != nil {
      warn(Diagnostic("\(option.environmentName) is not read", remedy: "write \"\(option.name)\" in utter.yaml"))
    }
    let variables = Option.allCases.filter(\.hasVariable).compactMap { option in
      variable(option.environmentName).map { (option: option, value: $0, name: option.environmentName) }
    }
    for (option, value, name) in variables + flags {
      try apply(name) { try $0.apply(JSON(.string(value)), to: option, from: Pattern.Source(name, warn: warn)) }
    }
    if flags.contains(where: { $0.option == .language }) { settings.chooseLanguage() }

    settings.voices = try Voice.builtIn()
    for (name, path) in try files(in: ProjectLayout.voicesFolder, beside: projectFile) {
      let folders = [path.parentFolder, homeFolder?.appendingPath(ProjectLayout.voicesFolder)].compactMap(\.self)
      let models = ModelFolders(folders: folders, home: variable("HOME"))
      try read(path) { try $0.addVoice(named: name, json: $1, modelFolders: models) }
    }
    for (name, path) in try files(in: ProjectLayout.languagesFolder, beside: projectFile) {
      try read(path) { try $0.languageFiles.add($1, for: name, from: Pattern.Source(path, warn: warn)) }
      guard !LanguageTag.isBase(name) else { continue }
      let remedy = "name it by its language alone, as in en.yaml"
      warn(Diagnostic("no language has this name, so the file is never used", remedy: remedy, file: path).harmless)
    }
    try apply("voice") { try $0.requireChosenVoice(hasSkippedHome: homeFolder == nil) }
    return settings
  }

  /// The YAML files in a subfolder of the user's configuration and then of the project's, by name.
  private func files(in subfolder: String, beside projectFile: String?) throws -> [(name: String, path: String)] {
    try [homeFolder, projectFile?.parentFolder].compactMap { $0?.appendingPath(subfolder) }.flatMap { folder in
      try Files.names(in: folder).filter { YAMLParser.fileExtensions.contains($0.fileExtension) }
        .map { ($0.withoutFileExtension.lowercased(), folder.appendingPath($0)) }
    }
  }

  private func variable(_ name: String) -> String? { environment.unlessEmpty(name) }

  private static func file(in folder: String) -> String? {
    ProjectLayout.configurationNames.map(folder.appendingPath).first(where: Files.exists)
  }
}

extension Settings {
  /// A file with a voice's name changes that voice. Any other starts from the default.
  fileprivate mutating func addVoice(named name: String, json: JSON, modelFolders: ModelFolders) throws {
    let known = voices.firstIndex { $0.name == name }
    let voice = try Voice(named: name, json: json, startingFrom: voices[known ?? 0], modelFolders: modelFolders)
    if let known { voices[known] = voice } else { voices.append(voice) }
  }
}
