/// A code that its label or the words nearby call one. The same digits under "Followers" are an amount.
struct NamedCodeRecognizer: Recognizer {
  var name: String { "code" }
  var openings: [Opening] { [.digits, .otherWord, .otherSymbol] }

  /// The fewest characters in a code, by the evidence for it.
  private enum Shortest {
    static let afterCodeCue = 3
    static let withWeakerCue = 4
    static let afterNumberSign = 5
    static let withoutDigits = 5
  }

  /// A longer group is a whole code, and what follows it after a space is something else.
  private static let longestGroupBeforeSpace = 5

  private struct Candidate {
    let groups: [String]
    let isNumbered: Bool
    let start: Scanner
    let end: Scanner

    var length: Int { groups.reduce(0) { $0 + $1.count } }
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard !scanner.isAfter(.alphanumeric), !standsAloneAndIsOrdinary(scanner) else { return nil }
    let start = scanner
    let isNumbered = scanner.skip("#")
    let groups: [String] = scanner.repeatedly(nextGroup)
    let candidate = Candidate(groups: groups, isNumbered: isNumbered, start: start, end: scanner)
    let isPartOfOtherNumber = scanner.isAt(".:/", .digits)
    guard candidate.length >= Shortest.afterCodeCue, !isPartOfOtherNumber else { return nil }

    let hasDigit = groups.contains(where: \.hasDigit)
    guard hasDigit ? isCode(withDigits: candidate, in: context) : isCode(ofLetters: candidate, in: context),
      isNumbered || !isAmount(candidate, in: context)
    else { return nil }
    // In a door's code or one to dial, the "#" is a key.
    guard !isNumbered || !context.isKeyOfCode(start) else { return nil }
    return .code(.plain(groups: groups, isNumbered: isNumbered))
  }

  private func isAmount(_ candidate: Candidate, in context: Context) -> Bool {
    let before = context.cues(before: candidate.start)
    guard before.containsAny(of: [.code, .reference]) else { return context.isFollowedByNoun(candidate.end) }
    return context.countsSomething(candidate.groups.joined(), endingAt: candidate.end, after: before)
  }

  /// Neither a word nor a small number on its own is a code.
  private func standsAloneAndIsOrdinary(_ scanner: Scanner) -> Bool {
    let after = scanner.advanced
    guard after.isAt(.space) else { return false }
    if scanner.isAt(.word) { return scanner.token.casing != .upper }
    return scanner.token.length < Shortest.afterCodeCue && !after.isAt(.space, .digits)
  }

  private func isCode(withDigits candidate: Candidate, in context: Context) -> Bool {
    let cues = context.cues(leadingTo: candidate.start)
    if cues[.code] { return true }
    guard candidate.length >= Shortest.withWeakerCue else { return false }
    if context.cues(after: candidate.end)[.codeAfter] { return true }
    if cues[.reference], !isGroupedAmount(at: candidate.start, in: context) { return true }
    let startsWithDigits = candidate.groups[0].allSatisfy(\.isNumber)
    return candidate.isNumbered && startsWithDigits && candidate.length >= Shortest.afterNumberSign
  }

  /// "CODE SENT" is no code, but "Booking reference: QWERTY" has one.
  private func isCode(ofLetters candidate: Candidate, in context: Context) -> Bool {
    let isWholeValue = candidate.end.isAtEnd && (candidate.start.isAtStart || candidate.start.lastVisible.symbol == ":")
    guard isWholeValue, candidate.length >= Shortest.withoutDigits, candidate.groups.allSatisfy(\.isInCapitals) else {
      return false
    }
    return context.cues(leadingTo: candidate.start).containsAny(of: [.code, .reference])
  }

  /// "Order 1,250".
  private func isGroupedAmount(at start: Scanner, in context: Context) -> Bool {
    start.lookingAhead { $0.number(in: context)?.isGrouped == true && $0.isAfter(",", .digits) }
  }

  /// Hyphens, spaces or commas make groups.
  private func nextGroup(at scanner: inout Scanner, after groups: [String]) -> String? {
    guard let last = groups.last else { return scanner.alphanumerics() }
    if scanner.skip(",") { return scanner.digits(count: Number.groupSize) }
    if scanner.skip("-") {
      // "6-digit" is no code, but "k7q-x2a" is.
      return scanner.alphanumerics().flatMap { $0.hasDigit || !$0.hasLowercase ? $0 : nil }
    }
    // A space joins only what could not be words: "676 252", "SW1A 1AA".
    guard last.count <= Self.longestGroupBeforeSpace, last.hasDigit, scanner.skip(.space) else { return nil }
    return scanner.alphanumerics().flatMap { $0.hasDigit && !$0.hasLowercase ? $0 : nil }
  }
}

extension String {
  fileprivate var hasDigit: Bool { contains(where: \.isNumber) }
  fileprivate var hasLowercase: Bool { contains(where: \.isLowercase) }
  fileprivate var isInCapitals: Bool { self == uppercased() }
}
