import AudioOutput
import ESpeak
import LiveReader
import POSIX
import Phrasing
import Piper
import Scheduler
import ScreenReader
import SpokenText

extension ESpeakSynthesizer {
  /// With `options`, the engine loads their voice on one core while their words are loaded on another.
  convenience init(loading options: ScreenReader.Options? = nil) throws {
    // This name goes on working after an upgrade has replaced the file.
    try self.init(executable: "/proc/self/exe") { engine in
      guard let options else { return }
      let language = options.composer.verbalizer.defaultLanguage
      engine.prepare(options.voice, for: language)
      options.composer.load(language, forNumbers: false)
    }
  }
}

extension PiperSynthesizer {
  convenience init(
    loading options: ScreenReader.Options? = nil, notify: @escaping @Sendable (String) -> Void = Console.complain
  ) throws {
    self.init(over: try ESpeakSynthesizer(loading: options), environment: environment, notify: notify)
  }
}

extension SpeechRenderer {
  init(_ options: ScreenReader.Options) throws {
    self.init(synthesizer: try PiperSynthesizer(loading: options), verbalizer: options.composer.verbalizer)
  }
}

extension SequentialSpeaker {
  private static let pauseBeforeStyle: Duration = .milliseconds(600)

  /// Says whose wording comes next, where styles are compared.
  func sayName(of style: Style?, with options: ScreenReader.Options) throws {
    guard let style else { return }
    let utterance = options.composer.utterance(RichText(style.spokenName), language: "en")
    try say(Playback(utterance: utterance, voice: options.voice.saying(.echo)), after: Self.pauseBeforeStyle)
  }

  /// Says the hint, if there is one, after the usual pause.
  func sayHint(of description: Description, with options: ScreenReader.Options) throws {
    guard let hint = description.hint else { return }
    try say(
      Playback(utterance: hint, voice: options.voice.saying(.hint)).through(options.output), after: Scheduler.hintDelay)
  }
}

extension LiveReader {
  convenience init(options: ScreenReader.Options, on loop: EventLoop) throws {
    let speaker = try Speaker(
      synthesizer: try PiperSynthesizer(loading: options), on: loop, openDevice: ALSADevice.opener(for: options.device))
    try self.init(options: options, speaker: speaker, on: loop)
    onNotice = Console.complain
  }
}
