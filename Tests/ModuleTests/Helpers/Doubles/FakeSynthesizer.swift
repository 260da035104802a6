import AudioOutput
import POSIX
import ScreenReader
import Support
import Synthesis
import Verbalizer

/// Makes a second of sound of every utterance. The samples count up from 1, so a test can tell which were heard.
final class FakeSynthesizer: Synthesizer {
  enum Behaviour {
    case speaks, refuses, hangs
  }

  /// A sample is a millisecond.
  static let rate = SampleRate(hertz: 1000)
  static let utterance = Samples(1...1000)

  let sampleRate = rate
  let clauseLimit = ClauseLimit(bytes: 100, bytesPerDigit: 1)
  let patience = Duration.seconds(2)
  var behaviour = Behaviour.speaks

  func prepare(_ voice: Voice, for language: String) {}
  func catchUp() {}

  func begin(_ phrases: PhraseSource) throws -> any SpeechStream {
    guard behaviour != .refuses else { throw Diagnostic("the engine is broken") }
    return try Stream(outputs: behaviour == .speaks ? [.samples(Self.utterance), .end] : [])
  }

  private final class Stream: SpeechStream {
    private var outputs: ArraySlice<SpeechOutput>
    /// Nothing is written to it, so it is never readable.
    private let pair: (ours: Descriptor, theirs: Descriptor)

    init(outputs: ArraySlice<SpeechOutput>) throws {
      self.outputs = outputs
      pair = try Descriptor.messagePair()
    }

    var descriptor: Descriptor? { pair.ours }
    var isAwaitingPhrase: Bool { false }

    func read() -> SpeechOutput { outputs.popFirst() ?? .notYet }
    func takeNextPhrase() {}
    func recoverFromHang() throws { throw Diagnostic("the engine hangs") }
  }
}
