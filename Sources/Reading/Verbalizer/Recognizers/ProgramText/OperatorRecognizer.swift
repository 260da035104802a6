import SpokenText

/// The marks that prose leaves unsaid, or rewords, and that a program's meaning hangs on: "-rf", "n - 1", "!ok", "a | b".
struct OperatorRecognizer: Recognizer {
  var name: String { "operator" }
  var openings: [Opening] { [.otherSymbol, .pauseMark] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard context.punctuation > .none, !scanner.isAtEntry(of: context.vocabulary.operators) else { return nil }
    let start = scanner
    let mark = scanner.take()
    switch mark.symbol {
    case "-":
      // A hyphen inside a name is only that.
      guard !(start.isAfter(.word) && scanner.isAt(.word)) else { return nil }
      let isBinary = start.isAfter(.space) && scanner.isAt(.space) && scanner.nextVisible.isOperand
      // In a command, "-5" is a flag.
      let isSign =
        scanner.isAt(.digits) && (start.lastVisible.isSymbol(in: "([,<>") || start.lastVisible.text == "return")
      let isSubtraction = isBinary || isSign || (start.isAfterAssignment && !scanner.isAt(.word) && !scanner.isAt("-"))
      return .symbol(
        isSubtraction && context.vocabulary.operators[Token.minusSign] != nil ? .subtraction : .character(mark))
    case "!": return scanner.isAt(.word) || scanner.isAt("(=") ? .symbol(.character(mark)) : nil
    case "." where start.isAtDecimalPoint && context.canSay(.versionPoint): return .symbol(.term(.versionPoint))
    case ".": return scanner.isAt(".") || start.isAfter(".") || scanner.isAt(.digits) ? .symbol(.character(mark)) : nil
    case ":":
      // A spreadsheet's "B2:B14", or a list of paths.
      let joinsTwo = (start.isAfter(.word, .digits) && scanner.isAt(.word, .digits)) || scanner.isAt("$/~")
      return joinsTwo ? .symbol(.character(mark)) : nil
    case "|", "~", "#", "/": return .symbol(.character(mark))
    default: return nil
    }
  }
}

extension Scanner {
  private static let reachOfAssignment = 12

  fileprivate var isAtDecimalPoint: Bool {
    guard isAfter(.digits), isAt(".", .digits) else { return false }
    let isInDottedSequence = isAfter(".", .digits) || advanced.isAt(.digits, ".")
    return !isInDottedSequence
  }

  fileprivate var isAfterAssignment: Bool { placesBehind.prefix(Self.reachOfAssignment).contains { $0.isAfter("=") } }
}
