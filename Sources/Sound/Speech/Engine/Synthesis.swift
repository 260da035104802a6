import Glibc
import POSIX
import Support

/// One utterance on its way through one worker.
package final class Synthesis {
  package private(set) var samples: Samples = []
  package private(set) var phonemes: [String] = []
  /// Whether the engine had no such voice, and spoke English instead.
  package private(set) var lackedVoice: Bool = false
  private(set) var isComplete = false
  private(set) var worker: Descriptor?

  private let engine: Engine
  private let transcribes: Bool
  private let phrases: PhraseSource
  private var current: Phrase?
  /// Until something has come back, a failure may be only that of a worker that died while it waited.
  private var mayRetry = true

  /// Sends the first phrase. The rest are taken as they are needed.
  init(of phrases: PhraseSource, by engine: Engine, transcribes: Bool = false) throws {
    self.engine = engine
    self.phrases = phrases
    self.transcribes = transcribes
    try advance()
  }

  /// Runs a whole utterance, and waits for it.
  package static func complete(_ phrases: PhraseSource, by engine: Engine, transcribes: Bool = false) throws
    -> Synthesis
  {
    let synthesis = try Synthesis(of: phrases, by: engine, transcribes: transcribes)
    engine.replenish()
    while !synthesis.isComplete, let worker = synthesis.worker {
      if worker.waitUntilReadable(for: Engine.patience) { _ = try synthesis.receive() } else { try synthesis.recover() }
    }
    return synthesis
  }

  /// Whether the next phrase was not ready when it was asked for.
  var isAwaitingPhrase: Bool { current == nil && !isComplete }

  func takeSamples() -> Samples {
    defer { samples = [] }
    return samples
  }

  /// Takes one message from the worker, if there is one.
  func receive() throws -> Bool {
    guard let worker, current != nil else { return false }
    return try withUnsafeTemporaryAllocation(of: Int16.self, capacity: EngineReply.mostSamples + 1) { buffer in
      let count = recv(worker.number, buffer.baseAddress, buffer.count * 2, Int32(MSG_DONTWAIT))
      if count < 0, errno == EAGAIN || errno == EINTR { return false }
      guard count >= EngineReply.headerSize, let kind = EngineReply(rawValue: buffer[0]) else {
        try recover(restartingEngine: false)
        return false
      }
      mayRetry = mayRetry && kind == .unknownVoice
      switch kind {
      case .samples: samples += UnsafeBufferPointer(rebasing: buffer[1..<count / 2])
      case .text:
        phonemes.append(String(decoding: UnsafeRawBufferPointer(buffer)[EngineReply.headerSize..<count], as: UTF8.self))
      case .unknownVoice: lackedVoice = true
      case .endOfPhrase: try advance()
      }
      return true
    }
  }

  /// Starts again with another worker, once. A hang may be the parent's, so by default that is replaced too.
  func recover(restartingEngine: Bool = true) throws {
    worker = nil
    if restartingEngine { engine.stop() }
    guard mayRetry else {
      throw Unavailable("eSpeak NG failed on this text", remedy: "try it without its rarer symbols")
    }
    mayRetry = false
    try sendCurrent()
  }

  /// Asks for the next phrase, and sends it.
  func advance() throws {
    switch phrases.next() {
    case .phrase(let phrase): current = phrase
    case .notYet: current = nil
    case .end: (current, isComplete) = (nil, true)
    }
    try sendCurrent()
  }

  private func sendCurrent() throws {
    guard let current else { return }
    let worker = try worker ?? engine.takeWorker(for: current.settings.voice)
    self.worker = worker
    let bytes = EngineRequest(current, transcribes: transcribes).bytes
    if send(worker.number, bytes, min(bytes.count, EngineRequest.largest), Int32(MSG_NOSIGNAL | MSG_DONTWAIT)) < 0 {
      try recover()
    }
  }
}
