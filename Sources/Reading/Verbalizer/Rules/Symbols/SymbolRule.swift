import Support

/// Names operators and symbols, as far as the punctuation level asks. Plain punctuation stays, for its pauses.
struct SymbolRule: Rule {
  let name = "symbol"
  let starts: [Token.Kind] = [.symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let symbol = scanner[0]
    let isBetweenDigits = scanner[-1].kind == .digits && scanner[1].kind == .digits
    if context.punctuation != .none || isBetweenDigits, let words = scanner.lookUp(in: language.vocabulary.operators) {
      return Reading(words)
    }
    scanner.advance()
    // An icon font's glyph means nothing here, and some collide with the engine's own codes.
    if symbol.symbol.isPrivateUse { return Reading(context.punctuation == .all ? language[.icon] ?? "" : "") }
    if symbol.symbol == "~", scanner[0].kind == .digits, let about = language[.about] { return Reading(about) }
    if symbol.symbol == "#", scanner[0].kind == .digits {
      return Reading(language.say(.numberSign, ["digits": ""])?.trimmed)
    }
    if let value = symbol.symbol.properties.numericValue, let number = Int(exactly: value),
      language.name(of: symbol) == nil
    {
      return Reading(language.cardinal(number))
    }

    if let punctuation = language.vocabulary.punctuation[symbol.text]
      ?? language.vocabulary.punctuation[String(symbol.symbol)]
    {
      if context.punctuation == .all || (isBetweenDigits && symbol.symbol == ".") { return Reading(punctuation.one) }
      // Left in place, a hyphen would run two numbers together.
      return isBetweenDigits && symbol.isDash ? Reading(language.pause.trimmed) : nil
    }
    let isSeparator = symbol.isSymbol(in: "·•|") && scanner[-2].kind == .space && scanner[0].kind == .space
    if isSeparator, context.punctuation != .all { return Reading(language.pause.trimmed) }
    guard let name = language.vocabulary.symbols[symbol.text]?.one ?? Self.unicodeName(of: symbol.symbol, in: language)
    else {
      return nil
    }
    return Reading(context.punctuation == .none && !isBetweenDigits ? "" : name)
  }

  private static func unicodeName(of scalar: Unicode.Scalar, in language: Language) -> String? {
    [.mathSymbol, .otherSymbol, .currencySymbol, .otherNumber].contains(scalar.properties.generalCategory)
      ? language.unicodeName(of: scalar) : nil
  }
}
