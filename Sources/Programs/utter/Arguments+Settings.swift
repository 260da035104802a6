import Arguments
import Documents
import Essentials
import LiveReader
import Settings
import Support

/// Turns the shared flags into settings.
extension Arguments {
  /// The flags that set an option of utter.yaml, with the value for those that take none.
  private static let options: [(flag: Flag, option: Option, value: String?)] = [
    (.language, .language, nil), (.style, .style, nil), (.punctuation, .punctuation, nil), (.noHints, .hints, "false"),
    (.statusBar, .statusBar, "true"), (.policy, .policy, nil), (.voice, .voice, nil), (.rate, .rate, nil),
    (.volume, .volume, nil), (.device, .device, nil), (.socket, .socket, nil), (.socketMode, .socketMode, nil),
    (.logSpeech, .logSpeech, "true"), (.within, .within, nil), (.ssip, .ssip, nil),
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

  /// Where utter.yaml lists several styles, a command that speaks in one takes the first. Its own flag must name one.
  func settings(for input: String = "-", comparingStyles: Bool = false) throws -> Settings {
    let settings = try configuration().settings(for: input.parentFolder)
    guard comparingStyles || !has(.style) || !settings.comparesStyles else {
      throw Diagnostic("this command speaks in one style", remedy: "name one, or compare them with say, read or check")
        .in("--" + Flag.style.name)
    }
    return settings
  }

  /// The command's output files, which a search of a folder must skip.
  var outputPaths: [String] { OutputFile.all(in: self).map(\.path) }

  func speaker(by renderer: SpeechRenderer, with settings: Settings) throws -> SequentialSpeaker {
    if self[.wav] == "-" { try Console.giveOutputToSound() }
    return try SequentialSpeaker(
      to: self[.wav].map(SequentialSpeaker.Destination.file) ?? .device(settings.device), by: renderer)
  }
}

let environment: [String: String] = ProcessInfo.processInfo.environment
