/// Reads "21st" as "twenty-first".
struct OrdinalRule: Rule {
  let name = "ordinal"
  let starts: [Token.Kind] = [.digits]
  /// For `sayAs: ordinal`, which needs no suffix.
  var isForced = false

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    guard let number = scanner.number(in: context), number.fraction == nil,
      scanner.skipOrdinalSuffix(in: context) || isForced, scanner.isAtBoundary
    else { return nil }
    let language = context.language
    return Reading(language.numbers?.ordinal(digits: number.whole) ?? language.vocabulary.days[number.whole], .number)
  }
}

extension Scanner {
  @discardableResult
  mutating func skipOrdinalSuffix(in context: Context) -> Bool {
    self[0].kind == .word && context.language.vocabulary.ordinalSuffixes.contains { skip(word: $0) }
  }
}
