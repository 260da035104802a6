import Support

/// A number with most of its digits hidden: "•••• 7305", "4111 xxxx 1881".
struct MaskedDigitsRecognizer: Recognizer {
  var name: String { "masked-digits" }
  var openings: [Opening] { [.digits, .plainWord, .otherWord, .otherSymbol] }

  private static let shownAtStart = 1...6
  private static let shownAtEnd = 2...6
  private static let shownAfterAccount = 4...6
  /// In tokens.
  private static let reachOfEmphasis = 40
  private static let fewestBullets = 2
  /// Two stars could be emphasis or a power, and "xx" a size.
  private static let fewestStarsOrCrosses = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    if let tail = scanner.attempt({ tailOfAccount(at: &$0, in: context) }) { return tail }
    guard scanner.isAt(.digits) || scanner.token.hidesDigits else { return nil }
    let origin = scanner
    let start: [String] = scanner.repeatedly { scanner, groups in
      groups.isEmpty || scanner.skip("-") ? scanner.digits(count: Self.shownAtStart) : nil
    }
    let mask: [Token] = scanner.repeatedly { scanner, mask in
      if !start.isEmpty || !mask.isEmpty { scanner.skip(spaceOr: "-") }
      return scanner.token.hidesDigits ? scanner.take() : nil
    }
    guard let last = mask.last else { return nil }
    let isBullets = last.kind == .symbol && last.symbol != "*"
    let hiddenCount = mask.reduce(0) { $0 + $1.length }
    let isShortMask = start.isEmpty && hiddenCount == Self.fewestBullets && isAtTailOfCard(scanner, after: origin)
    guard isShortMask || hiddenCount >= (isBullets ? Self.fewestBullets : Self.fewestStarsOrCrosses) else { return nil }

    scanner.skip(spaceOr: "-")
    guard let end = scanner.digits(count: Self.shownAtEnd), scanner.isAtBoundary, !context.isFollowedByNoun(scanner)
    else { return nil }
    return .code(.masked(start: start, end: end, wordBefore: origin.isAtStart ? nil : origin.lastVisible.key))
  }

  /// The digits of "**4093" or "XX4093", but not those of "2**4093" or "**2024 plan**".
  private func isAtTailOfCard(_ digits: Scanner, after mask: Scanner) -> Bool {
    guard digits.isAt(.digits), digits.token.length == Self.shownAfterAccount.lowerBound else { return false }
    let isOperand = mask.isAfter(.digits) || mask.isAfter(")")
    return !isOperand
      && !digits.placesAhead.prefix(Self.reachOfEmphasis).contains { $0.isAt("*", "*") && $0.isAfter(.alphanumeric) }
  }

  /// After a word for an account or a card, any mark is a mask: "Checking ...5914", "acct x4417".
  private func tailOfAccount(at scanner: inout Scanner, in context: Context) -> Value? {
    guard scanner.isAtMaskOfAccount else { return nil }
    let origin = scanner
    let mask = scanner.takeAll { $0.isAtMaskOfAccount }
    let isFullStop = mask.map(\.text) == ["."]
    guard !isFullStop, let end = scanner.digits(count: Self.shownAfterAccount) else { return nil }
    let isAmount = end.isRound || scanner.isAt(".,", .digits) || context.isFollowedByNoun(scanner)
    let isOfAccount = context.cues(before: origin.isAfter("(") ? origin.retreated : origin)[.account]
    guard isOfAccount, scanner.isAtBoundary, !isAmount else { return nil }
    return .code(.masked(start: [], end: end, wordBefore: origin.lastVisible.key))
  }
}

extension Scanner {
  fileprivate var isAtMaskOfAccount: Bool { isAt(".…") || token.hidesDigits }
}

extension Token {
  fileprivate var hidesDigits: Bool {
    isSymbol(in: "•*●·∙") || (kind == .word && text.allBytes { $0.lowercased == UInt8(ascii: "x") })
  }
}
