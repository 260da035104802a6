/// The dash between two amounts, times or dates: "10-20", "9:00 – 17:00", "1980-1986".
///
/// Each end is a value of its own, so that it is read, and masked, just as it would be alone.
struct RangeRecognizer: Recognizer {
  var name: String { "range" }
  var openings: [Opening] { [.otherSymbol] }

  private struct Dash {
    let isHyphen: Bool
    let isSpaced: Bool
    /// Just after the lower end.
    let lower: Scanner
    /// Just before the upper end, and past its sign.
    let upper: Scanner
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard let dash = dash(at: &scanner), let kind = context.kindOfValue(endingAt: dash.lower) else { return nil }
    let isRange =
      switch kind {
      case .number: joinsNumbers(dash)
      case .money: joinsMoney(dash, in: context)
      case .date: joinsDates(dash, in: context)
      case .time: dash.upper.isAt(.digits)
      case .code: false
      }
    return isRange ? .rangeLink(kind) : nil
  }

  private func dash(at scanner: inout Scanner) -> Dash? {
    guard scanner.isAt(.dash) || scanner.isAt("~"), !scanner.token.isMinusSign else { return nil }
    let (lower, isSpaced, isHyphen) = (scanner.beforeSpace, scanner.isAfter(.space), scanner.isAt("-"))
    scanner.advance()
    // In "10 -20" it is a sign.
    guard isSpaced == scanner.isAt(.space) else { return nil }
    var upper = scanner.pastSpace
    if !isHyphen { upper.skip("-") }
    return Dash(isHyphen: isHyphen, isSpaced: isSpaced, lower: lower, upper: upper)
  }

  private func joinsNumbers(_ dash: Dash) -> Bool {
    let (lower, upper) = (dash.lower, dash.upper)
    guard upper.isAt(.digits) else { return false }
    // "1-2-3" is a sequence, and "A1-2", "1-2-B" and "1-02" are names.
    let (beforeLower, afterUpper) = (lower.retreated, upper.advanced)
    let isInSequence = beforeLower.isAfter(.digits, .dash) || afterUpper.isAt(.dash, .digits)
    let endsInCapitals = afterUpper.isAt(.dash, .word) && afterUpper.following.casing == .upper
    let isName = beforeLower.isAfter(.word) || endsInCapitals || Number(whole: upper.token.text).hasLeadingZero
    // "Step 3 - 2 left" is two remarks.
    let separatesRemarks = dash.isSpaced && dash.isHyphen && failsToAscend(dash)
    return !isInSequence && !isName && !separatesRemarks
  }

  private func failsToAscend(_ dash: Dash) -> Bool {
    let (lower, upper) = (dash.lower.preceding, dash.upper.token)
    let upperGoesOn = dash.upper.isAt(.digits, ",.")
    return lower.kind == .digits && !upperGoesOn && (lower.length, lower.text) >= (upper.length, upper.text)
  }

  private func joinsMoney(_ dash: Dash, in context: Context) -> Bool {
    let upperHasCurrency = context.vocabulary.currencies[dash.upper.token.text] != nil
    // "$5 - 3 left" is two remarks, but "5 € - 8 €" is not.
    let couldBeRemark = dash.isSpaced && dash.lower.isAfter(.digits)
    return upperHasCurrency || (dash.upper.isAt(.digits) && !couldBeRemark)
  }

  private func joinsDates(_ dash: Dash, in context: Context) -> Bool {
    let isTimeOfDay = dash.upper.isAt(.digits, ":")
    let startsWithMonth = context.vocabulary.monthNumbers[dash.upper.token.key] != nil
    return startsWithMonth || (dash.upper.isAt(.digits) && !isTimeOfDay)
  }
}
