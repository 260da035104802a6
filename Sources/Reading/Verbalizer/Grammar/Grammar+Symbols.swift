import Support

/// Symbols and emoji.
extension Grammar {
  private static let categoriesWorthNaming: [Unicode.GeneralCategory] = [
    .mathSymbol, .otherSymbol, .currencySymbol, .otherNumber,
  ]
  /// A to Z. A flag is its region's two letters.
  private static let flagLetters: ClosedRange<Unicode.Scalar> = "\u{1F1E6}"..."\u{1F1FF}"

  func words(for symbol: Symbol) -> String? {
    switch symbol {
    case .listed(let words): words
    case .term(let term): self[term]
    case .sign(let sign): signed("", sign)?.trimmed
    case .subtraction: vocabulary.operators[Token.minusSign]
    case .numberSign: say(.numberSign, ["digits": ""])?.trimmed
    case .numeric(let number): cardinal(number)
    case .icon: self[.icon] ?? ""
    case .punctuation(let mark): vocabulary.punctuationName(of: mark)?.one
    case .other(let symbol, let isMuted): name(ofSymbol: symbol).map { isMuted ? "" : $0 }
    case .run(let symbol, let count, let isMuted): run(of: symbol, count: count, isMuted: isMuted)
    case .emoji(let emoji, count: 1): name(ofEmoji: emoji)
    case .emoji(let emoji, let count):
      name(ofEmoji: emoji).flatMap { say(.repeated, ["count": cardinal(count), "name": $0]) }
    case .pause: pause.trimmed
    case .silence: ""
    }
  }

  func unicodeName(of scalar: Unicode.Scalar) -> String? {
    vocabulary.usesUnicodeNames ? scalar.properties.name?.lowercased() : nil
  }

  /// `nil` where the language leaves emoji to the engine, which knows their names in most.
  func name(ofEmoji emoji: String) -> String? {
    let scalars = emoji.unicodeScalars.filter { $0 != .emojiSelector && !$0.properties.isEmojiModifier }
    guard let first = scalars.first else { return emoji.unicodeScalars.first.flatMap(unicodeName) }
    let isKeycap = first.isASCII
    if isKeycap { return first.isASCIIDigit ? digitByDigit(String(first)) : vocabulary.symbols[String(first)]?.one }
    if scalars.count == 2, scalars.allSatisfy(Self.flagLetters.contains) { return name(ofFlag: scalars) }
    if let whole = vocabulary.emoji[String(scalars)] { return whole }

    // In a sequence, a part can mean something else than it does alone: a fire engine after a man is a firefighter.
    let names = scalars.split(separator: .zeroWidthJoiner).enumerated().map { index, part in
      let inSequence = index > 0 ? vocabulary.emoji["+" + String(part)] : nil
      return inSequence ?? vocabulary.emoji[String(part)] ?? part.first.flatMap(unicodeName)
    }
    return names.contains(nil) ? nil : joined(names)
  }

  private func name(ofFlag letters: String.UnicodeScalarView) -> String? {
    let bytes = letters.map { UInt8(ascii: "A") + UInt8($0.value - Self.flagLetters.lowerBound.value) }
    let code = String(decoding: bytes, as: UTF8.self)
    return say(.flag, ["region": vocabulary.regionNames.value[code] ?? code])
  }

  private func name(ofSymbol symbol: Token) -> String? {
    if let listed = vocabulary.symbols[symbol.text] { return listed.one }
    return Self.categoriesWorthNaming.contains(symbol.symbol.properties.generalCategory)
      ? unicodeName(of: symbol.symbol) : nil
  }

  private func run(of symbol: Token, count: Int, isMuted: Bool) -> String? {
    guard let noun = vocabulary.name(of: symbol) ?? unicodeName(of: symbol.symbol).map({ Noun($0) }) else { return nil }
    let times = cardinal(digits: String(count), agreement: Agreement(gender: .masculine))
    let name = noun[vocabulary.plurals.category(of: Number(whole: String(count)))]
    return isMuted ? "" : say(.repeated, ["count": times, "name": name])
  }
}
