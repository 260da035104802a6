import SpokenText
import Support

/// Operators and symbols, as far as the level of punctuation asks. Plain punctuation stays, for its pauses.
struct SymbolRecognizer: Recognizer {
  var name: String { "symbol" }
  var openings: [Opening] { [.pauseMark, .otherSymbol] }

  private static let longestUnit = 2

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    scanner.isAt(.symbol) ? symbol(at: &scanner, in: context).map(Value.symbol) : nil
  }

  private func symbol(at scanner: inout Scanner, in context: Context) -> Symbol? {
    let start = scanner
    let (level, grammar) = (context.punctuation, context.language.grammar)
    // Digits that are left to the engine keep their marks, by which it knows a date or a decimal.
    let isBetweenDigits =
      scanner.isAfter(.digits) && scanner.isAt(.symbol, .digits)
      && (grammar.numbers != nil || grammar.name(of: scanner.token) != nil)
    // Between digits a symbol is always heard, or two numbers would become one.
    let isMuted = level == .none && !isBetweenDigits
    if !isMuted, level < .all, let words = scanner.lookUp(in: context.vocabulary.operators) { return .listed(words) }
    let symbol = scanner.take()
    // An icon font's glyph means nothing here, and nor does the place of a picture.
    if symbol.symbol.isPrivateUse || symbol.symbol == .objectReplacement { return level == .all ? .icon : .silence }
    if level < .all, let meant = meaning(at: start, in: context) { return meant }
    let needed = context.vocabulary.levelOfNaming(symbol)
    if needed == .some, isMuted { return .silence }
    // In "one of ! @ #" and "expected ';'" a mark is meant as itself.
    let isQuoted = start.isAfter(.space, "'‘\"“`„«»") && scanner.isAt("'’\"”`“«»")
    let leadsList = start.isAfter(.space) && scanner.isAt(.space, "@#$%&*?!") && scanner.moved(by: 2).isAtBoundary
    let isListed = level > .none && (isQuoted || leadsList)
    guard level >= needed || needed == .some || isListed || (isBetweenDigits && symbol.symbol == ".") else {
      return symbol.symbol.isDrawing ? .silence : isBetweenDigits && symbol.isDash ? .pause : nil
    }
    // The engine knows the commonest symbols in every language, and can then say them in the flow of the sentence.
    let isCommon = needed == .some && level < .most && symbol.isASCII
    guard !isCommon || grammar.name(of: symbol) != nil else { return nil }
    let endsClause = Pause(after: symbol.symbol) != nil && !scanner.isAtEnd && (scanner.isAt(.space) || !symbol.isASCII)
    return .character(symbol, pauses: endsClause)
  }

  /// What a symbol stands for in its place, where that is not its name.
  private func meaning(at place: Scanner, in context: Context) -> Symbol? {
    let symbol = place.token
    // "MiB/s" is a rate, and "bienvenido/a" is not.
    let followsAmount = place.retreated.beforeSpace.isAfter(.digits) && place.following.length <= Self.longestUnit
    let isRate = followsAmount || (place.following.isSingleLetter && [.mixed, .upper].contains(place.preceding.casing))
    let isBetweenWords =
      place.isAfter(.word) && place.isAt(.symbol, .word) && !place.preceding.isSingleLetter && !isRate
    if context.punctuation < .most {
      if isBetweenWords, context.vocabulary.silentBetweenWords.contains(symbol.text) { return .silence }
      if place.isAfter(.space), place.isAt("·•|", .space) { return .pause }
      // The numbers of 14'6 must not be one word.
      if place.isAt("'’′·", .digits), context.value(endingAt: place) != nil { return .pause }
      if context.language.decimalMark == ",", place.isAt("."), place.retreated.isAtDottedClock { return .silence }
      if place.isAtAngleBracket { return .pause }
      // The number of a footnote must not run on from the sentence.
      if place.isAtFootnote { return .pause }
    }
    // In a diff, a removed line must not sound as one that stays.
    if place.isAtRemovedLine { return .character(symbol) }
    if place.isAt("~", .digits), context.canSay(.about) { return .term(.about) }
    if place.isAt("#", .digits), context.canSay(.numberSign), !context.isKeyOfCode(place) { return .numberSign }
    return context.vocabulary.name(of: symbol) == nil ? symbol.wholeNumberValue.map(Symbol.numeric) : nil
  }
}

extension Scanner {
  private static let widestGapAfterBullet = 3

  /// A bullet has a space or so after it, and a diff's mark has the line's whole indent.
  fileprivate var isAtRemovedLine: Bool {
    isAtStartOfLine && isAt("-", .space, .word)
      && moved(by: 2).token.offset - following.offset > Self.widestGapAfterBullet
  }

  /// Nobody says the dot of "17.30". "12.40 MiB" has a unit, and "14.10" may be a day.
  fileprivate var isAtDottedClock: Bool {
    var end = self
    guard !isAfter("."), end.integer(in: TimeOfDay.hours, count: 2) != nil, end.skip("."), let minute = end.sixtieths(),
      !Vocabulary.monthRange.contains(minute)
    else { return false }
    return !end.isAt(".", .digits) && (end.nextVisible.kind != .word || end.nextVisible.casing == .lower)
  }

  /// The "[3]" after a word or a sentence. A "[0]" is an index.
  fileprivate var isAtFootnote: Bool {
    (isAfter(.word) || isAfter(.alphanumeric, ".,")) && isAt("[", .digits, "]") && following.text != "0"
  }

  /// Either of those in "Ann <ann@example.org>" or "in <module>".
  fileprivate var isAtAngleBracket: Bool {
    guard isAt("<>") else { return false }
    if (isAfter(.space) && isAt("<", .word, ">")) || (isAt(">") && isAfter(.space, "<", .word)) { return true }
    let opens = isAt("<")
    let run = sequence(first: self) { $0.moved(by: opens ? 1 : -1) }.dropFirst()
      .prefix { !$0.isAt(.space) && !$0.isAt(.end) }
    return run.prefix { !$0.isAt("<>") }.contains { $0.isAt("@") || $0.isAt(":", "/", "/") }
      && run.contains { $0.isAt(opens ? ">" : "<") }
  }
}

extension Token {
  fileprivate var wholeNumberValue: Int? { isASCII ? nil : symbol.properties.numericValue.flatMap { Int(exactly: $0) } }
}
