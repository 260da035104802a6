import SpokenText
import Support
import Voicing

/// How long speech takes, from its words and its rate alone.
///
/// An engine's own durations hold for one version of it, and snapshots must agree between machines. The lengths were
/// fitted by Benchmarks/durations.py. Changing one can change what users' snapshots say was cut.
struct DurationModel {
  /// Milliseconds at the standard rate.
  private enum Length {
    static let utterance = 93
    static let word = 68
    static let syllable = 70
    static let consonant = 42
    static let ideograph = 239
    static let digit = 350
    static let comma = 291
    static let fullStop = 443
  }

  /// What one character adds to a word.
  private enum Sound {
    case vowel
    /// A letter beyond ASCII, which is taken for a syllable.
    case otherLetter
    case consonant
    case digit
    case ideograph

    init?(of scalar: Unicode.Scalar) {
      switch scalar {
      case _ where scalar.isSyllable: self = .ideograph
      case _ where scalar.isASCIIDigit: self = .digit
      case _ where scalar.isASCIILetter:
        self = "aeiouy".utf8.contains(UInt8(ascii: scalar).lowercased) ? .vowel : .consonant
      case _ where !scalar.isASCII && scalar.properties.isAlphabetic: self = .otherLetter
      default: return nil
      }
    }

    /// A run of vowels is one syllable.
    func length(after previous: Sound?) -> Int {
      switch self {
      case .vowel, .otherLetter: previous == .vowel ? 0 : Length.syllable
      case .consonant: Length.consonant
      case .digit: Length.digit
      case .ideograph: Length.ideograph
      }
    }
  }

  private enum Place {
    case betweenWords(Pause?)
    /// After an apostrophe there is no sound.
    case inWord(after: Sound?)
  }

  /// Words a minute.
  let rate: Int

  func duration(of text: String) -> Duration {
    var length = 0
    forEachWord(in: text) { lengthSoFar, _ in
      length = lengthSoFar
      return true
    }
    return .milliseconds(atRate(Length.utterance + length))
  }

  /// The whole words that fit in the time.
  func words(of text: String, heardIn time: Duration) -> String {
    var end = text.startIndex
    forEachWord(in: text) { lengthSoFar, endOfWord in
      let fits = Duration.milliseconds(atRate(lengthSoFar)) <= time
      if fits { end = endOfWord }
      return fits
    }
    return String(text.unicodeScalars[..<end])
  }

  private func atRate(_ length: Int) -> Int { length * Voice.standardRate / rate }

  /// `visit` is told the length up to the end of each word, and says whether to go on.
  private func forEachWord(in text: String, _ visit: (Int, String.Index) -> Bool) {
    var length = 0
    var place = Place.betweenWords(nil)
    for (index, scalar) in zip(text.unicodeScalars.indices, text.unicodeScalars) {
      let sound = Sound(of: scalar)
      switch (place, sound) {
      case (.betweenWords(let pause), nil):
        place = .betweenWords([pause, Pause(after: scalar)].compactMap(\.self).max())
      case (.betweenWords(let pause), let sound?):
        // Pauses shorten by the square of the rate, so they are scaled here and again with all the rest.
        length += atRate(self.length(of: pause)) + (sound == .ideograph ? 0 : Length.word) + sound.length(after: nil)
        place = .inWord(after: sound)
      case (.inWord, nil) where scalar == "'":
        place = .inWord(after: nil)
      case (.inWord, nil):
        guard visit(length, index) else { return }
        place = .betweenWords(Pause(after: scalar))
      case (.inWord(let previous), let sound?):
        if sound == .ideograph, !visit(length, index) { return }
        length += sound.length(after: previous)
        place = .inWord(after: sound)
      }
    }
    if case .inWord = place { _ = visit(length, text.endIndex) }
  }

  private func length(of pause: Pause?) -> Int {
    switch pause {
    case nil: 0
    case .comma: Length.comma
    case .fullStop: Length.fullStop
    }
  }
}

extension Playback {
  package var modelledDuration: Duration {
    toneDuration + (utterance.map { DurationModel(rate: voice.rate).duration(of: $0.words.unwrapped) } ?? .zero)
  }

  /// The whole words that fit in the time.
  func words(heardIn elapsed: Duration) -> String {
    guard let utterance else { return "" }
    guard !utterance.written.isPrivate else { return RichText.redaction }
    return DurationModel(rate: voice.rate).words(of: utterance.spoken, heardIn: elapsed - toneDuration)
  }

  private var toneDuration: Duration { tone?.duration ?? .zero }
}
