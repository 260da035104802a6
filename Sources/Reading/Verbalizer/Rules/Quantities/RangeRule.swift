/// Reads the dash between two amounts, times or dates as "to". Other rules read what is on either side.
struct RangeRule: Rule {
  let name = "range"
  let starts: [Token.Kind] = [.symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let left = scanner.beforeSpace
    guard scanner[0].isDash || scanner[0].symbol == "~", scanner[0].text != "−", let previous = context.previous,
      previous.end == scanner.index + left + 1, previous.kind != .code, previous.kind != .other
    else { return nil }
    let isSpaced = left == -2
    let isHyphen = scanner[0].symbol == "-"
    let lower = scanner[left]
    let isChained = scanner[left - 1].isDash && scanner[left - 2].kind == .digits && previous.kind == .number
    scanner.advance()

    // "10 -20" has a sign, and "1-2-3" is a sequence.
    guard isSpaced == (scanner.pastSpace == 1), !isChained else { return nil }
    let right = scanner.pastSpace + (!isHyphen && scanner[scanner.pastSpace].symbol == "-" ? 1 : 0)
    let vocabulary = context.language.vocabulary
    let next = scanner[right]
    switch previous.kind {
    case .number:
      guard next.kind == .digits,
        !(scanner[right + 1].isDash && (scanner[right + 2].kind == .digits || scanner[right + 2].casing == .upper)),
        next.length == 1 || !next.text.hasPrefix("0"), scanner[left - 2].kind != .word
      else { return nil }
      // "Step 3 - 2 left" is no range.
      if isSpaced, isHyphen, lower.kind == .digits, (lower.length, lower.text) >= (next.length, next.text),
        !scanner[right + 1].isSymbol(in: ",.")
      {
        return nil
      }
    case .money:
      guard vocabulary.currencies[next.text] != nil || (next.kind == .digits && (!isSpaced || lower.kind != .digits))
      else { return nil }
    case .date:
      guard next.kind == .digits && scanner[right + 1].symbol != ":" || vocabulary.monthNumbers[next.key] != nil else {
        return nil
      }
    case .time, .code, .other:
      guard next.kind == .digits else { return nil }
    }
    // The link is part of the range, so what follows it is of the same kind: "1980-1986" ends in a year.
    return Reading(context.language[.range], previous.kind == .date ? .date : .other)
  }
}
