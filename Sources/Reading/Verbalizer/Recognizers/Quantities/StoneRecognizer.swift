/// An English weight in stones, which looks like an ordinal: "13st", "1st 3lb".
struct StoneRecognizer: Recognizer {
  var name: String { "stones" }
  var openings: [Opening] { [.digits] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt(.digits, .word), scanner.following.key == "st", context.language.tag.isEnglish,
      let number = scanner.number(in: context)
    else { return nil }
    scanner.advance()
    let hasPounds = scanner.isAt(.space, .digits) && scanner.moved(by: 2).nextVisible.key.hasPrefix("lb")
    // Before more, as in "22st birthday", it may be a slip or a street.
    let endsWeight = scanner.isAtEnd || scanner.isAt(".,") || scanner.isAt(.space, .digits, .word)
    guard hasPounds || (endsWeight && !context.language.suits(suffix: "st", toOrdinal: number)) else { return nil }
    return .quantity(.measure(Measure(number: number, unit: context.vocabulary.units["stone"])))
  }
}
