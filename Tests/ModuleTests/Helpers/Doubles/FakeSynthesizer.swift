import AudioOutput
import POSIX
import ScreenReader
import Support
import Synthesis
import Verbalizer
import Voicing

/// Makes a second of sound of every phrase. The samples count up from 1, so a test can tell which were heard.
final class FakeSynthesizer: Synthesizer {
  enum Behaviour {
    case speaks, refuses, hangs
  }

  /// A sample is a millisecond.
  static let rate = SampleRate(hertz: 1000)
  static let phrase = Samples(1...1000)

  let sampleRate = rate
  let patience = Duration.seconds(2)
  var behaviour = Behaviour.speaks
  /// All that it has been given to say.
  private(set) var words = ""

  func clauseLimit(for voice: Voice) -> ClauseLimit { ClauseLimit(bytes: 100, bytesPerDigit: 1) }
  func prepare(_ voice: Voice, for language: String) {}
  func catchUp() {}

  func begin(_ phrases: PhraseSource) throws -> any SpeechStream {
    guard behaviour != .refuses else { throw Diagnostic("the engine is broken") }
    return try Stream(of: phrases, by: self, hangs: behaviour == .hangs)
  }

  private final class Stream: SpeechStream {
    private(set) var isAwaitingPhrase = false
    private let phrases: PhraseSource
    private let synthesizer: FakeSynthesizer
    private let hangs: Bool
    /// Nothing is written to it, so it is never readable.
    private let pair: (ours: Descriptor, theirs: Descriptor)

    init(of phrases: PhraseSource, by synthesizer: FakeSynthesizer, hangs: Bool) throws {
      self.phrases = phrases
      self.synthesizer = synthesizer
      self.hangs = hangs
      pair = try Descriptor.messagePair()
    }

    var descriptor: Descriptor? { pair.ours }

    func read() -> SpeechOutput {
      guard !hangs, !isAwaitingPhrase else { return .notYet }
      switch phrases.next() {
      case .phrase(let phrase):
        for case .text(let text) in phrase.clause.unwrappedPieces { synthesizer.words += text }
        return .samples(FakeSynthesizer.phrase)
      case .notYet:
        isAwaitingPhrase = true
        return .notYet
      case .end:
        return .end
      }
    }

    func takeNextPhrase() { isAwaitingPhrase = false }
    func recoverFromHang() throws { throw Diagnostic("the engine hangs") }
  }
}
