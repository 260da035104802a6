import LibC
import POSIX
import Support
import Synthesis

/// One utterance on its way through one worker.
final class ESpeakStream: SpeechStream {
  private enum State {
    case awaitingPhrase
    case saying(EngineRequest)
    case complete
  }

  /// The engine's pauses can have a little noise in them.
  private static let quietestSpeech: UInt16 = 256
  /// How the engine's notation of phonemes writes pauses.
  private static let marksOfPauses = "_:!| "

  /// The worker's socket.
  private(set) var descriptor: Descriptor?
  private(set) var phonemes: [String] = []
  /// Whether the engine had no such voice, and spoke English instead.
  private(set) var lackedVoice = false

  private let engine: ESpeakSynthesizer
  private let product: EngineRequest.Product
  private let phrases: PhraseSource
  private var state = State.awaitingPhrase
  /// Until something has come back, a failure may be only that of a worker that died while it waited.
  private var mayRetry = true
  /// Where each mark is that has yet to be passed in this phrase's text.
  private var marksAhead: ArraySlice<Int> = []
  private var marksPassed = 0
  /// What to say in place of this phrase, for as long as that has made no sound.
  private var fallback: Phrase?

  init(of phrases: PhraseSource, by engine: ESpeakSynthesizer, wanting product: EngineRequest.Product = .sound) throws {
    self.engine = engine
    self.phrases = phrases
    self.product = product
    try takeNextPhrase()
  }

  var isAwaitingPhrase: Bool { if case .awaitingPhrase = state { true } else { false } }

  func read() throws -> SpeechOutput {
    while case .saying = state {
      guard let reply = try receive() else { return .notYet }
      switch reply {
      case .samples(let samples):
        if fallback != nil, samples.contains(where: { $0.magnitude > Self.quietestSpeech }) { fallback = nil }
        return .samples(samples)
      case .text(let text):
        if !text.allSatisfy(Self.marksOfPauses.contains) { fallback = nil }
        if fallback == nil { phonemes.append(text) }
      case .unknownVoice: lackedVoice = true
      case .word(let offset): if let output = passMarks(upTo: offset) { return output }
      case .endOfPhrase:
        if try sayFallback() { continue }
        let output = passMarks(upTo: .max)
        try takeNextPhrase()
        if let output { return output }
      }
    }
    return isAwaitingPhrase ? .notYet : .end
  }

  func takeNextPhrase() throws {
    switch phrases.next() {
    case .phrase(let phrase):
      let request = EngineRequest(phrase, wanting: product)
      (state, marksAhead) = (.saying(request), request.offsets(ofMarks: phrase.clause.marks)[...])
      fallback = phrase.volume > 0 ? phrase.clause.fallback.map { Phrase($0, in: phrase.voice) } : nil
    case .notYet: state = .awaitingPhrase
    case .end: state = .complete
    }
    try sendRequest()
  }

  /// The hang may be in the worker's parent, so that process is replaced too.
  func recoverFromHang() throws {
    engine.endProcesses()
    try retryWithAnotherWorker()
  }

  private func passMarks(upTo offset: Int) -> SpeechOutput? {
    let count = marksAhead.prefix { $0 <= offset }.count
    marksAhead.removeFirst(count)
    marksPassed += count
    return count > 0 ? .marks(passed: marksPassed) : nil
  }

  /// One message from the worker, if there is one.
  private func receive() throws -> EngineReply? {
    guard let worker = descriptor else { return nil }
    let (byteCount, alignment) = (EngineReply.largest, MemoryLayout<Int16>.alignment)
    return try withUnsafeTemporaryAllocation(byteCount: byteCount, alignment: alignment) { buffer in
      let count = recv(worker.number, buffer.baseAddress, buffer.count, Int32(MSG_DONTWAIT))
      if count < 0, errno == EAGAIN || errno == EINTR { return nil }
      guard let reply = EngineReply(bytes: UnsafeRawBufferPointer(rebasing: buffer[..<max(0, count)])) else {
        try retryWithAnotherWorker()
        return nil
      }
      mayRetry = mayRetry && reply == .unknownVoice
      return reply
    }
  }

  private func retryWithAnotherWorker() throws {
    descriptor = nil
    guard mayRetry else {
      if try sayFallback() { return }
      throw Unavailable("eSpeak NG failed on this text", remedy: "try it without its rarer symbols")
    }
    mayRetry = false
    try sendRequest()
  }

  /// Returns false if the phrase has no fallback.
  private func sayFallback() throws -> Bool {
    guard let phrase = fallback.take() else { return false }
    state = .saying(EngineRequest(phrase, wanting: product))
    try sendRequest()
    return true
  }

  private func sendRequest() throws {
    guard case .saying(let request) = state else { return }
    let worker = try descriptor ?? engine.takeWorker(for: request.voice)
    descriptor = worker
    let bytes = request.bytes
    let sent = send(worker.number, bytes, min(bytes.count, EngineRequest.largest), Int32(MSG_NOSIGNAL | MSG_DONTWAIT))
    if sent < 0 { try recoverFromHang() }
  }
}
