/// Reads a length of time: "2h 10m", "0:35/12:08", and "4:00" where the label says that it is no time of day.
struct DurationRule: Rule {
  let name = "duration"
  let starts: [Token.Kind] = [.digits, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    guard scanner[-1].kind != .word, scanner[-1].symbol != ":" || scanner[-2].kind != .digits else { return nil }
    let start = scanner
    let sign = scanner.sign()
    let words =
      scanner.attempt { Self.clock(&$0, from: start, isSigned: sign != nil, in: context) }
      ?? Self.abbreviated(&scanner, from: start, in: context)
    return Reading(words.flatMap { context.language.signed($0, sign) }, .time)
  }

  private static func clock(_ scanner: inout Scanner, from start: Scanner, isSigned: Bool, in context: Context)
    -> String?
  {
    let language = context.language
    let leadsWithZero = scanner[0].text == "0"
    guard let parts = clockParts(&scanner), let words = words(for: parts, in: language) else { return nil }
    let total = scanner.attempt { scanner -> String? in
      scanner.skipSpace()
      guard scanner.skip("/") else { return nil }
      scanner.skipSpace()
      return clockParts(&scanner).flatMap { Self.words(for: $0, in: language) }
    }
    if let total { return language.say(.counter, ["index": words, "count": total]) }

    let next = scanner[scanner.pastSpace]
    guard !["am", "pm", "a", "p"].contains(next.key), !context.after(scanner).contains(.clockMark) else { return nil }
    let cues = context.leading(to: start)
    if cues.contains(.duration) || context.after(scanner).contains(.durationAfter) { return words }
    if cues.contains(.time) || cues.contains(.date) || context.previous?.kind == .date { return nil }
    if parts.count == 3 { return parts[0].whole.count > 2 || !language.vocabulary.readsThreePartsAsClock ? words : nil }
    // Mandarin writes scores this way, and so wants a cue.
    let isNoTimeOfDay = Int(parts[0].whole) ?? 0 > 24 || leadsWithZero || isSigned || parts[1].fraction != nil
    return isNoTimeOfDay && language.vocabulary.separatesWords ? words : nil
  }

  /// Minutes and seconds, with or without hours before them.
  private static func clockParts(_ scanner: inout Scanner) -> [Number]? {
    guard scanner[1].symbol == ":", let first = scanner.digits(1...3) else { return nil }
    var parts = [Number(whole: first)]
    while let part = scanner.attempt({ $0.skip(":") ? $0.integer(2...2, in: 0...59) : nil }) {
      parts.append(Number(whole: String(part)))
    }
    parts[parts.count - 1].fraction = scanner.attempt { $0.skip(".") ? $0.digits() : nil }
    parts[0].whole = String(Int(first) ?? 0)
    return (2...3).contains(parts.count) ? parts : nil
  }

  private static func words(for parts: [Number], in language: Language) -> String? {
    let units = ["h", "min", "s"].suffix(parts.count).compactMap { language.vocabulary.timeUnits[$0] }
    let all = Array(zip(parts, units))
    let counted = all.filter { $0.0.whole != "0" || $0.0.fraction != nil }
    return join(
      (counted.isEmpty ? Array(all.suffix(1)) : counted).compactMap { language.count($0, of: $1) }, in: language)
  }

  private static func abbreviated(_ scanner: inout Scanner, from start: Scanner, in context: Context) -> String? {
    var parts: [String] = []
    while let part = scanner.attempt({ scanner -> String? in
      if !parts.isEmpty { scanner.skipSpace() }
      guard scanner[0].kind == .digits, let number = scanner.number(in: context) else { return nil }
      scanner.skipSpace()
      guard scanner[0].kind == .word, let unit = scanner.lookUp(in: context.language.vocabulary.timeUnits, longest: 1),
        !scanner[0].isSymbol(in: "/²³")
      else { return nil }
      return context.language.count(number, of: unit)
    }) {
      parts.append(part)
    }
    guard !parts.isEmpty, scanner.isAtBoundary else { return nil }
    // One letter could be anything: "5m" may be metres, "4s" a model, "3d" a dimension.
    let unit = scanner[-1].text
    let cues = context.leading(to: start)
    let isClear =
      parts.count > 1 || unit.count > 1 || cues.contains(.duration) || cues.contains(.elapsed)
      || context.after(scanner).contains(.durationAfter)
      || (unit == "h" && context.language.vocabulary.hourMark == nil)
      || (["d", "w", "y"].contains(unit) && scanner[scanner.pastSpace].kind != .word)
    return isClear ? join(parts, in: context.language) : nil
  }

  private static func join(_ parts: [String], in language: Language) -> String? {
    guard let last = parts.last, parts.count > 1 else { return parts.first }
    return language.say(.durationParts, ["first": language.joined(parts.dropLast()), "last": last])
  }
}
