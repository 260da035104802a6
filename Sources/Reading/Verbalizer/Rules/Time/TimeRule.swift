/// Reads a time of day: "7:45 AM", "5pm", "14:30 Uhr", "14h30".
struct TimeRule: Rule {
  let name = "time"
  let starts: [Token.Kind] = [.digits]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard language.numbers != nil, scanner[-1].symbol != ":" || scanner[-2].kind != .digits,
      let hour = scanner.integer(1...2, in: 0...24)
    else { return nil }
    let separator = scanner[0].symbol
    let minute = scanner.attempt { Self.minute(&$0, in: language) }
    let second = scanner.attempt { separator == ":" && $0.skip(":") ? $0.integer(2...2, in: 0...59) : nil }
    let meridiem = hour <= 12 ? scanner.attempt { Self.meridiem(&$0, in: language) } : nil
    let hasMark = minute != nil && context.skip(.clockMark, &scanner)
    // "1.59" is a time only if something says so.
    guard meridiem != nil || (minute != nil && (separator != "." || hasMark || context.label.contains(.time))),
      scanner[0].kind != .digits, !(scanner[0].symbol == ":" && scanner[1].kind == .digits),
      let hourNoun = language[.clockHour].map(Noun.init)
    else { return nil }

    let values: KeyValuePairs = [
      "hour": language.cardinal(hour), "hours": language.count(hour, of: hourNoun),
      "minute": language.cardinal(minute ?? 0),
    ]
    var words: String? =
      switch minute ?? 0 {
      case 0 where second == nil || language.vocabulary.separatesWords:
        meridiem != nil && language.vocabulary.separatesWords
          ? language.cardinal(hour) : language.say(.clockWhole, values)
      case 1...9: language.say(.clockEarly, values) ?? language.say(.clock, values)
      default: language.say(.clock, values)
      }
    if let time = words, let second, second > 0 || !language.vocabulary.separatesWords,
      let unit = language.vocabulary.timeUnits["s"]
    {
      words = language.say(.clockSeconds, ["time": time, "seconds": language.count(second, of: unit)])
    }
    if let time = words, let meridiem { words = language.say(.meridiem, ["time": time, "meridiem": meridiem]) }
    return Reading(words, .time)
  }

  private static func minute(_ scanner: inout Scanner, in language: Language) -> Int? {
    if scanner.skip(anyOf: ":.") { return scanner.integer(2...2, in: 0...59) }
    scanner.skipSpace()
    guard let mark = language.vocabulary.hourMark, scanner.skip(word: mark) else { return nil }
    let minute = scanner.attempt { scanner in
      scanner.skipSpace()
      return scanner.integer(2...2, in: 0...59)
    }
    return minute ?? 0
  }

  private static func meridiem(_ scanner: inout Scanner, in language: Language) -> String? {
    scanner.skipSpace()
    if scanner.skip(word: "am") { return language[.am] }
    if scanner.skip(word: "pm") { return language[.pm] }
    guard let term: GrammarTerm = scanner.skip(word: "a") ? .am : scanner.skip(word: "p") ? .pm : nil, scanner.skip(".")
    else {
      return nil
    }
    scanner.skipSpace()
    guard scanner.skip(word: "m") else { return nil }
    scanner.skip(".")
    return language[term]
  }
}
