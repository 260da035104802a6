import Support

/// Raised digits: "2⁵", "10⁻¹²". A footnote looks just like a power, so they are said as what they are.
struct SuperscriptRecognizer: Recognizer {
  var name: String { "superscript" }
  var openings: [Opening] { [.otherSymbol] }

  private static let digits: TokenPattern = "⁰¹²³⁴⁵⁶⁷⁸⁹"
  /// After a longer word, "²" is a footnote and no square.
  private static let longestVariable = 2

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.token.isASCII else { return nil }
    let start = scanner
    let sign: Number.Sign? = scanner.skip("⁻") ? .minus : nil
    let raised = scanner.takeAll { $0.isAt(Self.digits) }
    guard !raised.isEmpty else { return nil }
    let written = (sign == nil ? "" : start.token.text) + raised.map(\.text).joined()
    let hasOwnWords = context.vocabulary.symbols[written] != nil || context.vocabulary.operators[written] != nil
    let followsWord = start.isAfter(".,") || (start.isAfter(.word) && start.preceding.length > Self.longestVariable)
    guard !hasOwnWords || followsWord else { return nil }
    return .symbol(.superscript(Number(sign: sign, whole: raised.map(\.text.compatiblyDecomposed).joined())))
  }
}
