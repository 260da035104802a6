/// "12.5%" and "3‰". A range such as "10-20%" is one value, since some languages say its sign first.
struct PercentRecognizer: Recognizer {
  var name: String { "percent" }
  var openings: [Opening] { [.digits, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard let number = scanner.number(in: context, acceptsEitherDecimalMark: true) else { return nil }
    let upper = scanner.attempt { $0.skip("-–~") ? $0.number(in: context) : nil }
    scanner.skip(.space)
    guard scanner.isAt("%‰") else { return nil }
    return .quantity(.share(number, upTo: upper, scale: scanner.take().symbol == "%" ? .percent : .perMille))
  }
}
