import Support

/// Parses JSON from UTF-8.
///
/// Foundation's parser gives no line for a key, rounds long numbers, and cannot start in the middle of a log.
/// Comments and trailing commas are accepted, since people edit trees by hand.
package struct JSONParser {
  private static let usualMemberCount = 4

  private let bytes: [UInt8]
  private var valueCount = 0
  package private(set) var offset: Int
  package private(set) var line: Int

  package init(_ bytes: [UInt8], from offset: Int = 0, line: Int = 1) {
    self.bytes = bytes
    self.offset = offset
    self.line = line
  }

  /// Parses text that holds one value and nothing else.
  package static func parse(_ bytes: [UInt8], line: Int = 1) throws -> JSON {
    var parser = JSONParser(bytes, line: line)
    let value = try parser.next()
    guard parser.peekPastSpace() == nil else { throw parser.malformed("nothing more after the value") }
    return value
  }

  /// Parses one value and stops after it.
  package mutating func next() throws -> JSON { try value(depth: 0) }

  private mutating func value(depth: Int) throws -> JSON {
    let first = peekPastSpace()
    let start = line
    valueCount += 1
    guard depth <= Limits.syntaxDepth else { throw Diagnostic.tooDeep(line: line) }
    guard valueCount <= Limits.values else { throw Diagnostic.tooManyValues(line: line) }
    let content: JSON.Content =
      switch first {
      case "{": .object(try members(depth: depth))
      case "[": .array(try elements(depth: depth))
      case "\"": .string(try string())
      case "t": try literal("true", .bool(true))
      case "f": try literal("false", .bool(false))
      case "n": try literal("null", .null)
      default: .number(try number())
      }
    return JSON(content, line: start)
  }

  private mutating func members(depth: Int) throws -> [JSON.Member] {
    var members: [JSON.Member] = []
    members.reserveCapacity(Self.usualMemberCount)
    offset += 1
    while peekPastSpace() != "}" {
      guard peek == "\"" else { throw malformed("a key in double quotes") }
      let keyLine = line
      let key = try string()
      guard peekPastSpace() == ":" else { throw malformed("a colon after the key") }
      offset += 1
      members.append(JSON.Member(key, JSON(try value(depth: depth + 1).content, line: keyLine)))
      try skipComma(before: "}")
    }
    offset += 1
    return members
  }

  private mutating func elements(depth: Int) throws -> [JSON] {
    var elements: [JSON] = []
    offset += 1
    while peekPastSpace() != "]" {
      elements.append(try value(depth: depth + 1))
      try skipComma(before: "]")
    }
    offset += 1
    return elements
  }

  private mutating func skipComma(before closer: Unicode.Scalar) throws {
    switch peekPastSpace() {
    case ",": offset += 1
    case closer: break
    default: throw malformed("a comma or \(closer)")
    }
  }

  private mutating func string() throws -> String {
    offset += 1
    var unescaped: [UInt8] = []
    while true {
      let start = offset
      offset = endOfPlainText(from: start)
      guard let stop = peek, stop != "\n" else { throw malformed("a closing quote") }
      offset += 1
      if stop == "\"", unescaped.isEmpty { return text(start..<offset - 1) }
      unescaped += bytes[start..<offset - 1]
      if stop == "\"" { return String(decoding: unescaped, as: UTF8.self) }
      unescaped += try escape().utf8
    }
  }

  private func endOfPlainText(from start: Int) -> Int {
    bytes.withUnsafeBufferPointer { bytes in
      bytes[start...].firstIndex { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") || $0 == .lineFeed }
        ?? bytes.count
    }
  }

  private mutating func escape() throws -> Unicode.Scalar {
    guard let letter = peek else { throw malformed("an escape") }
    offset += 1
    switch letter {
    case "\"", "\\", "/": return letter
    case "n": return "\n"
    case "r": return "\r"
    case "t": return "\t"
    case "b": return "\u{8}"
    case "f": return "\u{C}"
    case "u": return try unicodeEscape()
    default: throw malformed("a valid escape; write a backslash as \\\\")
    }
  }

  /// Half a surrogate pair, as left by a tool that cut a label short, becomes U+FFFD.
  private mutating func unicodeEscape() throws -> Unicode.Scalar {
    guard let code = codeUnit() else { throw malformed("four hexadecimal digits after \\u") }
    return Unicode.Scalar(code) ?? surrogatePair(startingWith: code) ?? .replacement
  }

  /// Takes the escape that follows, if it is the other half.
  private mutating func surrogatePair(startingWith lead: Int) -> Unicode.Scalar? {
    var ahead = self
    guard ahead.skip(anyOf: "\\"), ahead.skip(anyOf: "u"), let trail = ahead.codeUnit(),
      let scalar = Unicode.Scalar(lead: lead, trail: trail)
    else { return nil }
    offset = ahead.offset
    return scalar
  }

  private mutating func codeUnit() -> Int? {
    let digitCount = 4
    let end = offset + digitCount
    guard end <= bytes.count, let code = UInt16(text(offset..<end), radix: 16) else { return nil }
    offset = end
    return Int(code)
  }

  private mutating func number() throws -> String {
    let start = offset
    skip(anyOf: "-")
    let leadsWithZero = peek == "0"
    let whole = skipDigits()
    var isValid = whole == 1 || (whole > 1 && !leadsWithZero)
    if skip(anyOf: ".") { isValid = skipDigits() > 0 && isValid }
    if skip(anyOf: "eE") {
      skip(anyOf: "+-")
      isValid = skipDigits() > 0 && isValid
    }
    guard isValid else { throw malformed(whole > 1 ? "quotes around a number that starts with 0" : "a value") }
    return text(start..<offset)
  }

  private mutating func literal(_ word: String, _ content: JSON.Content) throws -> JSON.Content {
    guard bytes[offset...].starts(with: word.utf8) else { throw malformed("a value") }
    offset += word.utf8.count
    return content
  }

  private var peek: Unicode.Scalar? { offset < bytes.count ? Unicode.Scalar(bytes[offset]) : nil }

  private mutating func peekPastSpace() -> Unicode.Scalar? {
    while let next = peek {
      switch next {
      case "\n": line += 1
      case " ", "\t", "\r": break
      case "/" where bytes[offset...].starts(with: "//".utf8):
        offset = (bytes[offset...].firstIndex(of: .lineFeed) ?? bytes.count) - 1
      default: return next
      }
      offset += 1
    }
    return nil
  }

  @discardableResult
  private mutating func skip(anyOf characters: String) -> Bool {
    guard offset < bytes.count, characters.utf8.contains(bytes[offset]) else { return false }
    offset += 1
    return true
  }

  private mutating func skipDigits() -> Int {
    let start = offset
    while let next = peek, next.isASCIIDigit { offset += 1 }
    return offset - start
  }

  private func text(_ range: Range<Int>) -> String {
    bytes.withUnsafeBufferPointer { String(decoding: UnsafeBufferPointer(rebasing: $0[range]), as: UTF8.self) }
  }

  private func malformed(_ expected: String) -> Diagnostic {
    guard offset < bytes.count else {
      return Diagnostic("the JSON ends too soon", remedy: "expected \(expected); was it cut off?", line: line)
    }
    let lineStart = bytes[..<offset].lastIndex(of: .lineFeed).map { $0 + 1 } ?? 0
    let column = bytes[lineStart..<offset].count { !UTF8.isContinuation($0) } + 1
    return Diagnostic("malformed JSON at column \(column)", remedy: "expected \(expected)", line: line)
  }
}
