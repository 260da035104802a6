/// A weekday that comes after its date: "6 Kasım Cmt", "8월 16일 (수)".
struct WeekdayRecognizer: Recognizer {
  var name: String { "weekday" }
  var openings: [Opening] { [.plainWord, .proseWord, .otherWord, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let before = scanner.beforeSpace
    let followsMarkedDay = before.preceding.kind == .ideograph && context.cues(before: before)[.dateMark]
    guard followsMarkedDay || context.value(endingAt: before)?.kind == .date else { return nil }
    let isBracketed = scanner.skip("(")
    guard isBracketed || scanner.token.casing == .capitalized,
      let weekday = scanner.lookUp(in: context.vocabulary.weekdays, foldingCase: true)
    else { return nil }
    // "On May 5 Sun Valley opens".
    let standsAlone = isBracketed ? scanner.skip(")") : scanner.nextVisible.kind != .word
    return standsAlone ? .date(.weekday(weekday)) : nil
  }
}
