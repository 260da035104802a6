/// A set of keywords, with one bit for each.
@frozen @usableFromInline
package struct KeywordSet<Member: NumberedKeyword>: Hashable, Sendable, ExpressibleByArrayLiteral {
  @usableFromInline var bits: SIMD4<UInt64>

  @inlinable init(bits: SIMD4<UInt64>) { self.bits = bits }
  @inlinable package init() { bits = .zero }

  @inlinable @inline(__always)
  package init(_ members: some Sequence<Member>) {
    bits = .zero
    for member in members { self[member] = true }
  }

  @inlinable @inline(__always) package init(arrayLiteral members: Member...) { self.init(members) }

  /// Whether the set has the member. A keyword with more than 256 cases stops the first test that uses the 257th.
  @inlinable
  package subscript(member: Member) -> Bool {
    @inline(__always) get {
      let (word, bit) = Self.place(of: member)
      return bits[word] & bit != 0
    }
    @inline(__always) set {
      let (word, bit) = Self.place(of: member)
      bits[word] = newValue ? bits[word] | bit : bits[word] & ~bit
    }
  }

  @inlinable package var isEmpty: Bool { bits == .zero }

  @inlinable
  package var members: [Member] {
    var (rest, members) = (self, [Member]())
    while let member = rest.first {
      members.append(member)
      rest[member] = false
    }
    return members
  }

  @inlinable
  package var first: Member? {
    guard let word = bits.indices.first(where: { bits[$0] != 0 }) else { return nil }
    return Member(rawValue: word * UInt64.bitWidth + bits[word].trailingZeroBitCount)
  }

  @inlinable package func containsAny(of other: Self) -> Bool { bits & other.bits != .zero }
  @inlinable package func subtracting(_ other: Self) -> Self { Self(bits: bits & ~other.bits) }
  @inlinable package func union(_ other: Self) -> Self { Self(bits: bits | other.bits) }
  @inlinable package func intersection(_ other: Self) -> Self { Self(bits: bits & other.bits) }
  @inlinable package mutating func formUnion(_ other: Self) { bits |= other.bits }

  @inlinable @inline(__always)
  static func place(of member: Member) -> (word: Int, bit: UInt64) {
    let (word, bit) = member.rawValue.quotientAndRemainder(dividingBy: UInt64.bitWidth)
    return (word, 1 &<< UInt64(truncatingIfNeeded: bit))
  }
}
