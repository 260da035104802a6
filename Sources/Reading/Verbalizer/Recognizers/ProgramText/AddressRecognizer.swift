/// URLs, e-mail addresses, paths, file names and dotted names.
struct AddressRecognizer: Recognizer {
  var name: String { "address" }
  var openings: [Opening] { [.digits, .otherWord, .otherSymbol] }
  /// For `sayAs: identifier`, which takes any run of characters that is more than a plain word.
  var isDeclared = false

  private static let leadingMarks: TokenPattern = "./~_\\@"
  private static let innerMarks: TokenPattern = "._-/@:?=&%#~+\\"
  private static let longestAbbreviatedPart = 2

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let canStart = scanner.isAt(.alphanumeric) || scanner.isAt(Self.leadingMarks)
    guard canStart, isDeclared ? !scanner.isAtPlainWord : !scanner.isAfter(.alphanumeric) else { return nil }
    let start = scanner
    let isOrdinal = scanner.lookingAhead {
      $0.isAt(.digits, ".") && $0.skip(.digits) && $0.ordinalSuffix(in: context) != nil && !$0.isAt(.symbol, .word)
    }
    guard isDeclared || !(isOrdinal || startsAmount(scanner, in: context)) else { return nil }
    while scanner.isAt(.alphanumeric) || (scanner.isAt(Self.innerMarks) && scanner.token.isASCII) {
      scanner.advance()
      if !isDeclared, scanner.isAfter(".:"), startsAmount(scanner, in: context) { break }
    }
    // What ends the sentence is no part of the address.
    while scanner.index > start.index, scanner.isAfter(".:?") { scanner = scanner.retreated }

    let length = scanner.index - start.index
    guard isDeclared ? length > 0 : length > 1 && isAddress(at: start, length: length) else { return nil }
    // Italian "Dott.ssa".
    let isAbbreviation = start.lookingAhead {
      $0.lookUp(in: context.vocabulary.abbreviations, foldingCase: true) != nil && $0.index >= scanner.index
    }
    guard isDeclared || !isAbbreviation else { return nil }
    return .programText(.address(start.placesAhead.prefix(length).map(\.token), isDeclared: isDeclared))
  }

  /// Banks leave out spaces: "Avl.Bal.USD340.25", "Rs.500.Ref".
  private func startsAmount(_ place: Scanner, in context: Context) -> Bool {
    guard place.isAt(.word, .digits) || place.isAt(.word, ".", .digits) else { return false }
    var end = place
    guard end.lookUp(in: context.vocabulary.currencies) != nil else { return false }
    return end.isAfter(".") || end.number(in: context, acceptsEitherDecimalMark: true)?.isWrittenAsMoney == true
  }

  private func isAddress(at start: Scanner, length: Int) -> Bool {
    // ".gitignore", but not the ".Next" of a missing space.
    let startsWithDot = start.isAt(".", .word) && !start.isAfter(".")
    if startsWithDot { return start.following.casing == .lower || start.following.casing == .mixed }

    var namesAfterSlash = 0
    for place in start.placesAhead.prefix(length) where place.isAt(.symbol) {
      let isSchemeOrDrive = place.isAt(":", "/", "/") || place.isAt(":", "\\")
      if isSchemeOrDrive || isDotBetweenNames(at: place) { return true }
      if place.isAt("/\\", .word) { namesAfterSlash += 1 }
    }
    // "and/or" has one slash, and "5/km/h" starts with an amount.
    let isRooted = start.isAt("~.")
    return isRooted ? namesAfterSlash > 0 : namesAfterSlash > 1 && !start.isAt(.digits)
  }

  /// Neither "e.g", "U.S" nor the German "2.März".
  private func isDotBetweenNames(at dot: Scanner) -> Bool {
    guard dot.isAfter(.alphanumeric), dot.isAt(".", .word) else { return false }
    let (before, after) = (dot.preceding, dot.following)
    if before.kind == .digits { return !after.isSingleLetter && after.casing != .capitalized }
    return !after.isSingleLetter || before.length > Self.longestAbbreviatedPart
  }
}
