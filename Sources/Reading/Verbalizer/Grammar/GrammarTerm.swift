import Support

/// The wordings that a grammar fills in.
package enum GrammarTerm: Int, NumberedKeyword {
  case minus, plus, plusOrMinus, decimal, pause, range, percent, perMille, counter, mixedFraction, amountAndMinor
  case largeAmount, per, atLeast, ratio, times, by, dividedBy, versionPoint, numberSign, phoneExtension, endingIn
  case repeated, icon, flag, space, monthDay, dayMonth, withYear, monthYear, centuryYear, clock, clockEarly
  case clockWhole, clockHour, clockSeconds, meridiem, am, pm, durationParts, regnal, about, yearBC, yearAD
  case superscript, braille

  package static let names: [String] = caseNames

  /// The gaps that the grammar has something for.
  package var gaps: [String] {
    switch self {
    case .minus, .plus, .plusOrMinus, .percent, .perMille, .atLeast, .superscript: ["amount"]
    case .decimal, .mixedFraction: ["whole", "fraction"]
    case .counter: ["index", "count"]
    case .amountAndMinor: ["amount", "minor"]
    case .largeAmount, .per: ["amount", "unit"]
    case .numberSign, .phoneExtension, .endingIn, .braille: ["digits"]
    case .repeated: ["count", "name"]
    case .flag: ["region"]
    case .monthDay, .dayMonth: ["month", "day"]
    case .withYear: ["date", "year"]
    case .monthYear: ["month", "year"]
    case .centuryYear: ["century", "rest"]
    case .clock, .clockEarly, .clockWhole: ["hour", "hours", "minute", "minutes"]
    case .clockSeconds: ["time", "seconds"]
    case .meridiem: ["time", "meridiem"]
    case .durationParts: ["first", "last"]
    case .regnal: ["ordinal"]
    case .yearBC, .yearAD: ["year"]
    case .pause, .range, .ratio, .times, .by, .dividedBy, .versionPoint, .icon, .space, .clockHour, .am, .pm, .about: []
    }
  }

  /// Whether a number would go unsaid if the term's wording had none of its gaps.
  package var carriesNumber: Bool { !gaps.isEmpty && self != .flag }
}
