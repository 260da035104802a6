import Support

extension JSON {
  /// JSON on one line.
  package var compactText: String { String(decoding: compactBytes, as: UTF8.self) }

  /// As one of JSON Lines, with its line feed.
  package var asLine: [UInt8] {
    var line = compactBytes
    line.append(.lineFeed)
    return line
  }

  private var compactBytes: [UInt8] {
    var writer = JSONWriter()
    writer.bytes.reserveCapacity(JSONWriter.usualLineSize)
    writer.write(self)
    return writer.bytes
  }

  /// JSON to be read and edited: whatever holds objects is spread over lines, and the rest stays on one.
  package var indentedText: String {
    var writer = JSONWriter(isSpaced: true)
    writer.write(self)
    return writer.text
  }

  fileprivate var holdsObjects: Bool {
    array?.contains { $0.members != nil } ?? members?.contains { $0.value.holdsObjects } ?? false
  }
}

private struct JSONWriter {
  static let usualLineSize = 256

  var isSpaced = false
  var depth = 0
  var bytes: [UInt8] = []

  var text: String { String(decoding: bytes, as: UTF8.self) }

  mutating func write(_ value: JSON) {
    switch value.content {
    case .null: append("null")
    case .bool(let flag): append(String(flag))
    case .number(let digits): append(digits)
    case .string(let string): quote(string)
    case .array(let elements):
      write(elements, between: ("[", "]"), spread: isSpaced && value.holdsObjects) { $0.write($1) }
    case .object(let members):
      write(members, between: ("{", "}"), spread: isSpaced && value.holdsObjects) { writer, member in
        writer.quote(member.key)
        writer.mark(":")
        if writer.isSpaced { writer.mark(" ") }
        writer.write(member.value)
      }
    }
  }

  private mutating func write<Item>(
    _ items: [Item], between brackets: (Unicode.Scalar, Unicode.Scalar), spread: Bool, each: (inout Self, Item) -> Void
  ) {
    mark(brackets.0)
    depth += 1
    for (index, item) in items.enumerated() {
      if index > 0 { mark(",") }
      if index > 0, isSpaced, !spread { mark(" ") }
      if spread { startLine() }
      each(&self, item)
    }
    depth -= 1
    if spread { startLine() }
    mark(brackets.1)
  }

  private mutating func startLine() { append("\n" + String(repeating: "  ", count: depth)) }

  /// Escapes more than JSON requires, so that a label can neither steer a terminal nor look like the end of a line.
  private mutating func quote(_ string: String) {
    mark("\"")
    if string.allBytes({ $0.isPrintable && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }) {
      append(string)
    } else {
      for scalar in string.unicodeScalars {
        switch scalar {
        case "\"", "\\": append("\\\(scalar)")
        case "\n": append("\\n")
        case _ where scalar.isControl: append("\\u" + scalar.hexadecimal)
        default: bytes += scalar.utf8
        }
      }
    }
    mark("\"")
  }

  private mutating func mark(_ ascii: Unicode.Scalar) { bytes.append(UInt8(ascii: ascii)) }

  private mutating func append(_ text: String) {
    var text = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }
}
