extension Scanner {
  private static let reachOfEquation = 16

  /// Whether an equals sign is near, with only numbers, letters and operators on the way.
  var isInEquation: Bool {
    leadsToEqualsSign(placesAhead.lazy.map(\.token)) || leadsToEqualsSign(placesBehind.lazy.map(\.preceding))
  }

  private func leadsToEqualsSign(_ tokens: some Sequence<Token>) -> Bool {
    let isPartOfSum = { (token: Token) in token.isOperand || token.kind == .space || token.isSymbol(in: "+-*/×÷.^") }
    return tokens.prefix(Self.reachOfEquation).first { !isPartOfSum($0) }?.symbol == "="
  }
}

extension Token {
  var isOperand: Bool { kind == .digits || isSingleLetter || isSymbol(in: "()") }
}
