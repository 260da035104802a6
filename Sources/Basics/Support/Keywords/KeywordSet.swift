/// A set in one machine word, for a keyword with at most 64 cases.
@frozen @usableFromInline
package struct KeywordSet<Member: NumberedKeyword>: Hashable, Sendable, ExpressibleByArrayLiteral {
  @usableFromInline var bits: UInt64

  @inlinable init(bits: UInt64) { self.bits = bits }
  @inlinable package init() { bits = 0 }

  @inlinable
  package init(arrayLiteral members: Member...) {
    bits = 0
    for member in members { self[member] = true }
  }

  /// Whether it has the member.
  @inlinable
  package subscript(member: Member) -> Bool {
    get { bits & Self.bit(of: member) != 0 }
    set { bits = newValue ? bits | Self.bit(of: member) : bits & ~Self.bit(of: member) }
  }

  @inlinable package var isEmpty: Bool { bits == 0 }
  @inlinable package var members: [Member] { Member.allCases.filter { self[$0] } }

  @inlinable package func containsAny(of other: Self) -> Bool { bits & other.bits != 0 }
  @inlinable package func subtracting(_ other: Self) -> Self { Self(bits: bits & ~other.bits) }
  @inlinable package func union(_ other: Self) -> Self { Self(bits: bits | other.bits) }
  @inlinable package func intersection(_ other: Self) -> Self { Self(bits: bits & other.bits) }
  @inlinable package mutating func formUnion(_ other: Self) { bits |= other.bits }

  @inlinable static func bit(of member: Member) -> UInt64 { 1 << UInt64(member.rawValue) }
}
