import ScreenReader
import Speech
import SpokenText
import Support
import Verbalizer

/// From what the screen reader wants heard to what the engine is given.
extension Playback {
  /// Keeps one utterance from running into the next.
  private static let breath: Duration = .milliseconds(60)

  var words: SpokenWords { utterance?.words ?? SpokenWords() }

  /// They are made on the thread that asks for them.
  func phrases(pronouncedBy verbalizer: Verbalizer) -> PhraseSource {
    voice.phrases(for: words, pronouncedBy: verbalizer)
  }

  func programme(with phrases: PhraseSource) -> Programme {
    Programme(
      lead: tone?.samples(volume: voice.volume) ?? [], phrases: phrases,
      tail: utterance == nil ? [] : Audio.silence(Self.breath * 175 / voice.rate))
  }
}

extension Voice {
  func phrases(for words: SpokenWords, pronouncedBy verbalizer: Verbalizer) -> PhraseSource {
    PhraseSource(Clauses(words, by: verbalizer).lazy.map(phrase))
  }

  func phrase(for clause: Clause) -> Phrase {
    let pieces: [Phrase.Piece] = clause.pieces.map { piece in
      switch piece {
      case .text(let text): .text(text)
      case .phonemes(let phonemes): .phonemes(phonemes)
      }
    }
    return Phrase(pieces, settings: settings(for: clause.language, pitch: clause.pitch), isLast: clause.isLast)
  }

  /// The engine's voice for a language, with this voice's variant.
  package func engineVoice(for language: String) -> String {
    let tag = LanguageTag(language)
    let name = engineVoices[tag.text] ?? engineVoices[tag.base] ?? tag.text.lowercased()
    return name.contains("+") ? name : name + (variant.map { "+" + $0 } ?? "")
  }

  func settings(for language: String, pitch factor: Double? = nil) -> Phrase.Settings {
    Phrase.Settings(
      voice: engineVoice(for: language), rate: rate, pitch: Self.pitches.clamp(Int(Double(pitch) * (factor ?? 1))),
      range: range, volume: volume)
  }
}

extension Tone {
  /// Rising for something new, low for a wall, and a tick for a key.
  fileprivate func samples(volume: Int) -> Samples {
    let notes: [Double] =
      switch self {
      case .screen: [660, 880]
      case .boundary: [220]
      case .click: [1400]
      }
    return Chime.samples(notes: notes, lasting: duration, loudness: Double(volume) / 100 * 0.3)
  }
}
