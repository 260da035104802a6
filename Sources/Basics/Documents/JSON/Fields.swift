import Support

/// The members of an object, looked up by the keys that are allowed in it.
package struct Fields<Key: Keyword> {
  package let line: Int?
  /// A diagnostic for each key that is unknown or given twice.
  package private(set) var complaints: [Diagnostic] = []
  private let subject: String
  /// The keys that were given, null or not, in order.
  package private(set) var keys: [Key] = []
  /// The keys' names. A search of these needs no generic code, and is several times quicker.
  private var names: [String] = []
  private var values: [JSON] = []

  package init(_ value: JSON, of subject: String) throws {
    self.subject = subject
    line = value.line
    for member in try value.asMembers(subject) {
      guard let key = Key(loosely: member.key) else {
        complaints.note(member.warning(asUnknownAmong: Key.names))
        continue
      }
      if let earlier = place(of: key) {
        complaints.note(.repeated(key.name, line: member.value.line))
        values[earlier] = member.value
      } else {
        keys.append(key)
        names.append(key.name)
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

  private func place(of key: Key) -> Int? { names.firstIndex(of: key.name) }

  package func required(_ key: Key) throws -> JSON {
    guard let value = self[key] else {
      let absence = Diagnostic("\(subject) has no \"\(key.name)\"", remedy: "add it", line: line)
      throw absence.explained(by: complaints.first)
    }
    return value
  }

  package func string(_ key: Key) throws -> String? { try self[key]?.asString(key.name) }
  package func strings(_ key: Key) throws -> [String] { try self[key]?.asStrings(key.name) ?? [] }
  package func bool(_ key: Key) throws -> Bool? { try self[key]?.asBool(key.name) }
  package func keyword<Choice: Keyword>(_ key: Key) throws -> Choice? { try self[key]?.asKeyword(key.name) }

  package func integer(_ key: Key, in range: ClosedRange<Int>) throws -> Int? {
    try self[key]?.asInteger(key.name, in: range)
  }

  package func number(_ key: Key, in range: ClosedRange<Double>) throws -> Double? {
    try self[key]?.asNumber(key.name, in: range)
  }
}
