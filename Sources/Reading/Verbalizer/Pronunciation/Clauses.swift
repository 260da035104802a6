import SpokenText
import Support

/// Cuts words into clauses as they are asked for, so that a long text starts as soon as a short one.
package struct Clauses: Sequence, IteratorProtocol, Sendable {
  private typealias Text = Substring.UnicodeScalarView

  /// The fewest characters on either side of an early cut. A word or two on their own would sound like an afterthought.
  private static let shortestPart = 12
  /// In bytes. Articles, prepositions and conjunctions are short in most languages, and start a phrase.
  private static let longestLinkingWord = 3

  private let limit: ClauseLimit
  /// How long the next clause is to be, if it can end between words.
  private var wantedBytes: Int
  private let languages: Cache<Language>
  private let kanjiWarning: KanjiWarning
  private var runs: ArraySlice<SpokenWords.Run>
  /// What is left of the first run, once it has been begun.
  private var remainder: Text?
  private var marks: ArraySlice<Int>
  /// The letters and digits in the clauses so far. They are counted only while marks are left.
  private var letterCount = 0

  package init(_ words: SpokenWords, by verbalizer: Verbalizer, limit: ClauseLimit) {
    self.limit = limit
    wantedBytes = limit.openingBytes
    languages = verbalizer.languages
    kanjiWarning = verbalizer.kanjiWarning
    runs = words.runs[...]
    marks = words.marks[...]
  }

  package mutating func next() -> Clause? {
    var clause: Clause?
    var room = limit.bytes
    let firstLetter = letterCount
    while let run = runs.first, room > 0 {
      if let deferred = run.deferred {
        runs = deferred.value.runs + runs.dropFirst()
        continue
      }
      let (text, manner) = (remainder ?? run.text[...].unicodeScalars, run.manner)
      let standsAlone = manner.fallback != nil
      if standsAlone, clause != nil { break }
      let language = language(toSay: text, in: manner, after: clause)
      let changesVoice = clause.map { ($0.language, $0.prosody) != (language, manner.prosody) } ?? false
      if changesVoice, text.prefix(limit.bytes).contains(where: \.isLetterOrDigit) { break }

      let isPhonemes = manner.phonemes != nil
      let end =
        isPhonemes ? text.endIndex : end(of: text, in: language, within: LanguageTag(manner.language), room: &room)
      if clause == nil { clause = Clause(language: language, prosody: manner.prosody, unwrappedPieces: []) }
      if !isPhonemes { kanjiWarning.note(text[..<end], in: language) }
      var pieces = languages[language].pronunciation(of: String(text[..<end]), in: manner)
      if manner.startsSentence, remainder == nil, case .text(let first)? = pieces.first {
        pieces[0] = .text(first.prefix(1).uppercased() + first.dropFirst())
      }
      clause?.unwrappedPieces += pieces
      if !marks.isEmpty { letterCount += String(text[..<end]).letterCount }
      remainder = end == text.endIndex ? nil : text[end...]
      guard remainder == nil else { break }
      runs.removeFirst()
      clause?.englishName = manner.fallback
      if standsAlone { break }
      room -= manner.phonemes?.utf8.count ?? 0
    }
    wantedBytes = Swift.min(2 * wantedBytes, limit.bytes)
    clause?.isLast = runs.isEmpty
    clause?.marks = takeMarks(among: firstLetter..<letterCount)
    return clause
  }

  private mutating func takeMarks(among letters: Range<Int>) -> [Double] {
    let taken = marks.prefix(while: letters.contains)
    marks.removeFirst(taken.count)
    return taken.map { Double($0 - letters.lowerBound) / Double(letters.count) }
  }

  /// The first letters decide. Text without any goes with what is before it.
  private func language(toSay text: Text, in manner: SpokenWords.Manner, after clause: Clause?) -> String {
    let declared = LanguageTag(manner.language)
    guard manner.phonemes == nil else { return declared.text }
    let writing = text.lazy.prefix(limit.bytes).compactMap(WritingSystem.init).first
    return writing?.speaker(within: declared) ?? clause?.language ?? declared.text
  }

  /// Where the voice has to change or the room runs out: then at the last pause, or failing that the last space.
  private func end(of text: Text, in language: String, within declared: LanguageTag, room: inout Int) -> String.Index {
    var (pause, space): (String.Index?, String.Index?)
    // For an early cut: the last space after a longer word, and the last of those that a linking word follows.
    var (gap, link): (String.Index?, String.Index?)
    var current: WritingSystem?
    let hasClauseToItself = room == limit.bytes
    for index in text.indices {
      let scalar = text[index]
      if let writing = WritingSystem(of: scalar), writing != current {
        guard writing.speaker(within: declared) == language || index == text.startIndex else { return index }
        current = writing
      }
      room -= scalar.isASCIIDigit ? limit.bytesPerDigit : UTF8.width(scalar)
      if room < 0 { return pause ?? space ?? (hasClauseToItself ? index : text.startIndex) }
      if limit.bytes - room > wantedBytes, let cut = pause ?? link ?? gap, leavesEnough(after: cut, in: text) {
        return cut
      }
      if scalar == " " { space = text.index(after: index) }
      if scalar == " ", wantedBytes < limit.bytes, isLong(text[..<index].reversed()) {
        gap = space
        if limit.bytes - room >= Self.shortestPart, !isLong(text[index...].dropFirst()) { link = space }
      }
      if isPause(at: index, in: text) { pause = text.index(after: index) }
    }
    return text.endIndex
  }

  private func leavesEnough(after cut: String.Index, in text: Text) -> Bool {
    text[cut...].prefix(Self.shortestPart).count == Self.shortestPart
  }

  /// Whether the first word of these is longer than a linking word.
  private func isLong(_ scalars: some Collection<Unicode.Scalar>) -> Bool {
    scalars.prefix(Self.longestLinkingWord + 1).prefix { $0 != " " }.count > Self.longestLinkingWord
  }

  /// The marks in "12,50" and "14:30" are no pauses, and nor is the dot of "Dr.".
  private func isPause(at index: String.Index, in text: Text) -> Bool {
    guard Pause(after: text[index]) != nil else { return false }
    let (before, after) = (text[..<index].reversed(), text[index...].dropFirst())
    if before.first?.isASCIIDigit == true, after.first?.isASCIIDigit == true { return false }
    return text[index] != "." || isLong(before)
      || Array(before.prefix { $0 != " " }).last?.properties.isUppercase != true
  }
}

extension Language {
  /// The text with the corrections that change only its sound.
  fileprivate func pronunciation(of text: String, in manner: SpokenWords.Manner) -> [Clause.Piece] {
    if let phonemes = manner.phonemes { return [.phonemes(phonemes)] }
    let text = compounds.parted(text)
    if manner.isSpelt { return [.text(respellingLetters(in: text))] }
    return lexicon.split(text).map { written, said in
      switch said {
      case nil: .text(written)
      case .respelling(let respelling): .text(respelling)
      case .phonemes(let phonemes): .phonemes(phonemes)
      }
    }
  }

  private func respellingLetters(in text: String) -> String {
    text.split(separator: " ", omittingEmptySubsequences: false).map { word in
      let letter = word.prefix(while: \.isLetter)
      guard let respelling = vocabulary.letters[letter.lowercased()] else { return String(word) }
      return respelling + word.dropFirst(letter.count)
    }.joined(separator: " ")
  }
}
