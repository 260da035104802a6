import Support

/// Symbols in running text.
extension Grammar {
  func words(for symbol: Symbol) -> String? {
    switch symbol {
    case .listed(let words): words
    case .term(let term): self[term]
    case .sign(let sign): signed("", sign)?.trimmed
    case .subtraction: vocabulary.operators[Token.minusSign]
    case .numberSign: say(.numberSign, ["digits": ""])?.trimmed
    case .numeric(let number): cardinal(number)
    case .icon: self[.icon] ?? ""
    case .character(let token, let count, let pauses):
      counted(token, count: count).map { pauses && name(of: token) != nil ? $0 + token.text : $0 }
    case .superscript(let number): words(for: number).flatMap { say(.superscript, ["amount": $0]) }
    case .pause: pause.trimmed
    case .silence: ""
    }
  }

  /// Whether the value's words are only the character itself, for the engine to name.
  func lacksName(for value: Value) -> Bool {
    if case .symbol(.character(let token, _, _)) = value { name(of: token) == nil } else { false }
  }

  private func counted(_ token: Token, count: Int) -> String? {
    let noun = name(of: token) ?? Noun(only: token.text)
    guard count > 1 else { return noun.one }
    let times = cardinal(digits: String(count), agreement: Agreement(gender: .masculine))
    let category = vocabulary.plurals.category(of: Number(whole: String(count)))
    return say(.repeated, ["count": times, "name": noun[category]])
  }
}
