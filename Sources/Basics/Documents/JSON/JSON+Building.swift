import Support

extension JSON: ExpressibleByStringLiteral, ExpressibleByDictionaryLiteral {
  package init(stringLiteral string: String) { self.init(.string(string)) }

  /// An object with its keys in the order given, leaving out what is `nil`.
  package init(dictionaryLiteral members: (String, JSON?)...) {
    var present: [Member] = []
    present.reserveCapacity(members.count)
    for case (let key, let value?) in members { present.append(Member(key, value)) }
    self.init(.object(present))
  }

  package static func string(_ string: String?) -> JSON? { string.map { JSON(.string($0)) } }
  package static func keyword(_ keyword: (some Keyword)?) -> JSON? { .string(keyword?.name) }
  package static func integer(_ integer: Int?) -> JSON? { integer.map { JSON(.number(String($0))) } }
  package static func bool(_ flag: Bool?) -> JSON? { flag.map { JSON(.bool($0)) } }

  /// `true`, or nothing.
  package static func flag(_ flag: Bool) -> JSON? { flag ? JSON(.bool(true)) : nil }

  package static func number(_ number: Double?) -> JSON? {
    number.map { JSON(.number(Int(exactly: $0).map(String.init) ?? String($0))) }
  }

  /// The elements that are present, or nothing if there are none.
  package static func list(_ elements: [JSON?]) -> JSON? {
    let present = elements.compactMap(\.self)
    return present.isEmpty ? nil : JSON(.array(present))
  }

  /// An object with the members of both.
  package static func + (left: JSON, right: JSON) -> JSON {
    JSON(.object((left.members ?? []) + (right.members ?? [])), line: left.line)
  }
}
