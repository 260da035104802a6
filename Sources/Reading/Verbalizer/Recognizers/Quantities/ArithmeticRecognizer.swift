import Support

/// The signs that mean something else outside a sum: "1-2=5", "2 * 10", "1920x1080", "16:9".
struct ArithmeticRecognizer: Recognizer {
  var name: String { "arithmetic" }
  var openings: [Opening] { [.otherSymbol, .plainWord, .otherWord] }

  /// "640 x 480" is a size, but "3 x 480" is three of them.
  private static let fewestDigitsInSize = 3
  private static let firstHundreds = 100..<200

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt("-/*:×") || scanner.token.text == "x" else { return nil }
    let (left, isSpacedBefore) = (scanner.lastVisible, scanner.isAfter(.space))
    let sign = scanner.take()
    let (right, isSpacedAfter) = (scanner.nextVisible, scanner.isAt(.space))
    guard left.isOperand, right.isOperand else { return nil }

    let isBetweenNumbers = left.kind == .digits && right.kind == .digits
    switch sign.symbol {
    case "-":
      // The minus of "5 −3" is the sign of the three.
      let isEvenlySpacedMinus = sign.isMinusSign && isSpacedBefore == isSpacedAfter
      return isEvenlySpacedMinus || scanner.isInEquation ? .symbol(.subtraction) : nil
    case "/": return scanner.isInEquation ? .symbol(.term(.dividedBy)) : nil
    case "*": return isBetweenNumbers || scanner.isInEquation ? .symbol(.term(.times)) : nil
    case ":":
      // "1000:1000" is an owner and a group, but "1:25000" is a scale.
      let hasShortSide = min(left.length, right.length) < Self.fewestDigitsInSize
      let hasMoreColons = scanner.isAt(.digits, ":") || scanner.isAfter(":", .digits, ":")
      let isRatio = hasShortSide && !hasMoreColons && !scanner.isAt(.digits, .word)
      return isBetweenNumbers && !isSpacedAfter && isRatio ? .symbol(.term(.ratio)) : nil
    default:
      // The "x" of "3.11 x86" starts a name.
      guard isBetweenNumbers, sign.kind == .symbol || !isSpacedBefore || isSpacedAfter else { return nil }
      // "Flamengo 2 x 1 Palmeiras" is a score, and so is "venceu por 2 x 0".
      if sign.kind == .word, isSpacedBefore, context.isTopicOfMessage(.score) { return nil }
      let teams = [scanner.retreated.beforeSpace.retreated.lastVisible, scanner.pastSpace.advanced.nextVisible]
      guard sign.kind == .symbol || !teams.allSatisfy({ $0.casing == .capitalized }) else { return nil }
      // Spanish "90 por ciento noventa" would be heard as a percentage.
      if !context.language.tag.isEnglish, Self.firstHundreds.contains(Int(right.text) ?? 0),
        let by = context.language.grammar[.by], context.language.grammar[.percent]?.contains(by) == true
      {
        return .symbol(.listed(by + context.language.grammar.pause.trimmed))
      }
      let isCount = isSpacedBefore && left.length < Self.fewestDigitsInSize
      return .symbol(.term(isCount || scanner.isInEquation ? .times : .by))
    }
  }
}
