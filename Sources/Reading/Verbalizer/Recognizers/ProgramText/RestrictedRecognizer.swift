/// Another recognizer, held to the spellings that cannot be anything else.
struct RestrictedRecognizer: Recognizer {
  var name: String { recognizer.name }
  var openings: [Opening] { recognizer.openings }

  private let recognizer: any Recognizer
  private let accepts: @Sendable (_ start: Scanner, _ taken: [Token]) -> Bool

  /// For a code at the level `all`, where no mark may be swallowed.
  static func withoutMarks(_ recognizer: any Recognizer) -> Self {
    Self(recognizer: recognizer) { _, taken in !taken.contains { $0.kind == .symbol } }
  }

  /// "2025-07-04". A program's other dates could be paths, versions or sums.
  static let timestampDate = Self(recognizer: NumericDateRecognizer()) { _, taken in
    taken[0].length == WrittenDate.yearDigits && taken.count { $0.symbol == "-" } == 2
  }

  /// "09:30:15", or a listing's "09:30". Not the slice "[10:20]", or the line and column "main.c:12:05".
  static let timestampTime = Self(recognizer: TimeRecognizer()) { start, taken in
    let isInListing = start.isAfter(.space) && taken[0].length == 2 && start.moved(by: 3).isAt(.space)
    return taken.count { $0.symbol == ":" } == 2 || (isInListing && start.isAt(.digits, ":"))
  }

  /// A build's "01:23 min".
  static let minutes = Self(recognizer: ClockLengthRecognizer()) { _, taken in taken.last?.kind == .word }

  /// A listing's "4,2K", where the comma is the decimal mark.
  static let size = Self(recognizer: NumberRecognizer()) { start, taken in
    let hasOneDecimal = start.isAt(.digits, ",", .digits) && taken.count == 3 && taken[2].length == 1
    let isBeforeLetter = start.moved(by: taken.count).token.isSingleLetter
    return start.isAfter(.space) && hasOneDecimal && isBeforeLetter
  }

  /// "512 MB" and "3.5ms". One letter could be a variable, or a format.
  static let measure = Self(recognizer: MeasureRecognizer()) { start, taken in
    guard start.isAt(.digits), !start.isAfter(.digits, .symbol), taken.last?.isSingleLetter == false else {
      return false
    }
    let hasGroupsOrRate = taken.contains { $0.isSymbol(in: ",_'/") }
    let hasSpaceInNumber = taken.dropLast(2).contains { $0.kind == .space }
    return !hasGroupsOrRate && !hasSpaceInNumber && taken.count { $0.kind == .digits } <= 2
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard let value = recognizer.value(at: &scanner, in: context) else { return nil }
    return accepts(start, start.placesAhead.prefix(scanner.index - start.index).map(\.token)) ? value : nil
  }
}
