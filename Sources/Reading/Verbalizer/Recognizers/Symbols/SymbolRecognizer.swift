import Support

/// Operators and symbols, as far as the level of punctuation asks. Plain punctuation stays, for its pauses.
struct SymbolRecognizer: Recognizer {
  var name: String { "symbol" }
  var openings: [Opening] { [.pauseMark, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    scanner.isAt(.symbol) ? symbol(at: &scanner, in: context).map(Value.symbol) : nil
  }

  private func symbol(at scanner: inout Scanner, in context: Context) -> Symbol? {
    let isBetweenDigits = scanner.isAfter(.digits) && scanner.isAt(.symbol, .digits)
    let isSeparator = scanner.isAfter(.space) && scanner.isAt("·•|", .space)
    let isBetweenWords = scanner.isAfter(.word) && scanner.isAt(.symbol, .word)
    let namesAll = context.punctuation == .all
    // Between digits a symbol is always heard, or two numbers would become one.
    let isMuted = context.punctuation == .none && !isBetweenDigits
    if !isMuted, let words = scanner.lookUp(in: context.vocabulary.operators) { return .listed(words) }

    let symbol = scanner.take()
    if isBetweenWords, !namesAll, context.vocabulary.silentBetweenWords.contains(symbol.text) { return .silence }
    // An icon font's glyph means nothing here.
    if symbol.symbol.isPrivateUse { return namesAll ? .icon : .silence }
    if symbol.symbol == "~", scanner.isAt(.digits), context.canSay(.about) { return .term(.about) }
    if symbol.symbol == "#", scanner.isAt(.digits) { return .numberSign }
    if let number = symbol.wholeNumberValue, context.vocabulary.name(of: symbol) == nil { return .numeric(number) }

    guard context.vocabulary.punctuationName(of: symbol) == nil else {
      if namesAll || (isBetweenDigits && symbol.symbol == ".") { return .punctuation(symbol) }
      return isBetweenDigits && symbol.isDash ? .pause : nil
    }
    return isSeparator && !namesAll ? .pause : .other(symbol, isMuted: isMuted)
  }
}

extension Token {
  fileprivate var wholeNumberValue: Int? { isASCII ? nil : symbol.properties.numericValue.flatMap { Int(exactly: $0) } }
}
