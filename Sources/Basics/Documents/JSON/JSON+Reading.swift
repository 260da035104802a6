import Support

/// Accessors that explain themselves when a value is not what its key calls for.
extension JSON {
  package static let anyNumber: ClosedRange<Double> = -Double(Limits.magnitude)...Double(Limits.magnitude)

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

  package func asNumber(_ key: String, in range: ClosedRange<Double> = anyNumber) throws -> Double {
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

  package func asKeyword<Choice: Keyword>(_ key: String) throws -> Choice {
    let written = try asString(key)
    guard let choice = Choice(loosely: written) else {
      throw Diagnostic.unknown(key, written, among: Choice.names, line: line)
    }
    return choice
  }

  /// A list, or one item that stands for a list of one.
  package var asList: [JSON] { array ?? (isNull ? [] : [self]) }

  package func asStrings(_ key: String) throws -> [String] { try asList.map { try $0.asString(key) } }

  package func asMembers(_ key: String) throws -> [Member] {
    guard let members = isNull ? [] : members else { throw mismatch(key, expected: "keys and values") }
    return members
  }

  package func invalid(_ key: String, expected: String) -> Diagnostic {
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
