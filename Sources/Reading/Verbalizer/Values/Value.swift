import Support

/// What a piece of text is, apart from how it is said. A `Recognizer` finds one, and a `Grammar` words it.
///
/// It is boxed, since most answers are `nil` and some values are large.
indirect enum Value {
  case quantity(Quantity)
  case money(Money)
  case date(DateValue)
  case time(TimeValue)
  case code(Code)
  case programText(ProgramText)
  case symbol(Symbol)
  /// The dash of "10-20", with the kind of what is on its left.
  case rangeLink(ValueKind)
  /// The name is for a zone that is written without one, as a timestamp's is.
  case timeZone(name: String?, offset: TimeZoneOffset?)

  var kind: ValueKind? {
    switch self {
    case .quantity: .number
    case .money: .money
    // A span of dates is a date throughout.
    case .date, .rangeLink(.date): .date
    case .time: .time
    case .code: .code
    case .programText, .symbol, .rangeLink, .timeZone: nil
    }
  }

  /// The amount, if the value is one number with no magnitude or unit to scale it.
  var plainAmount: Double? {
    guard case .quantity(.number(let number, _, _)) = self else { return nil }
    return number.value
  }

  /// Whether a letter that stands alone in its words is a letter, and not a word.
  var isSpelt: Bool {
    switch self {
    case .code: true
    case .programText(.identifier(let parts, _)): parts.count > 1
    case .programText: true
    case .quantity, .money, .date, .time, .symbol, .rangeLink, .timeZone: false
    }
  }
}

/// The kinds of value that a snapshot can mask.
package enum ValueKind: String, Keyword {
  case time, date, money, number, code
}
