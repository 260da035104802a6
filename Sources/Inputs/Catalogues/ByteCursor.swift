import Support

/// A place in UTF-8 text, with its line.
struct ByteCursor {
  private(set) var rest: ArraySlice<UInt8>
  private(set) var line = 1

  init(_ bytes: [UInt8]) { rest = bytes[...] }
  init(_ text: String) { self.init(Array(text.utf8)) }

  var next: UInt8? { rest.first }
  var isAtEnd: Bool { rest.isEmpty }

  func isAt(_ text: String) -> Bool { rest.starts(with: text.utf8) }

  mutating func takeByte() -> UInt8? {
    if next == .lineFeed { line += 1 }
    return rest.popFirst()
  }

  /// Moves past the text, if it comes next.
  mutating func take(_ text: String) -> Bool {
    guard isAt(text) else { return false }
    for _ in text.utf8 { _ = takeByte() }
    return true
  }

  mutating func take(upTo limit: Int = .max, while test: (UInt8) -> Bool) -> String {
    let taken = rest.prefix(limit).prefix(while: test)
    (rest, line) = (rest[taken.endIndex...], line + taken.count { $0 == .lineFeed })
    return String(decoding: taken, as: UTF8.self)
  }

  /// Takes what comes before `end`, and moves past that. `nil` if it never comes.
  mutating func take(through end: String) -> String? {
    var taken: [UInt8] = []
    while !take(end) {
      guard let byte = takeByte() else { return nil }
      taken.append(byte)
    }
    return String(decoding: taken, as: UTF8.self)
  }

  mutating func takeNumber() -> Int? { Int(take(upTo: 9, while: \.isDigit)) }
  mutating func takeName() -> String { take { $0.isLetterOrDigit || $0 == UInt8(ascii: "_") } }
  mutating func skipBlanks() { _ = take(while: \.isBlank) }

  /// Takes what follows a backslash, as C, Apple and Android have it. Any other character stands for itself.
  mutating func takeEscape() -> [UInt8] {
    if let unit = takeCodeUnit() {
      var after = self
      let pair = after.take("\\") ? after.takeCodeUnit().flatMap { Unicode.Scalar(lead: unit, trail: $0) } : nil
      if pair != nil { self = after }
      return Array((pair ?? Unicode.Scalar(unit) ?? .replacement).utf8)
    }
    guard let byte = takeByte() else { return [] }
    return "abfnrtv".utf8.contains(byte) ? [.space] : [byte]
  }

  /// Takes a string in double quotes. `nil` if it is not closed.
  mutating func takeQuoted(acrossLines: Bool) -> String? {
    guard take("\"") else { return nil }
    var text: [UInt8] = []
    while let byte = takeByte(), acrossLines || byte != .lineFeed {
      if byte == .quote { return String(decoding: text, as: UTF8.self) }
      if byte == .backslash { text += takeByteCode().map { [$0] } ?? takeEscape() } else { text.append(byte) }
    }
    return nil
  }

  /// Takes an octal or hexadecimal escape, such as "101" or "x41".
  private mutating func takeByteCode() -> UInt8? {
    if isAt("x"), rest.dropFirst().first?.isHexDigit == true, take("x") {
      return UInt8(take(upTo: 2, while: \.isHexDigit), radix: 16)
    }
    return Int(take(upTo: 3) { $0.isDigit && $0.digitValue < 8 }, radix: 8).map(UInt8.init(truncatingIfNeeded:))
  }

  /// Takes a UTF-16 escape, such as "u00e9" or "U00E9".
  private mutating func takeCodeUnit() -> Int? {
    var after = self
    guard after.take("u") || after.take("U"), let unit = Int(after.take(upTo: 4, while: \.isHexDigit), radix: 16)
    else { return nil }
    self = after
    return unit
  }
}

extension UInt8 {
  static let quote = UInt8(ascii: "\"")
  static let backslash = UInt8(ascii: "\\")

  var isLetter: Bool { isLowercase || isUppercase }
  var isLetterOrDigit: Bool { isLetter || isDigit }
  var isHexDigit: Bool { isDigit || "abcdef".utf8.contains(lowercased) }
}
