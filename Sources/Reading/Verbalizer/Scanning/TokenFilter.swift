import Support

/// A Bloom filter of tokens, in any case. Most words are in no table, and this says so without hashing a string.
struct TokenFilter: Sendable {
  private static let size = 8192

  private var bits = [UInt64](repeating: 0, count: size / UInt64.bitWidth)

  mutating func insert(_ token: String) {
    if let (word, bit) = Self.place(of: token) { bits[word] |= bit }
  }

  func mayContain(_ token: String) -> Bool { Self.place(of: token).map { bits[$0] & $1 != 0 } ?? true }

  /// `nil` beyond ASCII, where case and composition change the bytes.
  private static func place(of token: String) -> (word: Int, bit: UInt64)? {
    var hash: UInt = 0
    let isASCII = token.allBytes { byte in
      hash = hash &* 31 &+ UInt(byte.lowercased)
      return byte.isASCII
    }
    let (word, bit) = Int(hash % UInt(size)).quotientAndRemainder(dividingBy: UInt64.bitWidth)
    return isASCII ? (word, 1 << UInt64(bit)) : nil
  }
}
