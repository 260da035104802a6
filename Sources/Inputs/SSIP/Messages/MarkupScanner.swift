import Support

/// Cuts XML into text and tags. It refuses nothing: to a listener, a stray `<` or `&` is better said than an error.
struct MarkupScanner: Sequence, IteratorProtocol {
  struct Tag {
    /// In lower case, as the names of its attributes are.
    let name: String
    var attributes: [String: String] = [:]
    var isEmpty = false
  }

  enum Piece {
    case text(String)
    case opening(Tag)
    case closing(name: String)
  }

  private static let entities: [Substring: Unicode.Scalar] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'",
  ]
  private static let longestEntity = "#x10FFFF".count

  private let bytes: [UInt8]
  private var position = 0

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func next() -> Piece? {
    while position < bytes.count {
      if let literal = take(from: "<![CDATA[", to: "]]>") { return .text(String(decoding: literal, as: UTF8.self)) }
      let skipped = take(from: "<!--", to: "-->") ?? take(from: "<?xml", to: "?>") ?? take(from: "<!DOCTYPE", to: ">")
      if skipped == nil { return takeTag() ?? takeText() }
    }
    return nil
  }

  private mutating func take(from opening: String, to closing: String) -> ArraySlice<UInt8>? {
    guard bytes[position...].starts(with: opening.utf8) else { return nil }
    let start = position + opening.utf8.count
    let end = bytes.offset(of: closing, from: start)
    position = end.map { $0 + closing.utf8.count } ?? bytes.count
    return bytes[start..<(end ?? bytes.count)]
  }

  private mutating func takeText() -> Piece {
    let end = startOfNextTag
    defer { position = end }
    return .text(Self.unescaped(bytes[position..<end]))
  }

  /// Looks no further than the next `<`, which keeps the time linear.
  private mutating func takeTag() -> Piece? {
    var rest = bytes[position..<startOfNextTag]
    guard rest.skip("<") else { return nil }
    let isClosing = rest.skip("/")
    guard let name = rest.takeName() else { return nil }
    var tag = Tag(name: name)
    while rest.skipBlanks(), let key = rest.takeName() {
      guard let value = rest.takeValue() else { return nil }
      tag.attributes[key] = Self.unescaped(value)
    }
    tag.isEmpty = rest.skip("/")
    guard rest.skip(">") else { return nil }
    position = rest.startIndex
    return isClosing ? .closing(name: name) : .opening(tag)
  }

  private var startOfNextTag: Int { bytes.offset(of: "<", from: position + 1) ?? bytes.count }

  private static func unescaped(_ bytes: ArraySlice<UInt8>) -> String {
    let pieces = bytes.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
    let opening = String(decoding: pieces.first ?? [], as: UTF8.self)
    return opening + pieces.dropFirst().map(text(afterAmpersand:)).joined()
  }

  private static func text(afterAmpersand piece: ArraySlice<UInt8>) -> String {
    guard let end = piece.prefix(longestEntity + 1).firstIndex(of: UInt8(ascii: ";")),
      let scalar = scalar(named: String(decoding: piece[..<end], as: UTF8.self)[...])
    else { return "&" + String(decoding: piece, as: UTF8.self) }
    return String(scalar) + String(decoding: piece[(end + 1)...], as: UTF8.self)
  }

  private static func scalar(named name: Substring) -> Unicode.Scalar? {
    guard name.hasPrefix("#") else { return entities[name] }
    let number = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
    return number.flatMap(Unicode.Scalar.init)
  }
}

extension ArraySlice<UInt8> {
  fileprivate mutating func skip(_ mark: Unicode.Scalar) -> Bool {
    guard first == UInt8(ascii: mark) else { return false }
    removeFirst()
    return true
  }

  @discardableResult
  fileprivate mutating func skipBlanks() -> Bool {
    let before = count
    self = drop(while: \.isBlank)
    return count < before
  }

  fileprivate mutating func takeName() -> String? {
    guard first?.lowercased.isLowercase == true else { return nil }
    let name = prefix { $0.lowercased.isLowercase || $0.isDigit || ":-_".utf8.contains($0) }
    removeFirst(name.count)
    return String(decoding: name.map(\.lowercased), as: UTF8.self)
  }

  /// From the equals sign to the closing quote.
  fileprivate mutating func takeValue() -> ArraySlice<UInt8>? {
    skipBlanks()
    guard skip("=") else { return nil }
    skipBlanks()
    guard let quote = popFirst(), "\"'".utf8.contains(quote), let end = firstIndex(of: quote) else { return nil }
    defer { self = self[(end + 1)...] }
    return self[..<end]
  }
}
