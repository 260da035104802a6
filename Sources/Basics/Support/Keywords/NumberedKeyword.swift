/// A keyword that is looked up too often to be hashed as a string. Its raw values count from zero.
@usableFromInline
package protocol NumberedKeyword: Keyword, CodingKey, RawRepresentable where RawValue == Int {}

extension NumberedKeyword {
  /// The cases as the source spells them, which each type keeps as its `names`. The compiler writes these out for a
  /// `CodingKey`, where reflection would take a seventh of a short run.
  package static var caseNames: [String] { allCases.map(\.stringValue) }

  package var description: String { name }
  package var debugDescription: String { name }

  @inlinable package var name: String { Self.names[rawValue] }

  @inlinable
  package init?(name: String) {
    guard let number = Self.names.firstIndex(of: name) else { return nil }
    self.init(rawValue: number)
  }
}

/// A table with room for every keyword.
@usableFromInline
package struct KeywordTable<Key: NumberedKeyword, Entry: Sendable>: Sendable {
  @usableFromInline var entries: [Entry?] = Key.allCases.map { _ in nil }

  package init() {}

  @inlinable
  package subscript(key: Key) -> Entry? {
    get { entries[key.rawValue] }
    set { entries[key.rawValue] = newValue }
  }
}
