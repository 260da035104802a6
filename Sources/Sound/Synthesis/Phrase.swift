import SpokenText
import Support
import Verbalizer
import Voicing

/// What a synthesizer is given in one go: a clause, and the voice to say it in.
package struct Phrase: Equatable, Sendable {
  package let clause: Clause
  package let voice: Voice

  package init(_ clause: Clause, in voice: Voice) {
    self.clause = clause
    self.voice = voice
  }

  // The voice's settings, scaled by the clause's prosody.
  package var pitch: Int { Voice.pitches.clamp(Int(Double(voice.pitch) * (clause.prosody.pitch ?? 1))) }
  package var rate: Int { Voice.rates.clamp(Int(Float(voice.rate) * clause.prosody.rate)) }
  package var volume: Int { Voice.volumes.clamp(Int(Float(voice.volume) * clause.prosody.volume)) }

  /// The pause that the phrase's last punctuation calls for, if more follows.
  package var closingPause: Pause? {
    guard !clause.isLast else { return nil }
    return text { $0 }.unicodeScalars.last { $0 != " " }.flatMap(Pause.init)
  }

  /// As eSpeak NG and Piper both read it: words, with phonemes in double brackets. Nothing in it can act as a command.
  package func text(writingPhonemes notation: (String) -> String) -> String {
    clause.unwrappedPieces.map { piece in
      switch piece {
      case .text(let text): Self.defused(text)
      case .phonemes(let phonemes): " [[\(notation(Self.defused(phonemes)))]] "
      }
    }.joined()
  }

  /// U+0001 starts a command, `[` opens phoneme input before `[` or U+0002, NUL ends the text, and private-use
  /// characters collide with the engine's own codes. Brackets are never sounded, so they can all go.
  private static func defused(_ text: String) -> String {
    let isUnsafe = { (scalar: Unicode.Scalar) in
      scalar.isControl || scalar.isPrivateUse || scalar == "[" || scalar == "]"
    }
    return String(String.UnicodeScalarView(text.unicodeScalars.lazy.map { isUnsafe($0) ? " " : $0 }))
  }
}
