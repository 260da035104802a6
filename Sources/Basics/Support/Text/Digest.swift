extension String {
  /// A hash in hexadecimal that is the same in every run, which Swift's own is not. It is FNV-1a.
  package var digest: String {
    let (offsetBasis, prime): (UInt64, UInt64) = (0xCBF2_9CE4_8422_2325, 0x100_0000_01B3)
    return String(utf8.reduce(offsetBasis) { ($0 ^ UInt64($1)) &* prime }, radix: 16)
  }

  /// Enough of the `digest` to tell a few texts apart.
  package var shortDigest: String { String(digest.suffix(8)) }
}
