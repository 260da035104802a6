/// Reads the offset in "UTC-08:00" as "minus eight", where the dash would otherwise be a silent hyphen.
struct TimeZoneRule: Rule {
  let name = "time-zone"
  let starts: [Token.Kind] = [.symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard scanner[-1].text == "UTC" || scanner[-1].text == "GMT",
      let sign: Number.Sign = scanner.skip(anyOf: "-–") ? .minus : scanner.skip("+") ? .plus : nil,
      let hours = scanner.integer(1...2, in: 0...14)
    else { return nil }
    let minutes = scanner.attempt { $0.skip(":") ? $0.integer(2...2, in: 0...59) : nil } ?? 0
    let offset = [language.cardinal(hours), minutes > 0 ? language.cardinal(minutes) : nil].compactMap(\.self)
    return Reading(language.signed(offset.joined(separator: " "), sign))
  }
}
