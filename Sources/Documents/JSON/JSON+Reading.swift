/// Accessors that explain themselves when a value is not what its key calls for.
extension JSON {
  package func mismatch(_ key: String, expected: String) -> Diagnostic {
    Diagnostic("\"\(key)\" cannot be \(kindName)", remedy: "write \(expected)", line: line)
  }

  package func asString(_ key: String) throws -> String {
    guard let scalar else { throw mismatch(key, expected: "a string") }
    guard scalar.utf8.count <= Limits.textBytes else {
      throw Diagnostic("\"\(key)\" is longer than \(Limits.textBytes) bytes", remedy: "split the text", line: line)
    }
    return scalar
  }

  package func asBool(_ key: String) throws -> Bool {
    guard let bool else { throw mismatch(key, expected: "true or false") }
    return bool
  }

  package func asNumber(_ key: String, in range: ClosedRange<Double> = -1e9...1e9) throws -> Double {
    guard let double, range.contains(double) else {
      let bounds = [range.lowerBound, range.upperBound].compactMap { JSON.number($0)?.scalar }
      throw invalid(key, expected: "a number from \(bounds.joined(separator: " to "))")
    }
    return double
  }

  package func asInteger(_ key: String, in range: ClosedRange<Int>) throws -> Int {
    guard let integer = double.flatMap({ Int(exactly: $0) }), range.contains(integer) else {
      throw invalid(key, expected: "a whole number from \(range.lowerBound) to \(range.upperBound)")
    }
    return integer
  }

  package func asKeyword<Word: Keyword>(_ key: String) throws -> Word {
    let written = try asString(key)
    guard let word = Word(loosely: written) else {
      throw Diagnostic.unknown(key, written, among: Word.names, line: line)
    }
    return word
  }

  /// A list, or one item that stands for a list of one.
  package var asList: [JSON] { array ?? (isNull ? [] : [self]) }

  package func asStrings(_ key: String) throws -> [String] { try asList.map { try $0.asString(key) } }

  package func asMembers(_ key: String) throws -> [Member] {
    guard let members = isNull ? [] : members else { throw mismatch(key, expected: "keys and values") }
    return members
  }

  private func invalid(_ key: String, expected: String) -> Diagnostic {
    Diagnostic("\"\(key)\" is not valid", remedy: "write \(expected)", line: line)
  }

  private var kindName: String {
    switch content {
    case .null: "null"
    case .bool: "a Boolean"
    case .number: "a number"
    case .string: "this string"
    case .array: "this list"
    case .object: "an object"
    }
  }
}

/// The members of an object, looked up by the keys that are allowed in it.
package struct Fields<Key: Keyword> {
  package let line: Int?
  /// A diagnostic for each key that is unknown or given twice.
  package private(set) var complaints: [Diagnostic] = []
  private let subject: String
  /// The keys that were given, null or not, in order.
  package private(set) var keys: [Key] = []
  private var values: [JSON] = []

  package init(_ value: JSON, of subject: String) throws {
    self.subject = subject
    line = value.line
    for member in try value.asMembers(subject) {
      guard let key = Key(loosely: member.key) else {
        complain(.unknown("key", member.key, among: Key.names, line: member.value.line))
        continue
      }
      if let earlier = place(of: key) {
        complain(.repeated(key.rawValue, line: member.value.line))
        values[earlier] = member.value
      } else {
        keys.append(key)
        values.append(member.value)
      }
    }
  }

  /// For configuration, where a key that does nothing is an error.
  package init(strictly value: JSON, of subject: String) throws {
    try self.init(value, of: subject)
    if let complaint = complaints.first { throw complaint }
  }

  package subscript(key: Key) -> JSON? { place(of: key).flatMap { values[$0].isNull ? nil : values[$0] } }

  private mutating func complain(_ complaint: @autoclosure () -> Diagnostic) {
    if complaints.count < Limits.warnings { complaints.append(complaint()) }
  }

  private func place(of key: Key) -> Int? { keys.firstIndex { $0.index == key.index } }

  package func required(_ key: Key) throws -> JSON {
    guard let value = self[key] else {
      throw Diagnostic("\(subject) has no \"\(key.rawValue)\"", remedy: "add it", line: line).explained(
        by: complaints.first)
    }
    return value
  }

  package func string(_ key: Key) throws -> String? { try self[key]?.asString(key.rawValue) }
  package func strings(_ key: Key) throws -> [String] { try self[key]?.asStrings(key.rawValue) ?? [] }
  package func bool(_ key: Key) throws -> Bool? { try self[key]?.asBool(key.rawValue) }
  package func keyword<Word: Keyword>(_ key: Key) throws -> Word? { try self[key]?.asKeyword(key.rawValue) }

  package func integer(_ key: Key, in range: ClosedRange<Int>) throws -> Int? {
    try self[key]?.asInteger(key.rawValue, in: range)
  }

  package func number(_ key: Key, in range: ClosedRange<Double>) throws -> Double? {
    try self[key]?.asNumber(key.rawValue, in: range)
  }
}

extension JSON {
  /// The version of every format that users store: trees, scripts, snapshots, baselines, voices and configuration.
  package static let formatVersion: Int = 1

  /// Refuses a file from a later release, which this one might misread.
  package func requireFormatVersion() throws {
    let version = try asInteger("version", in: 1...1_000_000)
    guard version <= Self.formatVersion else {
      throw Diagnostic("this is format version \(version), from a later release", remedy: "upgrade utter", line: line)
    }
  }
}
