import Arguments
import Documents
import Foundation
import LiveReader
import Settings
import Support

/// What the shared flags come to.
extension Arguments {
  /// The flags that set an option of utter.yaml, with the value for those that take none.
  private static let options: [(flag: Flag, option: Option, value: String?)] = [
    (.language, .language, nil), (.style, .style, nil), (.punctuation, .punctuation, nil), (.noHints, .hints, "false"),
    (.statusBar, .statusBar, "true"), (.policy, .policy, nil), (.voice, .voice, nil), (.rate, .rate, nil),
    (.volume, .volume, nil), (.device, .device, nil), (.socket, .socket, nil), (.socketMode, .socketMode, nil),
    (.logSpeech, .logSpeech, "true"), (.within, .within, nil),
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

  /// The search of a folder passes over these.
  var outputPaths: [String] { OutputFile.all(in: self).map(\.path) }

  func speaker(by renderer: SpeechRenderer, with settings: Settings) throws -> SequentialSpeaker {
    if self[.wav] == "-" { try Console.giveOutputToSound() }
    return try SequentialSpeaker(
      to: self[.wav].map(SequentialSpeaker.Destination.file) ?? .device(settings.device), by: renderer)
  }
}

let environment: [String: String] = ProcessInfo.processInfo.environment
