import Support

/// A value parsed from JSON or YAML. It keeps its line, the order of its keys and how its numbers were written.
package struct JSON: Sendable {
  package enum Content: Equatable, Sendable {
    case null
    case bool(Bool)
    /// As written, so that `1.50` keeps its zero and a card number its last digits.
    case number(String)
    case string(String)
    case array([JSON])
    case object([Member])
  }

  package struct Member: Equatable, Sendable {
    package var key: String
    package var value: JSON

    package init(_ key: String, _ value: JSON) {
      self.key = key
      self.value = value
    }
  }

  package var content: Content
  /// Counted from 1. A member's value has its key's line. Absent for a value that came from no file.
  package var line: Int?

  package init(_ content: Content, line: Int? = nil) {
    self.content = content
    self.line = line
  }

  package var isNull: Bool { if case .null = content { true } else { false } }
  package var string: String? { if case .string(let string) = content { string } else { nil } }
  package var array: [JSON]? { if case .array(let array) = content { array } else { nil } }
  package var members: [Member]? { if case .object(let members) = content { members } else { nil } }

  /// A string or a number, as written.
  package var scalar: String? {
    switch content {
    case .string(let text), .number(let text): text
    case .null, .bool, .array, .object: nil
    }
  }

  /// A finite number, even if it was written in quotes.
  package var double: Double? { scalar.flatMap(Double.init).flatMap { $0.isFinite ? $0 : nil } }

  package var integer: Int? { scalar.flatMap { Int($0) } }

  /// A Boolean in any of the spellings that tools and people use.
  package var bool: Bool? {
    if case .bool(let flag) = content { return flag }
    return scalar.flatMap(Bool.init(loosely:))
  }

  /// The member called `key`, unless it is null.
  package subscript(key: String) -> JSON? {
    guard let value = members?.last(where: { $0.key == key })?.value, !value.isNull else { return nil }
    return value
  }
}

extension JSON: Equatable {
  package static func == (left: JSON, right: JSON) -> Bool { left.content == right.content }
}
