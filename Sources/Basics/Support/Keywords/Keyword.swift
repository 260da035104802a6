/// A word from a fixed set, which people may write in any case and with hyphens or underscores.
///
/// It is an enumeration whose raw values are strings, or else a `NumberedKeyword`.
@usableFromInline
package protocol Keyword: CaseIterable, Hashable, Sendable {
  static var names: [String] { get }
  var name: String { get }

  init?(name: String)
}

extension Keyword {
  @inlinable
  package init?(loosely written: String) {
    guard let match = Self(name: written) ?? Self.folding(written) else { return nil }
    self = match
  }

  @usableFromInline
  static func folding(_ written: String) -> Self? {
    let wanted = written.foldedKeyword
    return allCases.first { $0.name.foldedKeyword == wanted }
  }
}

extension Keyword where Self: RawRepresentable<String> {
  @inlinable package static var names: [String] { allCases.map(\.rawValue) }
  @inlinable package var name: String { rawValue }

  @inlinable package init?(name: String) { self.init(rawValue: name) }
}
