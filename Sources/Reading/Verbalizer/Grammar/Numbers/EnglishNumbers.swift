struct EnglishNumbers: NumberSpeller {
  private static let small = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
  ]
  private static let tens = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
  private static let scales = [
    "", " thousand", " million", " billion", " trillion", " quadrillion", " quintillion", " sextillion", " septillion",
  ]
  private static let irregularOrdinals = [
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth",
  ]
  private static let belowHundred: [String] = (0..<100).map {
    $0 < 20 ? small[$0] : tens[$0 / 10] + ($0 % 10 == 0 ? "" : "-" + small[$0 % 10])
  }

  /// Whether 105 is "one hundred and five", as in Britain.
  let saysAnd: Bool

  func cardinal(digits: String) -> String? {
    var remaining = digits.utf8.count
    guard remaining <= Number.groupSize * Self.scales.count else { return nil }
    if remaining <= 2, let number = Int(digits) { return Self.belowHundred[number] }
    var (words, group) = ("", 0)
    let bytesPerDigit = 12
    words.reserveCapacity(bytesPerDigit * remaining)
    for digit in digits.utf8 {
      group = group * 10 + digit.digitValue
      remaining -= 1
      guard remaining.isMultiple(of: Number.groupSize), group > 0 else { continue }
      let takesAnd = saysAnd && group % 100 > 0 && (group > 100 || (remaining == 0 && !words.isEmpty))
      if !words.isEmpty { words += " " }
      if group >= 100 { words += Self.small[group / 100] + (group % 100 == 0 ? " hundred" : " hundred ") }
      if takesAnd { words += "and " }
      if group % 100 > 0 { words += Self.belowHundred[group % 100] }
      words += Self.scales[remaining / Number.groupSize]
      group = 0
    }
    return words.isEmpty ? Self.small[0] : words
  }

  func ordinal(digits: String) -> String? {
    guard let words = cardinal(digits: digits) else { return nil }
    let start =
      words.utf8.lastIndex { $0 == .space || $0 == UInt8(ascii: "-") }.map(words.utf8.index(after:)) ?? words.startIndex
    let last = String(words[start...])
    let regular = last.hasSuffix("y") ? last.dropLast() + "ieth" : last + "th"
    return words[..<start] + (Self.irregularOrdinals[last] ?? regular)
  }

  func year(_ year: Int) -> String? {
    // 2005 is "two thousand five".
    let isEarlyInMillennium = year % 1000 < 10
    guard (1000...9999).contains(year), !isEarlyInMillennium else { return cardinal(year) }
    let (century, rest) = (Self.belowHundred[year / 100], year % 100)
    if rest == 0 { return century + " hundred" }
    return century + (rest < 10 ? " oh " : " ") + Self.belowHundred[rest]
  }

  func decade(_ year: Int) -> String? {
    self.year(year).map { $0.hasSuffix("y") ? $0.dropLast() + "ies" : $0 + "s" }
  }

  func fraction(_ numerator: Int, over denominator: Int, afterWhole: Bool) -> String? {
    guard denominator > 1, let count = cardinal(numerator), let ordinal = ordinal(digits: String(denominator)) else {
      return nil
    }
    let (one, many) = [2: ("half", "halves"), 4: ("quarter", "quarters")][denominator] ?? (ordinal, ordinal + "s")
    guard numerator == 1 else { return "\(count) \(many)" }
    // "two and a half", but "two and one eighth".
    let takesArticle = afterWhole && denominator <= 4
    return "\(takesArticle ? "a" : count) \(one)"
  }
}
