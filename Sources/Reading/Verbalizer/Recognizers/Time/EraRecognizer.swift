/// The era after a year: "500 v. Chr.", "4.000 a. C.". Elsewhere those letters are initials.
struct EraRecognizer: Recognizer {
  var name: String { "era" }
  var openings: [Opening] { [.otherWord] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAt(.word, "."), scanner.lastVisible.kind == .digits,
      let era = scanner.lookUp(in: context.vocabulary.eras, foldingCase: true), scanner.isAtBoundary
    else { return nil }
    return .symbol(.listed(era))
  }
}
