import Settings

/// How screens and flows are put into words.
///
/// Whatever is left `nil` comes from the nearest `utter.yaml` above the file, as it does for `utter check`. The
/// environment and the home folder are never read, so that two machines agree.
public struct Options: Sendable {
  /// A BCP 47 tag, such as `"en-GB"`, for text that declares no language.
  public var language: String?
  /// `"voiceover"`, `"talkback"`, `"aria"`, `"nvda"`, `"jaws"`, `"orca"` or `"voiceover-mac"`.
  public var style: String?
  /// `"voiceover"`, `"talkback"`, `"nvda"`, `"jaws"`, `"voiceover-mac"`, `"patient"` or `"auto"`.
  public var policy: String?
  /// Whether a hint follows a description.
  public var hints: Bool?
  /// The path of a configuration file, to read in place of the nearest one.
  public var configuration: String?

  /// Creates options. Any that is left out comes from the configuration.
  public init(
    language: String? = nil, style: String? = nil, policy: String? = nil, hints: Bool? = nil,
    configuration: String? = nil
  ) {
    self.language = language
    self.style = style
    self.policy = policy
    self.hints = hints
    self.configuration = configuration
  }

  func settings(for folder: String) throws -> Settings {
    var sources = Configuration(environment: [:])
    sources.file = configuration
    let given: [(Option, String?)] = [
      (.language, language), (.style, style), (.policy, policy), (.hints, hints?.description),
    ]
    sources.flags = given.compactMap { option, value in value.map { (option, $0, "Options") } }
    return try sources.settings(for: folder)
  }
}

/// Input that cannot be read, or a snapshot that does not match.
public struct UtterError: Error, CustomStringConvertible, Sendable {
  /// The file, the line, the cause and the remedy, ready to show in a test's failure.
  public let description: String
}

/// Keeps the package's own error types out of the public interface.
func translatingErrors<Result>(_ body: () throws -> Result) throws -> Result {
  do {
    return try body()
  } catch {
    throw UtterError(description: "\(error)")
  }
}
