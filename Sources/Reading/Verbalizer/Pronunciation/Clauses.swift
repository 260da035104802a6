import SpokenText
import Support

/// What the engine is given in one call: short, and in one voice at one pitch.
package struct Clause: Equatable, Sendable {
  package enum Piece: Equatable, Sendable {
    case text(String)
    case phonemes(String)
  }

  package let language: String
  package let pitch: Double?
  package internal(set) var pieces: [Piece]
  package internal(set) var isLast: Bool = false
}

/// Cuts words into clauses as they are asked for, so that a long text starts as soon as a short one.
package struct Clauses: Sequence, IteratorProtocol, Sendable {
  /// The engine silently drops the end of a clause of over 800 bytes or 1,000 phonemes. A digit that is left to it
  /// can become several words, so it counts for more.
  private static let budget = 300
  private static let digitCost = 12

  private let languages: Cache<Language>
  private var runs: ArraySlice<SpokenWords.Run>
  /// What is left of the first run, once it has been begun.
  private var remainder: Substring.UnicodeScalarView?

  package init(_ words: SpokenWords, by verbalizer: Verbalizer) {
    languages = verbalizer.languages
    runs = words.runs[...]
  }

  package mutating func next() -> Clause? {
    var clause: Clause?
    var room = Self.budget
    while let run = runs.first, room > 0 {
      if let deferred = run.deferred {
        runs = deferred.value.runs + runs.dropFirst()
        continue
      }
      let text = remainder ?? run.text[...].unicodeScalars
      let tag = LanguageTag(run.manner.language)
      let voice = text.lazy.prefix(Self.budget).compactMap(WritingSystem.init).first?.speaker(within: tag)
      let language = run.manner.phonemes == nil ? voice ?? clause?.language ?? tag.text : tag.text
      let isSilent = !text.prefix(Self.budget).contains(where: \.isLetterOrDigit)
      if let clause, !isSilent, (clause.language, clause.pitch) != (language, run.manner.pitch) { break }

      let end = run.manner.phonemes == nil ? Self.end(of: text, in: language, within: tag, room: &room) : text.endIndex
      if clause == nil { clause = Clause(language: language, pitch: run.manner.pitch, pieces: []) }
      clause?.pieces += pieces(for: String(text[..<end]), in: run.manner, spokenIn: languages[language])
      remainder = end == text.endIndex ? nil : text[end...]
      guard remainder == nil else { break }
      runs.removeFirst()
      room -= run.manner.phonemes?.utf8.count ?? 0
    }
    clause?.isLast = runs.isEmpty
    return clause
  }

  /// Where the voice has to change or the room runs out: then at the last pause, or failing that the last space.
  private static func end(
    of text: Substring.UnicodeScalarView, in voice: String, within tag: LanguageTag, room: inout Int
  )
    -> String.Index
  {
    var (pause, space): (String.Index?, String.Index?)
    var current: WritingSystem?
    let isWholeClause = room == budget
    for index in text.indices {
      let scalar = text[index]
      if let script = WritingSystem(of: scalar), script != current {
        guard script.speaker(within: tag) == voice || index == text.startIndex else { return index }
        current = script
      }
      room -= ("0"..."9").contains(scalar) ? digitCost : UTF8.width(scalar)
      if room < 0 { return pause ?? space ?? (isWholeClause ? index : text.startIndex) }
      if scalar == " " { space = text.index(after: index) }
      if ".,;:!?，。；：！？、".unicodeScalars.contains(scalar) { pause = text.index(after: index) }
    }
    return text.endIndex
  }

  private func pieces(for text: String, in manner: SpokenWords.Manner, spokenIn language: Language) -> [Clause.Piece] {
    if let phonemes = manner.phonemes { return [.phonemes(phonemes)] }
    guard !manner.isSpelt else {
      let respelt = text.split(separator: " ", omittingEmptySubsequences: false).map { word in
        let letter = word.prefix { $0.isLetter }
        return language.vocabulary.letters[letter.lowercased()].map { $0 + word.dropFirst(letter.count) }
          ?? String(word)
      }
      return [.text(respelt.joined(separator: " "))]
    }
    return language.lexicon.split(text).map { written, said in
      switch said {
      case nil: .text(written)
      case .respelling(let respelling): .text(respelling)
      case .phonemes(let phonemes): .phonemes(phonemes)
      }
    }
  }
}
