import ESpeak
import POSIX
import Synthesis

/// One utterance in a voice that has models. Each phrase is offered to Piper, and eSpeak NG says what it declines.
final class PiperStream: SpeechStream {
  private enum State {
    case awaitingPhrase
    case awaitingPiper(PhraseJob)
    /// What is left to hand over of a phrase that Piper has made.
    case delivering(ArraySlice<SpeechOutput>)
    case leftToESpeak(any SpeechStream)
    case complete
  }

  private let phrases: PhraseSource
  private let pool: ModelPool
  private let eSpeak: ESpeakSynthesizer
  private let waker: Waker
  private var state = State.awaitingPhrase
  /// How many marks came before this phrase, and how many up to its end.
  private var markCounts = (earlier: 0, all: 0)

  init(of phrases: PhraseSource, pool: ModelPool, eSpeak: ESpeakSynthesizer) throws {
    self.phrases = phrases
    self.pool = pool
    self.eSpeak = eSpeak
    waker = try Waker()
    try takeNextPhrase()
  }

  var descriptor: Descriptor? {
    if case .leftToESpeak(let stream) = state { stream.descriptor } else { waker.descriptor }
  }
  var isAwaitingPhrase: Bool { if case .awaitingPhrase = state { true } else { false } }

  func read() throws -> SpeechOutput {
    while true {
      switch state {
      case .awaitingPhrase: return .notYet
      case .complete: return .end
      case .awaitingPiper(let job):
        waker.reset()
        guard let outcome = job.outcome.withLock({ $0 }) else { return .notYet }
        state = try state(after: outcome, for: job.phrase)
      case .delivering(let outputs):
        state = .delivering(outputs.dropFirst())
        if let output = try passOn(outputs.first ?? .end) { return output }
      case .leftToESpeak(let stream):
        if let output = try passOn(try stream.read()) { return output }
      }
    }
  }

  func takeNextPhrase() throws {
    switch phrases.next() {
    case .phrase(let phrase):
      markCounts = (markCounts.all, markCounts.all + phrase.clause.marks.count)
      let isForPiper = pool.maySpeak(phrase.clause.language, in: phrase.voice)
      state = try isForPiper ? .awaitingPiper(submit(phrase)) : state(after: .declined, for: phrase)
    case .notYet: state = .awaitingPhrase
    case .end: state = .complete
    }
  }

  /// The pool has its own timeouts, and answers every job in the end.
  func recoverFromHang() throws {
    if case .leftToESpeak(let stream) = state { try stream.recoverFromHang() }
  }

  private func submit(_ phrase: Phrase) throws -> PhraseJob {
    let converter = phrase.clause.hasPhonemes ? try eSpeak.phonemeConverter(for: phrase) : nil
    let job = PhraseJob(phrase, converter: converter, waker: waker)
    pool.submit(job)
    return job
  }

  private func state(after outcome: PhraseJob.Outcome, for phrase: Phrase) throws -> State {
    switch outcome {
    case .made(let samples): .delivering(Self.outputs(of: samples, marks: phrase.clause.marks)[...])
    case .declined: .leftToESpeak(try eSpeak.begin(PhraseSource([phrase.clause], in: phrase.voice)))
    }
  }

  /// Renumbers a phrase's marks for the whole utterance. Returns `nil` at the phrase's end.
  private func passOn(_ output: SpeechOutput) throws -> SpeechOutput? {
    switch output {
    case .samples, .notYet: return output
    case .marks(let passed): return .marks(passed: markCounts.earlier + passed)
    case .end:
      try takeNextPhrase()
      return nil
    }
  }

  /// Piper does not say where its words start, so a mark is as far through the sound as it is through the letters.
  private static func outputs(of samples: Samples, marks shares: [Double]) -> [SpeechOutput] {
    var rest = samples[...]
    let marked = shares.enumerated().flatMap { index, share -> [SpeechOutput] in
      let before = rest.prefix(max(0, Int(share * Double(samples.count)) - rest.startIndex))
      rest = rest.dropFirst(before.count)
      return [.samples(Samples(before)), .marks(passed: index + 1)]
    }
    return marked + [.samples(Samples(rest))]
  }
}
