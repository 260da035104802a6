import Documents
import Support
import Verbalizer

/// Reading a vocabulary from a language's file.
extension Vocabulary {
  /// These refer to currencies, wherever in the file those stand.
  private static let lateKeys: [LanguageKey] = [.currencySigns, .minorUnits, .unclearCurrencies]

  /// Lays the file over what is there, and then what it says of the region.
  mutating func apply(file: JSON, region: String?) throws {
    let fields = try Fields<LanguageKey>(strictly: file, of: "the language")
    try apply([fields])
    guard let region, let regions = fields[.regions] else { return }
    let own = try regions.asMembers("regions").filter { $0.key.uppercased().spellings.contains(region) }
    try apply(own.map { try Fields(strictly: $0.value, of: "the region") })
  }

  private mutating func apply(_ parts: [Fields<LanguageKey>]) throws {
    for fields in parts {
      if let separatesWords = try fields.bool(.separatesWords) { setDefaults(ofUnspacedLanguage: !separatesWords) }
      for key in fields.keys where !Self.lateKeys.contains(key) { try apply(key, of: fields) }
    }
    for key in Self.lateKeys {
      for fields in parts { try apply(key, of: fields) }
    }
  }

  private mutating func apply(_ key: LanguageKey, of fields: Fields<LanguageKey>) throws {
    guard let json = fields[key] else { return }
    let name = key.name
    switch key {
    case .version, .regions, .words, .talkback, .aria, .nvda, .jaws, .orca, .orcaPlurals, .audit, .lexicon,
      .voiceoverMac, .voiceoverWeb, .talkbackWeb:
      break
    case .terms:
      for (term, template) in try json.asTerms(name) {
        terms[term] = template
        // A user's own wording of a decimal outranks the built-in one.
        if term == .decimal { decimalPlaces = [] }
      }
    case .cues:
      let fields = try Fields<Cue>(strictly: json, of: name)
      for cue in fields.keys { cues[cue, default: []] += try fields.strings(cue) }
    case .numberWords: hasNumberWords = try json.asBool(name)
    case .numberForms:
      let fields = try Fields<NumberForm>(strictly: json, of: name)
      for form in fields.keys { numberForms[form] = try fields.string(form) }
    case .numberRules:
      for set in try json.asMembers(name) { numberRules[set.key] = try set.value.asNumberRules(set.key) }
    case .compoundParts: compoundParts = try json.asStrings(name).filter { !$0.isEmpty }
    case .andAfterHundreds: saysAndAfterHundreds = try json.asBool(name)
    case .plurals: plurals.add(try json.asPluralRules(name))
    case .genders:
      let fields = try Fields<NumberForm>(strictly: json, of: name)
      for gender in fields.keys { genders.add(try fields.strings(gender), taking: gender) }
    case .decimalMark: decimalMark = try json.asDecimalMark(name)
    case .decimalPlaces: decimalPlaces = try json.asList.map { try $0.asNoun(name) }
    case .decimalPointRegions: decimalPointRegions = try json.asStrings(name)
    case .groupsWithSpaces: groupsWithSpaces = try json.asBool(name)
    case .separatesWords: separatesWords = try json.asBool(name)
    case .beforeNoun: beforeNoun = try json.asSubstitutions(name)
    case .beforeFeminineNoun: beforeFeminineNoun = try json.asSubstitutions(name)
    case .oblique: oblique = try json.asSubstitutions(name)
    case .contractions: contractions = try json.asSubstitutions(name)
    case .codeDigits: codeDigits.merge(try json.asTexts(name, keyedByNumbersIn: 0...9)) { $1 }
    case .ordinalSuffixes: ordinalSuffixes = try json.asOrdinalSuffixes(name, formerly: ordinalSuffixes)
    case .ordinalDot: marksOrdinalsWithDot = try json.asBool(name)
    case .sharesAsFractions: saysSharesAsFractions = try json.asBool(name)
    case .mobilePrefixes: mobilePrefixes = try json.asStrings(name)
    case .spacesMagnitudes: spacesMagnitudes = try json.asBool(name)
    case .percentFirst: writesPercentFirst = try json.asBool(name)

    case .monthFirstRegions: monthFirstRegions = try json.asStrings(name)
    case .decimalPairs: saysDecimalPairs = try json.asBool(name)
    case .namesAsNumbers: saysNamesAsNumbers = try json.asBool(name)
    case .phonePairs: saysPhonePairs = try json.asBool(name)
    case .shortYearFirst: putsShortYearFirst = try json.asBool(name)
    case .months:
      let names = try readMonths(json, name)
      if names != months { (months, monthsAlone) = (names, []) }
    case .monthsAlone: monthsAlone = json.asList.isEmpty ? [] : try readMonths(json, name)
    case .monthSpellings: monthNumbers.add(try json.bySpelling(name) { try $0.asInteger(name, in: Self.monthRange) })
    case .weekdays:
      for spellings in try json.asStrings(name).map(\.spellings) {
        if let day = spellings.first { weekdays.add(spellings.map { ($0.lowercased(), day) }) }
      }
    case .days: days.merge(try json.asTexts(name, keyedByNumbersIn: Self.dayRange)) { $1 }
    case .afterArticle: afterArticle = try json.asSubstitutions(name)
    case .ordinalDays: ordinalDays = try json.asBool(name)
    case .threePartsAsClock: readsThreePartsAsClock = try json.asBool(name)
    case .hourMark: hourMark = try json.asString(name)
    case .bareYears: readsBareYears = try json.asBool(name)
    case .scoresLikeTimes: writesScoresLikeTimes = try json.asBool(name)
    case .fullClock: saysFullClock = try json.asBool(name)

    case .currencies: currencies.add(try json.bySpelling(name) { try $0.asCurrency(name) })
    case .currencySigns: try addCurrencySigns(json, name)
    case .minorUnits: try addMinorUnits(json, name)
    case .unclearCurrencies: markCurrencies(unclear: try json.asStrings(name))
    case .magnitudes: magnitudes.add(try json.asNouns(name))
    case .units: units.add(try json.asNouns(name))
    case .unclearUnits: unclearUnits = try json.asStrings(name)
    case .timeUnits: try addTimeUnits(json, name)
    case .relativeTimeUnits: relativeTimeUnits.add(try json.asNouns(name))
    case .abbreviations: abbreviations.add(try json.asTexts(name))
    case .keys: keys.add(try json.asTexts(name))
    case .operators: operators.add(try json.asTexts(name))
    case .symbols: symbols.merge(try json.asNouns(name)) { $1 }
    case .silentBetweenWords: silentBetweenWords = try json.asStrings(name)
    case .punctuation: punctuation.merge(try json.asNouns(name)) { $1 }
    case .emoji: emoji.merge(try json.asTexts(name)) { $1 }
    case .characters: characters.merge(try json.asTexts(name)) { $1 }
    case .keyNames: keyNames.merge(try json.asTexts(name)) { $1 }
    case .eras: eras.add(try json.asTexts(name))
    case .fractions: fractions.merge(try json.asTexts(name)) { $1 }
    case .unicodeNames: usesUnicodeNames = try json.asBool(name)
    case .letters: letters.merge(try json.asTexts(name)) { $1 }
    }
  }

  /// A file of format version 1 may say only `separatesWords: false`, and expect these three settings with it.
  private mutating func setDefaults(ofUnspacedLanguage isUnspaced: Bool) {
    (saysSharesAsFractions, writesScoresLikeTimes, saysFullClock) = (isUnspaced, isUnspaced, isUnspaced)
  }

  /// Each entry is a month's name, and then its abbreviations.
  private mutating func readMonths(_ json: JSON, _ name: String) throws -> [String] {
    let months = try json.asStrings(name).map(\.spellings)
    let names = months.compactMap(\.first)
    guard months.count == Self.monthRange.count, names.count == months.count else {
      throw json.mismatch(name, expected: "twelve names")
    }
    for (month, spellings) in zip(Self.monthRange, months) {
      monthNumbers.add(spellings.map { ($0.lowercased(), month) })
    }
    return names.map { $0.replacing("\u{A0}", with: " ") }
  }

  /// A unit that is named anew has that name beside "ago" too.
  private mutating func addTimeUnits(_ json: JSON, _ name: String) throws {
    let added = try json.asNouns(name)
    timeUnits.add(added)
    relativeTimeUnits.removeAll { spelling, _ in added.contains { spelling == $0.0 || spelling == $0.0 + "." } }
  }
}

/// The entries of a language's file that refer to currencies which have names already.
extension Vocabulary {
  private mutating func addCurrencySigns(_ json: JSON, _ name: String) throws {
    currencies.add(
      try json.bySpelling(name) { code in
        var currency = try currency(try code.asString(name), at: code)
        currency.isUnclear = false
        return currency
      })
  }

  /// A currency gets its minor unit under each of its signs.
  private mutating func addMinorUnits(_ json: JSON, _ name: String) throws {
    for (code, minor) in try json.asNouns(name) {
      let major = try currency(code, at: json).major
      changeCurrencies(currencies.entries.filter { $0.value.major == major }.keys) { $0.minor = minor }
    }
  }

  private mutating func markCurrencies(unclear spellings: [String]) {
    changeCurrencies(spellings) { $0.isUnclear = true }
  }

  private mutating func changeCurrencies(_ spellings: some Sequence<String>, by change: (inout Currency) -> Void) {
    for spelling in spellings {
      guard var currency = currencies[spelling] else { continue }
      change(&currency)
      currencies.add([(spelling, currency)])
    }
  }

  private func currency(_ spelling: String, at json: JSON) throws -> Currency {
    guard let currency = currencies[spelling] else {
      throw Diagnostic("unknown currency", quoting: spelling, remedy: "name it under \"currencies\"", line: json.line)
    }
    return currency
  }
}
