import SpokenText
import Support

/// A language in a region: its vocabulary, ready for the rules to use.
final class Language: Sendable {
  let tag: LanguageTag
  let vocabulary: Vocabulary
  let cues: CueTable
  let lexicon: Lexicon
  /// Absent where the engine has to be trusted with the digits.
  let numbers: (any NumberSpeller)?
  let decimalMark: Unicode.Scalar
  let putsMonthFirst: Bool
  /// What stands between two words.
  let gap: String
  let pause: String
  /// The days of the month, from the first.
  let dayWords: [String]
  private let digitWords: [String]
  private let numberLeaders: Set<String>

  init(tag: LanguageTag, vocabulary: Vocabulary) {
    self.tag = tag
    self.vocabulary = vocabulary
    cues = CueTable(vocabulary.cues)
    lexicon = Lexicon(vocabulary.lexicon)
    let numbers: (any NumberSpeller)? =
      switch tag.base {
      case "en": EnglishNumbers()
      case "zh": MandarinNumbers()
      default: vocabulary.hasNumberWords ? FoundationNumbers(language: tag.base) : nil
      }
    self.numbers = numbers
    decimalMark = vocabulary.decimalPointRegions.contains(tag.region ?? "") ? "." : vocabulary.decimalMark
    putsMonthFirst = vocabulary.monthFirstRegions.contains { $0 == tag.region ?? "none" || $0 == "all" }
    gap = vocabulary.separatesWords ? " " : ""
    pause = vocabulary.terms[.pause]?.text ?? ", "
    numberLeaders = Set(vocabulary.monthNumbers.keys).union(vocabulary.weekdays.keys)
      .union(vocabulary.currencies.keys.map { $0.lowercased() })
    dayWords = (1...31).map(String.init).map { day in
      vocabulary.days[day] ?? (vocabulary.ordinalDays ? numbers?.ordinal(digits: day) : numbers?.cardinal(digits: day))
        ?? day
    }
    digitWords = (0...9).map { numbers?.cardinal($0) ?? String($0) }
  }

  subscript(term: GrammarTerm) -> String? { vocabulary.terms[term]?.text }

  func say(_ term: GrammarTerm, _ values: KeyValuePairs<String, String>) -> String? {
    vocabulary.terms[term]?.filled(with: values)
  }

  /// Whether a word can begin a date or an amount of money.
  func canLeadNumber(_ word: Token) -> Bool { numberLeaders.contains(word.key) }

  func joined(_ words: [String?]) -> String { words.compactMap(\.self).joined(separator: gap) }

  func cardinal(_ number: Int) -> String { numbers?.cardinal(number) ?? String(number) }

  /// "one two three".
  func digitByDigit(_ digits: some StringProtocol, asCode: Bool = false) -> String {
    digits.utf8.map { digit in
      (asCode ? vocabulary.codeDigits[String(Unicode.Scalar(digit))] : nil) ?? digitWords[Int(digit &- 48) % 10]
    }.joined(separator: gap)
  }

  /// A whole number, or its digits if it is too large to have a name.
  func cardinal(digits: String) -> String { numbers?.cardinal(digits: digits) ?? spell(code: digits) }

  func words(for number: Number) -> String? {
    guard numbers != nil else { return nil }
    var words = number.whole.isEmpty ? "" : cardinal(digits: number.whole)
    if let fraction = number.fraction {
      guard let decimal = say(.decimal, ["whole": words, "fraction": digitByDigit(fraction)]) else { return nil }
      words = decimal.trimmed
    }
    return signed(words, number.sign)
  }

  func signed(_ words: String, _ sign: Number.Sign?) -> String? {
    switch sign {
    case nil: words
    case .minus: say(.minus, ["amount": words])
    case .plus: say(.plus, ["amount": words])
    case .plusOrMinus: say(.plusOrMinus, ["amount": words])
    }
  }

  /// "one dollar", "eine Stunde", "两个".
  func count(_ number: Number, of noun: Noun) -> String? {
    guard let words = words(for: number) else { return nil }
    let amount = number.fraction == nil ? beforeNoun(words, isFeminine: noun.isFeminine) : words
    if number.fraction == nil, number.whole.utf8.count > 6, number.whole.hasSuffix("000000") {
      return count(large: amount, of: noun)
    }
    return amount + gap + (number.isOne ? noun.one : noun.many)
  }

  func count(_ number: Int, of noun: Noun) -> String {
    count(Number(whole: String(number)), of: noun) ?? "\(number) \(noun.many)"
  }

  /// "two million dollars", "deux millions d'euros".
  func count(large amount: String, of noun: Noun) -> String {
    let words = say(.largeAmount, ["amount": amount, "unit": noun.many]) ?? amount + gap + noun.many
    return vocabulary.contractions.reduce(words) { $0.replacing($1.written, with: $1.said) }
  }

  func beforeNoun(_ words: String, isFeminine: Bool = false) -> String {
    for (written, said) in isFeminine ? vocabulary.beforeFeminineNoun : vocabulary.beforeNoun {
      if words == written { return said }
      if written.hasPrefix("-"), words.hasSuffix(written.dropFirst()) {
        return words.dropLast(written.count - 1) + said
      }
    }
    return words
  }

  func year(_ year: Int) -> String {
    if let words = numbers?.year(year) { return words }
    let rest = year % 100 == 0 ? "" : cardinal(year % 100)
    let byCentury = say(.centuryYear, ["century": cardinal(year / 100), "rest": rest])
    return ((1100...1999).contains(year) ? byCentury : nil) ?? cardinal(year)
  }

  func name(of symbol: Token) -> Noun? {
    vocabulary.symbols[symbol.text] ?? vocabulary.punctuation[symbol.text]
      ?? vocabulary.punctuation[String(symbol.symbol)]
  }
}
