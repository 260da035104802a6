import SpokenText
import Support
import Verbalizer

/// Tells a screen reader's own words from the author's, in an utterance of which only the text is left.
package struct ReaderPhrases: Sendable {
  private typealias Entry = (words: String, field: Utterance.Field)

  /// By their first character, and then longest first.
  private let entries: [Character?: [Entry]]
  private let commas: Set<Character>

  /// From the terms of every style, in these languages.
  package init(of composer: Composer, in languages: Set<String>) {
    let tables = languages.sorted().flatMap { language in Dialect.allCases.map { composer.vocabularies[language][$0] } }
    let commas = Set(tables.flatMap { $0[.comma]?.text.trimmed ?? "" })
    var fields: [String: Utterance.Field] = [:]
    for term in ReaderTerm.allCases {
      guard let field = term.field else { continue }
      for case .words(let words) in tables.compactMap({ $0[term]?.pieces }).joined() {
        for piece in words.split(whereSeparator: commas.contains).map({ String($0).trimmed }) where !piece.isEmpty {
          // "row" is a role too, but far more often a place.
          fields[piece] = field == .coordinate ? field : fields[piece] ?? field
        }
      }
    }
    self.commas = commas
    entries = Dictionary(grouping: fields.map { ($0.key, $0.value) }, by: \.words.first)
      .mapValues { $0.sorted { $0.words.count > $1.words.count } }
  }

  /// What lies between the commas. The author's phrases have no field.
  package func phrases(in text: String) -> [(text: String, field: Utterance.Field?)] {
    var phrases = [""]
    for (character, next) in zip(text, text.dropFirst() + " ") {
      // The comma of "1,204" ends nothing, while a Chinese one needs no space.
      let endsPhrase = commas.contains(character) && (next == " " || !character.isASCII)
      if endsPhrase { phrases.append("") } else { phrases[phrases.count - 1].append(character) }
    }
    return phrases.map(\.trimmed).filter { !$0.isEmpty }.map { ($0, field(of: $0)) }
  }

  /// The field of a phrase's first term, unless another is a coordinate. `nil` if it has more than terms and numbers.
  private func field(of phrase: String) -> Utterance.Field? {
    var (rest, first) = (phrase[...], Utterance.Field?.none)
    while case let word = rest.drop(while: { $0.isNumber || $0 == " " }), !word.isEmpty {
      guard let entry = entries[word.first]?.first(where: { word.starts(withWhole: $0.words) }) else { return nil }
      rest = word.dropFirst(entry.words.count)
      if first == nil || entry.field == .coordinate { first = entry.field }
    }
    return first
  }
}

extension Substring {
  /// "on" does not start "one", but scripts without capitals may run their words together.
  fileprivate func starts(withWhole words: String) -> Bool {
    hasPrefix(words) && dropFirst(words.count).first?.isCased != true
  }
}
