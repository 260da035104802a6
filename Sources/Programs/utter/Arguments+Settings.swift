import Arguments
import Documents
import Foundation
import LiveReader
import Settings
import Support
import TreeFormats

/// What the shared flags come to.
extension Arguments {
  /// The flags that set an option of utter.yaml, with the value for those that take none.
  private static let options: [(flag: Flag, option: Option, value: String?)] = [
    (.language, .language, nil), (.style, .style, nil), (.punctuation, .punctuation, nil), (.noHints, .hints, "false"),
    (.statusBar, .statusBar, "true"), (.policy, .policy, nil), (.voice, .voice, nil), (.rate, .rate, nil),
    (.volume, .volume, nil), (.device, .device, nil), (.socket, .socket, nil), (.socketMode, .socketMode, nil),
    (.logSpeech, .logSpeech, "true"),
  ]

  /// Results that must agree between machines are `isolated` from the environment and the home folder.
  func configuration(isolated: Bool = false) -> Configuration {
    var configuration = Configuration(environment: isolated ? [:] : environment)
    configuration.file = self[.config]
    configuration.warn = Console.warn
    configuration.flags = Self.options.compactMap { flag, option, value in
      self[flag].map { (option, value ?? $0, "--\(flag.name)") }
    }
    return configuration
  }

  func settings(for input: String = "-") throws -> Settings { try configuration().settings(for: input.parentFolder) }

  var format: Format? { get throws { try read(.format) { try $0.asKeyword($1) } } }

  /// The search of a folder passes over these.
  var outputPaths: [String] { OutputFile.all(in: self).map(\.path) }

  /// Reads a screen, and passes on its warnings.
  func dump(_ file: String, with settings: Settings) throws -> Dump {
    var options = settings.dumpOptions
    options.format = try format
    options.index = try read(.index) { try $0.asInteger($1, in: 1...Limits.captures) }
    let dump = try Dump(file: file, options: options)
    for warning in dump.warnings { Console.warn(warning.in(Files.displayName(file))) }
    return dump
  }

  func speaker(by renderer: SpeechRenderer, with settings: Settings) throws -> SequentialSpeaker {
    if self[.wav] == "-" { try Console.giveOutputToSound() }
    return try SequentialSpeaker(
      to: self[.wav].map(SequentialSpeaker.Destination.file) ?? .device(settings.device), by: renderer)
  }
}

let environment: [String: String] = ProcessInfo.processInfo.environment
