/// The minus before a currency that the language has no name for, which the engine would drop: "-₽5", "-Rp5.000".
struct SignRecognizer: Recognizer {
  var name: String { "sign" }
  var openings: [Opening] { [.otherSymbol] }

  private static let longestCode = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.sign() == .minus else { return nil }
    var amount = scanner
    // Persian writes a currency's whole name there.
    let couldBeCurrency = amount.token.length <= Self.longestCode || scanner.preceding.isMinusSign
    let hasLetters = couldBeCurrency && amount.skip(.word)
    let hasSymbol = amount.token.symbol.properties.generalCategory == .currencySymbol && amount.skip(.symbol)
    amount.skip(.space)
    guard let number = amount.number(in: context) else { return nil }
    // "-p 8080" and "-v1.2" are a command's flags.
    return hasSymbol || (hasLetters && number.isWrittenAsMoney) ? .symbol(.sign(.minus)) : nil
  }
}
