/// What a token must be like. A string stands for any one of its symbols: `scanner.isAt(".,", .digits)`.
enum TokenPattern: ExpressibleByStringLiteral {
  case digits, word, space, symbol, end
  case alphanumeric
  case anything
  case oneOf(StaticString)

  static var dash: TokenPattern { "-–—" }

  init(stringLiteral symbols: StaticString) { self = .oneOf(symbols) }

  @inline(__always)
  func matches(_ shape: @autoclosure () -> Token.Shape) -> Bool {
    switch self {
    case .digits: shape().kind == .digits
    case .word: shape().kind == .word
    case .space: shape().kind == .space
    case .symbol: shape().kind == .symbol
    case .end: shape().kind == .end
    case .alphanumeric: shape().kind == .digits || shape().kind == .word
    case .anything: true
    case .oneOf(let symbols): shape().kind == .symbol && symbols.contains(shape().symbol)
    }
  }
}

extension StaticString {
  fileprivate func contains(_ scalar: Unicode.Scalar) -> Bool {
    guard scalar.isASCII else { return description.unicodeScalars.contains(scalar) }
    return withUTF8Buffer { $0.contains(UInt8(ascii: scalar)) }
  }
}
