import SpokenText
import Support

/// How long speech takes, from its words and its rate alone.
///
/// The engine's own durations hold for one version of it, and snapshots must agree between machines. The weights were
/// fitted to eSpeak NG 1.51 by Benchmarks/durations.py. Changing one can change what users' snapshots say was cut.
extension Playback {
  /// Milliseconds at 175 words a minute.
  private enum Weight {
    static let utterance = 93
    static let word = 68
    static let syllable = 70
    static let consonant = 42
    static let ideograph = 239
    static let digit = 350
    static let comma = 291
    static let fullStop = 443
  }

  package var modelledDuration: Duration {
    (tone?.duration ?? .zero)
      + (utterance.map { duration(ofWeight: Weight.utterance + weigh($0.words.unwrapped) { _, _ in true }) } ?? .zero)
  }

  /// The whole words that fit in the time.
  func words(heardIn elapsed: Duration) -> String {
    guard let utterance else { return "" }
    guard !utterance.written.isPrivate else { return RichText.redaction }
    let (text, time) = (utterance.spoken, elapsed - (tone?.duration ?? .zero))
    var end = text.startIndex
    _ = weigh(text) { weight, index in
      guard duration(ofWeight: weight) <= time else { return false }
      end = index
      return true
    }
    return String(text.unicodeScalars[..<end])
  }

  private func duration(ofWeight weight: Int) -> Duration { .milliseconds(weight * 175 / voice.rate) }

  /// The weight of the text. `afterWord` is told the weight so far at the end of each word, and says whether to go on.
  private func weigh(_ text: String, afterWord: (Int, String.Index) -> Bool) -> Int {
    let scalars = text.unicodeScalars
    var (weight, pause, isInWord, isInVowels) = (0, 0, false, false)
    for index in scalars.indices {
      let scalar = scalars[index]
      let isIdeograph = (0x3040...0xD7AF).contains(scalar.value)
      let isDigit = ("0"..."9").contains(scalar)
      let isSounded =
        isIdeograph || isDigit
        || (scalar.isASCII
          ? ("a"..."z").contains(Unicode.Scalar(UInt8(scalar.value) | 32)) : scalar.properties.isAlphabetic)
      if isInWord, !isSounded || isIdeograph, scalar != "'", !afterWord(weight, index) { return weight }
      guard isSounded else {
        if ",;:，、；：".unicodeScalars.contains(scalar) { pause = max(pause, Weight.comma) }
        if ".!?。！？".unicodeScalars.contains(scalar) { pause = Weight.fullStop }
        (isInWord, isInVowels) = (isInWord && scalar == "'", false)
        continue
      }
      let isVowel = !scalar.isASCII || "aeiouyAEIOUY".unicodeScalars.contains(scalar)
      // The engine shortens its pauses by the square of the rate.
      weight += pause * 175 / voice.rate + (isInWord || isIdeograph ? 0 : Weight.word)
      weight +=
        isIdeograph
        ? Weight.ideograph : isDigit ? Weight.digit : !isVowel ? Weight.consonant : isInVowels ? 0 : Weight.syllable
      (pause, isInWord, isInVowels) = (0, true, isVowel && scalar.isASCII)
    }
    if isInWord { _ = afterWord(weight, scalars.endIndex) }
    return weight
  }
}
