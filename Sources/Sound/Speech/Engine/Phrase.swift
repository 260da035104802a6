/// Words for the engine, in one voice. They are only ever words: nothing in them can act as a command.
package struct Phrase: Equatable, Sendable {
  package enum Piece: Equatable, Sendable {
    case text(String)
    /// In eSpeak's own notation.
    case phonemes(String)
  }

  package struct Settings: Equatable, Sendable {
    /// An engine voice or a language tag, with any `+variant`.
    package var voice: String
    package var rate: Int
    package var pitch: Int
    package var range: Int
    package var volume: Int

    package init(voice: String, rate: Int, pitch: Int, range: Int, volume: Int) {
      self.voice = voice
      self.rate = rate
      self.pitch = pitch
      self.range = range
      self.volume = volume
    }
  }

  let settings: Settings
  let text: String
  let hasPhonemes: Bool
  let isLast: Bool

  package init(_ pieces: [Piece], settings: Settings, isLast: Bool = true) {
    self.isLast = isLast
    self.settings = settings
    hasPhonemes = pieces.contains { if case .phonemes = $0 { true } else { false } }
    text = pieces.map { piece in
      switch piece {
      case .text(let text): Self.defused(text)
      case .phonemes(let phonemes): " [[\(Self.defused(phonemes))]] "
      }
    }.joined()
  }

  /// U+0001 starts a command, `[` opens phoneme input before `[` or U+0002, NUL ends the text, and private-use
  /// characters collide with the engine's own codes. Brackets are never sounded, so they can all go.
  private static func defused(_ text: String) -> String {
    var safe = String.UnicodeScalarView()
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0..<0x20, 0x7F..<0xA0, 0x5B, 0x5D, 0xE000...0xF8FF, 0xF0000...: safe.append(" ")
      default: safe.append(scalar)
      }
    }
    return String(safe)
  }
}

/// Gives an utterance's phrases as they are asked for.
package struct PhraseSource {
  package enum Next {
    case phrase(Phrase)
    /// It is still being put into words. Whoever plays it is told when to ask again.
    case notYet
    case end
  }

  let next: () -> Next

  package init(_ next: @escaping () -> Next) { self.next = next }

  /// From phrases that are made on the spot.
  package init(_ phrases: some Sequence<Phrase>) {
    var rest = phrases.makeIterator()
    next = { rest.next().map(Next.phrase) ?? .end }
  }
}

/// Mono, 16 bits.
package typealias Samples = [Int16]

package enum Audio {
  /// The rate of every eSpeak NG voice.
  package static let sampleRate: Int = 22_050

  package static func sampleCount(in duration: Duration) -> Int {
    max(0, Int(duration / .seconds(1) * Double(sampleRate)))
  }
  package static func duration(of sampleCount: Int) -> Duration { .seconds(sampleCount) / sampleRate }
  package static func silence(_ duration: Duration) -> Samples {
    Samples(repeating: 0, count: sampleCount(in: duration))
  }
}
