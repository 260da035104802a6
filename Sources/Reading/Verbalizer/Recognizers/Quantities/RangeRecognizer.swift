/// The dash between two amounts, times or dates: "10-20", "9:00 – 17:00", "1980-1986".
///
/// Each end is a value of its own, so that it is read, and masked, just as it would be alone. With a hyphen, numbers
/// must ascend, which keeps "639-1" out.
struct RangeRecognizer: Recognizer {
  var name: String { "range" }
  var openings: [Opening] { [.otherSymbol] }

  /// In tokens, as far as the end of "1,200.5 km/h".
  private static let reachOfUnit = 9

  private struct Dash {
    let isHyphen: Bool
    let isSpaced: Bool
    /// Just after the lower end.
    let lower: Scanner
    /// Just before the upper end, and past its sign.
    let upper: Scanner

    /// Before the last token of the lower end.
    var beforeLower: Scanner { lower.retreated }
    /// After the first token of the upper end.
    var afterUpper: Scanner { upper.advanced }
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let joinsLikeCounts = scanner.isAtDashBetweenLikeCounts
    guard let dash = dash(at: &scanner) else { return nil }
    if joinsLikeCounts { return .rangeLink(.number) }
    guard let lower = context.value(endingAt: dash.lower), let kind = lower.kind else { return nil }
    let isRange =
      switch kind {
      case .number: joinsNumbers(dash, from: lower, in: context)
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
    // The dash of "10 -20" is a sign.
    guard isSpaced == scanner.isAt(.space) else { return nil }
    var upper = scanner.pastSpace
    if !isHyphen { upper.skip("-") }
    return Dash(isHyphen: isHyphen, isSpaced: isSpaced, lower: lower, upper: upper)
  }

  private func joinsNumbers(_ dash: Dash, from first: Value, in context: Context) -> Bool {
    guard dash.upper.isAt(.digits) else { return dash.upper.isAt("%", .digits) }
    guard !isInSequence(dash), !isInName(dash), !followsAreaCode(dash), haveLikeUnits(dash) else { return false }
    let before = context.cues(before: dash.beforeLower)
    // "Day 1 - 5 km" is two remarks.
    let separatesRemarks = dash.isSpaced && dash.isHyphen && before.containsAny(of: [.counter, .naming])
    guard !separatesRemarks, !before.containsAny(of: [.standard, .bareRange]), !isScore(dash, in: context) else {
      return false
    }
    // "Open 9-5".
    if !dash.isHyphen || before[.time] { return true }
    return areHours(dash, in: context) || areAmounts(from: first, to: dash.upper, in: context)
  }

  /// "1-2-3".
  private func isInSequence(_ dash: Dash) -> Bool {
    dash.beforeLower.isAfter(.digits, .dash) || dash.afterUpper.isAt(.dash, .digits)
  }

  /// "A1-2", "1-2-B", "1-02" and "0123-45".
  private func isInName(_ dash: Dash) -> Bool {
    let (lower, afterUpper) = (dash.lower.preceding, dash.afterUpper)
    let endsInCapitals = afterUpper.isAt(.dash, .word) && afterUpper.following.casing == .upper
    let isLowerPadded = !dash.beforeLower.isAfter(".,") && lower.length > Number.groupSize && lower.text.startsWithZero
    let isUpperPadded = Number(whole: dash.upper.token.text).hasLeadingZero
    return dash.beforeLower.isAfter(.word) || endsInCapitals || isLowerPadded || isUpperPadded
  }

  /// "020 - 555 01 99".
  private func followsAreaCode(_ dash: Dash) -> Bool {
    let lower = dash.lower.preceding
    return lower.length >= Number.groupSize && lower.text.startsWithZero && dash.upper.isAt(.digits, .space, .digits)
  }

  /// "We lost 1-3".
  private func isScore(_ dash: Dash, in context: Context) -> Bool {
    let endsInLoneDigit = dash.upper.token.length == 1 && dash.afterUpper.nextVisible.kind != .word
    return dash.isHyphen && !dash.isSpaced && endsInLoneDigit && context.isTopicOfMessage(.score)
  }

  /// "Mon-Fri 8-4", "Sat, 9-1", "9.30-12.00".
  private func areHours(_ dash: Dash, in context: Context) -> Bool {
    let start = dash.beforeLower
    let afterWord = start.lastVisible.isSymbol(in: ",:") ? start.beforeSpace.retreated : start
    let followsWeekday = context.vocabulary.weekdays[afterWord.lastVisible.key] != nil
    let endsInMinutes = start.isAfter(.digits, ".") && context.language.writesDatesWithDots
    return followsWeekday || endsInMinutes
  }

  /// A unit on the lower end must come again, since "15% - 20 min left" is two remarks.
  private func haveLikeUnits(_ dash: Dash) -> Bool {
    let unit = dash.lower.preceding
    guard unit.kind != .digits, unit.kind != .ideograph, dash.isSpaced || unit.casing == .upper else { return true }
    return dash.upper.placesAhead.prefix(Self.reachOfUnit).contains { $0.token.key == unit.key }
  }

  /// A magnitude or a unit shows amounts, whatever their order: "500-1k", "80-70 kg". So do the hours of "9-5 pm".
  private func areAmounts(from first: Value, to upper: Scanner, in context: Context) -> Bool {
    var end = upper
    guard let lower = first.plainAmount, let number = end.number(in: context), number.value <= lower else {
      return true
    }
    let isHour = end.nextVisible.couldStartMeridiem || end.isAt(":") || context.cues(after: end)[.clockMark]
    return isHour || end.magnitude(in: context, isMoney: false) != nil
      || end.unit(in: context, afterDecimal: false) != nil
  }

  private func joinsMoney(_ dash: Dash, in context: Context) -> Bool {
    let upperHasCurrency = dash.upper.isAtEntry(of: context.vocabulary.currencies)
    // "$5 - 3 left" is two remarks, but "5 € - 8 €" is not.
    let couldBeRemark = dash.isSpaced && dash.lower.isAfter(.digits)
    return upperHasCurrency || (dash.upper.isAt(.digits) && !couldBeRemark)
  }

  private func joinsDates(_ dash: Dash, in context: Context) -> Bool {
    let isTimeOfDay = dash.upper.isAt(.digits, ":")
    let word = dash.upper.token.key
    let startsWithName = context.vocabulary.monthNumbers[word] != nil || context.vocabulary.weekdays[word] != nil
    // "May 5 - 3 items" is two remarks.
    let isCount =
      dash.upper.isAt(.digits, .space) && context.isFollowedByNoun(dash.upper.advanced)
      && context.vocabulary.monthNumbers[dash.upper.advanced.nextVisible.key] == nil
    return startsWithName || (dash.upper.isAt(.digits) && !isTimeOfDay && !isCount)
  }
}
