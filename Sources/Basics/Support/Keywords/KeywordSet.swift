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

  /// Whether the set has the member. There is room for 256 cases, and any later one traps.
  @inlinable
  package subscript(member: Member) -> Bool {
    @inline(__always) get {
      let (word, mask) = UInt64.place(ofBit: member.rawValue)
      return bits[word] & mask != 0
    }
    @inline(__always) set { bits = newValue ? bits | Self.bit(of: member) : bits & ~Self.bit(of: member) }
  }

  /// Made without an index into a vector, so that the compiler turns a literal set into a constant.
  @inlinable @inline(__always)
  static func bit(of member: Member) -> SIMD4<UInt64> {
    let (word, mask) = UInt64.place(ofBit: member.rawValue)
    return SIMD4(word == 0 ? mask : 0, word == 1 ? mask : 0, word == 2 ? mask : 0, word == 3 ? mask : 0)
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

  /// The set of what each member stands for, if it stands for anything.
  @inlinable
  package func compactMap<Other>(_ meaning: (Member) -> Other?) -> KeywordSet<Other> {
    var (rest, others) = (self, KeywordSet<Other>())
    while let member = rest.first {
      if let other = meaning(member) { others[other] = true }
      rest[member] = false
    }
    return others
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
}

extension UInt64 {
  /// Where a bit lies in a bit set that is stored as words of this type.
  @inlinable @inline(__always)
  package static func place(ofBit index: Int) -> (word: Int, mask: UInt64) {
    let (word, bit) = index.quotientAndRemainder(dividingBy: UInt64.bitWidth)
    return (word, 1 &<< UInt64(truncatingIfNeeded: bit))
  }
}
