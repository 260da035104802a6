/// Reads a number with a unit or a magnitude: "998 hPa", "10 km/h", "1.2K".
struct MeasureRule: Rule {
  let name = "measure"
  let starts: [Token.Kind] = [.digits, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard scanner[-1].kind != .word, let number = scanner.number(in: context), !number.hasLeadingZero else {
      return nil
    }
    if let unit = scanner.unit(in: context, afterDecimal: number.fraction != nil) {
      return Reading(language.count(number, of: unit).map { scanner.rate(of: $0, in: context) }, .number)
    }
    let isCount = number.fraction != nil || context.label.contains(.quantity)
    // "4K" is a resolution and "12B" a seat, unless something shows that things are being counted.
    let isName =
      scanner[0].kind == .word && scanner[0].length == 1 && !isCount
      && !scanner.lookingAhead(1) { context.isFollowedByNoun($0) } && scanner[1].symbol != "+"
      && (scanner[0].key != "k" || ["2", "4", "5", "8", "401"].contains(number.whole))
    if !isName, let magnitude = scanner.magnitude(in: context, isMoney: false),
      let amount = language.count(number, of: magnitude)
    {
      let unit = scanner.unit(in: context, afterDecimal: true)
      return Reading(
        unit.map { scanner.rate(of: language.count(large: amount, of: $0), in: context) } ?? amount, .number)
    }
    guard scanner[0].symbol == "/", let amount = language.words(for: number) else { return nil }
    let rate = scanner.rate(of: amount, in: context)
    return rate == amount ? nil : Reading(rate, .number)
  }
}

extension Scanner {
  /// A unit after a number. A lone "m" or "s" is one only after a space or a decimal, as "5m" could be many things.
  mutating func unit(in context: Context, afterDecimal: Bool) -> Noun? {
    attempt { scanner in
      let isSpaced = scanner.skipSpace()
      let start = scanner.index
      let first = scanner[0]
      let units = context.language.vocabulary.units
      guard
        let unit = scanner.lookUp(in: units) ?? (first.length > 1 ? scanner.lookUp(in: units, foldingCase: true) : nil),
        scanner[0].kind != .word
      else { return nil }
      guard scanner.index == start + 1, first.kind == .word else { return unit }
      if scanner[0].kind == .digits { return nil }
      let isUnclear = first.text == "s" || (first.text == "m" && context.language.tag.base == "en")
      if isUnclear, !isSpaced, !afterDecimal, scanner[0].symbol != "/" { return nil }
      // These are also words: "2 in stock", "Step 1 A fresh start".
      return isSpaced && ["in", "a"].contains(first.key) && scanner[scanner.pastSpace].isAlphanumeric ? nil : unit
    }
  }

  /// "million", "K", "万". Lower-case letters count only in money, where they cannot be metres or bytes.
  mutating func magnitude(in context: Context, isMoney: Bool) -> Noun? {
    attempt { scanner in
      let isSpaced = scanner.skipSpace()
      let first = scanner[0]
      let isLetter = first.kind == .word && first.length == 1
      guard first.kind == .word || (first.kind == .ideograph && isMoney),
        !isLetter || ((!isSpaced || isMoney) && (isMoney || first.casing == .upper || first.text == "k")),
        let magnitude = scanner.lookUp(in: context.language.vocabulary.magnitudes, longest: 2, foldingCase: true)
      else { return nil }
      // Apart from its number, a letter more often starts a name: "$10 T-shirt".
      let isBeforeCurrency = context.language.vocabulary.currencies[scanner[scanner.pastSpace].text] != nil
      if isLetter, isSpaced, !scanner.isAtEnd, !isBeforeCurrency { return nil }
      return first.kind == .ideograph || scanner.isAtBoundary ? magnitude : nil
    }
  }

  /// Adds any "/h" that follows: "ten kilometers per hour".
  mutating func rate(of amount: String, in context: Context) -> String {
    let rate = attempt { scanner -> String? in
      scanner.skipSpace()
      guard scanner.skip("/") else { return nil }
      let vocabulary = context.language.vocabulary
      scanner.skipSpace()
      let word = scanner[0].kind == .word && scanner[0].casing == .lower ? scanner[0].text : nil
      var unit = (scanner.lookUp(in: vocabulary.units) ?? scanner.lookUp(in: vocabulary.timeUnits, longest: 2))?.one
      if unit == nil, let word, word.count > 2 {
        unit = word
        scanner.advance()
      }
      return unit.flatMap { context.language.say(.per, ["amount": amount, "unit": $0]) }
    }
    return rate ?? amount
  }
}
