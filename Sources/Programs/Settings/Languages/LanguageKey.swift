import Support

/// The entries that a language's file can have.
enum LanguageKey: String, Keyword {
  case version, regions, words, talkback, aria, nvda, jaws, orca, audit, lexicon
  case orcaPlurals = "orca-plurals"
  case voiceoverMac = "voiceover-mac"
  case voiceoverWeb = "voiceover-web"
  case talkbackWeb = "talkback-web"

  // The rest make up the vocabulary, and can differ by region.
  case terms, cues
  case numberWords, numberForms, numberRules, plurals, genders, decimalMark, decimalPointRegions, groupsWithSpaces
  case separatesWords, beforeNoun, beforeFeminineNoun, oblique, contractions, codeDigits, ordinalSuffixes, ordinalDot
  case sharesAsFractions, mobilePrefixes, phonePairs, namesAsNumbers, decimalPairs, decimalPlaces, compoundParts,
    andAfterHundreds
  case monthFirstRegions, shortYearFirst, months, monthsAlone, monthSpellings, weekdays, days, afterArticle, ordinalDays
  case threePartsAsClock, hourMark, bareYears, scoresLikeTimes, fullClock
  case currencies, currencySigns, minorUnits, unclearCurrencies, magnitudes, spacesMagnitudes, percentFirst
  case units, unclearUnits, timeUnits, relativeTimeUnits
  case abbreviations, keys, operators, symbols, silentBetweenWords, punctuation, emoji, unicodeNames, letters
  case characters, keyNames, eras, fractions

  static let sameInEveryRegion: [LanguageKey] = Array(allCases.prefix { $0 != .terms })
}
