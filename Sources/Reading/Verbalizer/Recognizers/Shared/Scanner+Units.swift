/// What can follow a number and be part of it.
extension Scanner {
  /// The "or" of "and/or" is no period.
  private static let shortestUnlistedPeriod = 3

  /// An ending that suits an abbreviation as it is written, and not its words: the "'ye" of "TL'ye".
  var isAtSuffix: Bool { isAfter(.word) && isAt("'’", .word) }

  /// A unit. One that is unclear, such as the "m" of "5m", needs a space, a decimal or a slash to show it to be one.
  mutating func unit(in context: Context, afterDecimal: Bool) -> Noun? {
    attempt { scanner in
      let isSpaced = scanner.skip(.space)
      let start = scanner
      guard !context.startsEra(start) else { return nil }
      let (first, units) = (scanner.token, context.vocabulary.units)
      // "Mb" may be written "MB", but "M" is never "m".
      let mayFoldCase = first.length > 1 && !first.isMebi
      let unit = scanner.lookUp(in: units) ?? (mayFoldCase ? scanner.lookUp(in: units, foldingCase: true) : nil)
      guard let unit, !scanner.isAt(.word), !scanner.isAtSuffix else { return nil }
      let isOneWord = first.kind == .word && scanner.index == start.index + 1
      guard isOneWord else { return unit }

      // "т.км" and "t/m" are abbreviations of their own.
      let isListed = scanner.isAt("/") && start.isAtEntry(of: context.vocabulary.abbreviations)
      if isListed || (first.isSingleLetter && scanner.isAt(".", .word)) { return nil }
      let hasSupport = isSpaced || afterDecimal || scanner.isAt("/")
      let isUnclear = !hasSupport && context.vocabulary.unclearUnits.contains(first.text)
      return scanner.isAt(.digits) || isUnclear || context.isOrdinaryWord(unitAt: start) ? nil : unit
    }
  }

  /// "million", "K", "万". Lower-case letters count only in money, where they cannot be metres or bytes.
  mutating func magnitude(in context: Context, isMoney: Bool) -> Noun? {
    attempt { scanner in
      let isSpaced = scanner.skip(.space)
      let (first, magnitudes) = (scanner.token, context.vocabulary.magnitudes)
      let isCapitalOrK = first.casing == .upper || first.text == "k"
      let isUsualLetter = isCapitalOrK && (!isSpaced || context.vocabulary.spacesMagnitudes)
      let suitsAnyNumber = first.kind == .word && (!first.isSingleLetter || isUsualLetter)
      let suitsMoney = first.kind == .word || first.kind == .ideograph
      guard isMoney ? suitsMoney : suitsAnyNumber && (isSpaced || !first.isMebi),
        let magnitude = scanner.lookUp(in: magnitudes) ?? scanner.lookUp(in: magnitudes, foldingCase: true)
      else { return nil }
      // The "M.N." of a Mexican price is an abbreviation.
      guard !first.isSingleLetter || !(scanner.isAt(".", .word) && scanner.following.isSingleLetter) else { return nil }
      // Apart from its number, a letter more often starts a name: "$10 T-shirt".
      let endsAmount = scanner.isAtEnd || context.vocabulary.currencies[scanner.nextVisible.text] != nil
      let standsFree = isUsualLetter && !scanner.isAt("-'")
      if first.isSingleLetter, isSpaced, !endsAmount, !standsFree { return nil }
      return first.kind == .ideograph || scanner.isAtBoundary ? magnitude : nil
    }
  }

  /// The "/h" of a rate.
  mutating func per(in context: Context) -> Noun? {
    attempt { scanner in
      guard context.canSay(.per), scanner.skip(spaced: "/") else { return nil }
      if let known = scanner.lookUp(in: context.vocabulary.units) ?? scanner.period(in: context) { return known }
      // "0/ root" is two things.
      let isLopsided = scanner.isAfter(.alphanumeric, "/", .space)
      let isPlainWord = scanner.isAt(.word) && scanner.token.casing == .lower && !isLopsided
      return isPlainWord && scanner.token.text.unicodeScalars.count >= Self.shortestUnlistedPeriod
        ? Noun(scanner.take().text) : nil
    }
  }

  /// A unit of time, in short or in full.
  mutating func period(in context: Context) -> Noun? {
    lookUp(in: context.vocabulary.timeUnits) ?? lookUp(in: context.language.periods, foldingCase: true)
  }
}

extension Token {
  /// "438Mi" is memory, and neither miles nor millions.
  fileprivate var isMebi: Bool { text == "Mi" }
}
