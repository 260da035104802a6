/// What can follow a number and be part of it.
extension Scanner {
  /// These units are also words: "2 in stock", "Step 1 A fresh start".
  private static let unitsThatAreWords = ["in", "a"]
  /// The "or" of "and/or" is no period.
  private static let shortestUnlistedPeriod = 3

  /// A unit. One that is unclear, such as the "m" of "5m", needs a space, a decimal or a slash to show it to be one.
  mutating func unit(in context: Context, afterDecimal: Bool) -> Noun? {
    attempt { scanner in
      let isSpaced = scanner.skip(.space)
      let (start, first) = (scanner.index, scanner.token)
      let units = context.vocabulary.units
      // "Mb" may be written "MB", but "M" is never "m".
      let unit = scanner.lookUp(in: units) ?? (first.length > 1 ? scanner.lookUp(in: units, foldingCase: true) : nil)
      guard let unit, !scanner.isAt(.word) else { return nil }
      let isOneWord = first.kind == .word && scanner.index == start + 1
      guard isOneWord else { return unit }

      let hasSupport = isSpaced || afterDecimal || scanner.isAt("/")
      let isUnclear = !hasSupport && context.vocabulary.unclearUnits.contains(first.text)
      let isProse = isSpaced && Self.unitsThatAreWords.contains(first.key) && scanner.nextVisible.isAlphanumeric
      return scanner.isAt(.digits) || isUnclear || isProse ? nil : unit
    }
  }

  /// "million", "K", "万". Lower-case letters count only in money, where they cannot be metres or bytes.
  mutating func magnitude(in context: Context, isMoney: Bool) -> Noun? {
    attempt { scanner in
      let isSpaced = scanner.skip(.space)
      let first = scanner.token
      let isLetter = first.isSingleLetter
      let suitsAnyNumber =
        first.kind == .word && (!isLetter || (!isSpaced && (first.casing == .upper || first.text == "k")))
      let suitsMoney = first.kind == .word || first.kind == .ideograph
      guard isMoney ? suitsMoney : suitsAnyNumber,
        let magnitude = scanner.lookUp(in: context.vocabulary.magnitudes, longest: 2, foldingCase: true)
      else { return nil }
      // Apart from its number, a letter more often starts a name: "$10 T-shirt".
      let endsAmount = scanner.isAtEnd || context.vocabulary.currencies[scanner.nextVisible.text] != nil
      if isLetter, isSpaced, !endsAmount { return nil }
      return first.kind == .ideograph || scanner.isAtBoundary ? magnitude : nil
    }
  }

  /// The "/h" of a rate, as "hour".
  mutating func per(in context: Context) -> String? {
    attempt { scanner in
      guard context.canSay(.per), scanner.skip(spaced: "/") else { return nil }
      let listed =
        scanner.lookUp(in: context.vocabulary.units) ?? scanner.lookUp(in: context.vocabulary.timeUnits, longest: 2)
      if let listed { return listed.one }
      let isPlainWord = scanner.isAt(.word) && scanner.token.casing == .lower
      return isPlainWord && scanner.token.length >= Self.shortestUnlistedPeriod ? scanner.take().text : nil
    }
  }
}
