struct MandarinNumbers: NumberSpeller {
  private static let digits = ["零", "一", "二", "三", "四", "五", "六", "七", "八", "九"]
  private static let scales: [(size: Int, name: String)] = [
    (100_000_000, "亿"), (10_000, "万"), (1000, "千"), (100, "百"), (10, "十"),
  ]
  /// Up to thousands of 万亿.
  private static let mostDigits = 16

  func cardinal(digits: String) -> String? { words(for: digits, usesLiang: true) }

  func ordinal(digits: String) -> String? { rank(digits: digits).map { "第" + $0 } }

  /// "第2" is 第二, never 第两.
  func rank(digits: String) -> String? { words(for: digits, usesLiang: false) }

  func year(_ year: Int) -> String? { String(year).utf8.map { Self.digits[$0.digitValue] }.joined() }

  func fraction(_ numerator: Int, over denominator: Int, afterWhole: Bool) -> String? {
    guard let top = cardinal(numerator), let bottom = cardinal(denominator) else { return nil }
    return bottom + "分之" + top
  }

  private func words(for digits: String, usesLiang: Bool) -> String? {
    guard digits.utf8.count <= Self.mostDigits, let number = Int(digits) else { return nil }
    let words = words(for: number, usesLiang: usesLiang, isFirst: true)
    // Ten to nineteen lose their 一 at the start of a number, and only there.
    return words.hasPrefix("一十") ? String(words.dropFirst()) : words
  }

  private func words(for number: Int, usesLiang: Bool, isFirst: Bool) -> String {
    guard let (size, name) = Self.scales.first(where: { number >= $0.size }) else { return Self.digits[number] }
    let (count, rest) = number.quotientAndRemainder(dividingBy: size)
    // Two is 两 before 千, 万 and 亿, and before 百 only in a round two hundred.
    let isRoundHundreds = size == 100 && isFirst && rest == 0
    let isLiang = usesLiang && count == 2 && (size >= 1000 || isRoundHundreds)
    let head = (isLiang ? "两" : words(for: count, usesLiang: usesLiang, isFirst: isFirst)) + name
    guard rest > 0 else { return head }
    // One 零 stands for any run of empty places.
    return head + (rest < size / 10 ? "零" : "") + words(for: rest, usesLiang: usesLiang, isFirst: false)
  }
}
