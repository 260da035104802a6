/// "12.5%", "3‰" and Turkish "%12". A range such as "10-20%" is one value, since some languages say its sign first.
struct PercentRecognizer: Recognizer {
  var name: String { "percent" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let leading = context.vocabulary.writesPercentFirst ? scanner.attempt(leadingMark) : nil
    guard var number = scanner.number(in: context, acceptsEitherDecimalMark: true) else { return nil }
    number.sign = leading?.sign ?? number.sign
    let upper = scanner.attempt { $0.skip("-–~") ? $0.number(in: context) : nil }
    if let leading { return .quantity(.share(number, upTo: upper, sign: leading.mark)) }
    scanner.skip(.space)
    // The sign in Turkish "100 %-1,25" belongs to the next number.
    let leadsNext =
      context.vocabulary.writesPercentFirst && (scanner.isAt(.symbol, .digits) || scanner.isAt(.symbol, "-", .digits))
    return scanner.isAt("%‰") && !leadsNext ? .quantity(.share(number, upTo: upper, sign: scanner.take())) : nil
  }

  private func leadingMark(at scanner: inout Scanner) -> (sign: Number.Sign?, mark: Token)? {
    let sign = scanner.sign()
    guard scanner.isAt("%‰"), !scanner.isAfter(.digits) else { return nil }
    let mark = scanner.take()
    return (scanner.skip("-") ? .minus : sign, mark)
  }
}
