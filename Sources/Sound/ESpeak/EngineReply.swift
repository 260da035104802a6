import Synthesis

/// A message from a worker: two bytes that give its kind, and then samples, text or a number.
enum EngineReply: Equatable {
  case samples(Samples)
  case text(String)
  /// The next samples hold the start of the word that has this many scalars before it.
  case word(offset: Int)
  case endOfPhrase
  /// The phrase will be said in English instead.
  case unknownVoice

  enum Kind: Int16 {
    case samples, text, word, endOfPhrase, unknownVoice
  }

  static let mostSamples = 4096
  static let largest = kindSize + mostSamples * MemoryLayout<Int16>.size
  private static let kindSize = MemoryLayout<Kind.RawValue>.size

  /// `nil` for the empty message of a worker that has died.
  init?(bytes: UnsafeRawBufferPointer) {
    guard bytes.count >= Self.kindSize, let kind = Kind(rawValue: bytes.load(as: Kind.RawValue.self)) else {
      return nil
    }
    let body = UnsafeRawBufferPointer(rebasing: bytes.dropFirst(Self.kindSize))
    switch kind {
    case .samples: self = .samples(Samples(body.bindMemory(to: Int16.self)))
    case .text: self = .text(String(decoding: body, as: UTF8.self))
    case .word where body.count == MemoryLayout<Int>.size: self = .word(offset: body.loadUnaligned(as: Int.self))
    case .word: return nil
    case .endOfPhrase: self = .endOfPhrase
    case .unknownVoice: self = .unknownVoice
    }
  }
}
