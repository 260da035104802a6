/// What a token must be like. A string stands for any one of its symbols: `scanner.isAt(".,", .digits)`.
enum TokenPattern: ExpressibleByStringLiteral {
  case digits, word, space, symbol, end
  case alphanumeric
  case dash
  case anything
  case oneOf(String)

  init(stringLiteral symbols: String) { self = .oneOf(symbols) }

  @inline(__always)
  func matches(_ token: Token) -> Bool {
    switch self {
    case .digits: token.kind == .digits
    case .word: token.kind == .word
    case .space: token.kind == .space
    case .symbol: token.kind == .symbol
    case .end: token.kind == .end
    case .alphanumeric: token.isAlphanumeric
    case .dash: token.isDash
    case .anything: true
    case .oneOf(let symbols): token.isSymbol(in: symbols)
    }
  }
}
