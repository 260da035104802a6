import Support

/// The `Plural-Forms` of a `.po` file: an expression in C that gives the index of the form for a number `n`.
struct PluralForms {
  static let english = PluralForms(counts: [0: 1, 1: Filler.usualCount])

  private static let longestExpression = 1000
  private static let sampleFraction = 1.5
  /// The numbers that are tried, with the most natural first.
  private static let candidates = [5, 1, 2, 3] + Array(4...200) + [0, 1_000_000]

  /// A number that chooses each form.
  private let counts: [Int: Double]

  /// Translation tools add a last form for fractions, which no whole number chooses.
  func count(choosing index: Int) -> Double { counts[index] ?? Self.sampleFraction }
}

extension PluralForms {
  init(_ expression: String, line: Int?) throws {
    let text = Array(expression.utf8.filter { !$0.isBlank })
    let choices = try Self.candidates.map { number in
      var evaluator = Evaluator(cursor: ByteCursor(text), n: number)
      guard text.count <= Self.longestExpression, let index = evaluator.conditional(), evaluator.cursor.isAtEnd else {
        throw Diagnostic(
          "the header's Plural-Forms is not valid", remedy: "write it as in \"nplurals=2; plural=(n != 1);\"",
          line: line)
      }
      return (index, Double(number))
    }
    counts = Dictionary(choices) { first, _ in first }
  }
}

/// Each method gives the value of what comes next, or `nil` if that is no expression.
private struct Evaluator {
  private typealias Operator = (symbol: String, apply: @Sendable (Int, Int) -> Int)

  /// By precedence, with the loosest first.
  private static let operators: [[Operator]] = [
    [("||", truth { $0 != 0 || $1 != 0 })], [("&&", truth { $0 != 0 && $1 != 0 })],
    [("==", truth { $0 == $1 }), ("!=", truth { $0 != $1 })],
    [("<=", truth { $0 <= $1 }), (">=", truth { $0 >= $1 }), ("<", truth { $0 < $1 }), (">", truth { $0 > $1 })],
    [("+", { $0 &+ $1 }), ("-", { $0 &- $1 })],
    [("*", { $0 &* $1 }), ("/", { $1 > 0 ? $0 / $1 : 0 }), ("%", { $1 > 0 ? $0 % $1 : 0 })],
  ]
  private static let deepestBrackets = 32

  var cursor: ByteCursor
  let n: Int
  private var depth = 0

  init(cursor: ByteCursor, n: Int) { (self.cursor, self.n) = (cursor, n) }

  mutating func conditional() -> Int? {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.deepestBrackets, let condition = binary(level: 0) else { return nil }
    guard cursor.take("?") else { return condition }
    guard let ifTrue = conditional(), cursor.take(":"), let ifFalse = conditional() else { return nil }
    return condition != 0 ? ifTrue : ifFalse
  }

  private mutating func binary(level: Int) -> Int? {
    guard level < Self.operators.count else { return operand() }
    guard var value = binary(level: level + 1) else { return nil }
    while let found = Self.operators[level].first(where: { cursor.take($0.symbol) }) {
      guard let right = binary(level: level + 1) else { return nil }
      value = found.apply(value, right)
    }
    return value
  }

  private mutating func operand() -> Int? {
    if cursor.take("!") { return operand().map { $0 == 0 ? 1 : 0 } }
    if cursor.take("n") { return n }
    guard cursor.take("(") else { return cursor.takeNumber() }
    return conditional().flatMap { cursor.take(")") ? $0 : nil }
  }

  private static func truth(_ test: @escaping @Sendable (Int, Int) -> Bool) -> @Sendable (Int, Int) -> Int {
    { test($0, $1) ? 1 : 0 }
  }
}
