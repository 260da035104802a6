/// Reads the signs that mean something else outside a sum: "1-2=5", "2 * 10", "1920x1080", "16:9".
struct ArithmeticRule: Rule {
  let name = "arithmetic"
  let starts: [Token.Kind] = [.symbol, .word]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let sign = scanner[0]
    let left = scanner[scanner.beforeSpace]
    let isSpaced = scanner[-1].kind == .space
    guard sign.kind == .symbol || sign.text == "x", left.isOperand else { return nil }
    scanner.advance()
    let right = scanner[scanner.pastSpace]
    guard right.isOperand else { return nil }

    let isBetweenNumbers = left.kind == .digits && right.kind == .digits
    switch sign.symbol {
    case "-" where scanner.isInEquation || (sign.text == "−" && isSpaced == (scanner.pastSpace == 1)):
      return Reading(language.vocabulary.operators["−"])
    case "/" where scanner.isInEquation: return Reading(language[.dividedBy])
    case "*" where isBetweenNumbers || scanner.isInEquation: return Reading(language[.times])
    case ":" where isBetweenNumbers && scanner.pastSpace == 0: return Reading(language[.ratio])
    default:
      guard isBetweenNumbers, sign.text == "x" || sign.symbol == "×" else { return nil }
      return Reading(language[scanner.isInEquation || (isSpaced && left.length < 3) ? .times : .by])
    }
  }
}

extension Token {
  fileprivate var isOperand: Bool { kind == .digits || (kind == .word && length == 1) || isSymbol(in: "()") }
}

extension Scanner {
  /// Whether an equals sign is near, with only numbers, letters and operators on the way.
  var isInEquation: Bool {
    [1, -1].contains { step in
      let terms = sequence(first: min(step, 0)) { $0 + step }.prefix(16)
      return terms.first { !(self[$0].isOperand || self[$0].kind == .space || self[$0].isSymbol(in: "+-*/×÷.^")) }
        .map { self[$0].symbol == "=" } ?? false
    }
  }
}
