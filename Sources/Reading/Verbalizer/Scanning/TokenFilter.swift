import Support

/// A Bloom filter of tokens, in any case. Most words are in no table, and this says so without hashing a string.
struct TokenFilter: Sendable {
  private static let size = 8192

  private var bits = [UInt64](repeating: 0, count: size / UInt64.bitWidth)

  mutating func insert(_ token: String) {
    if let (word, mask) = Self.place(of: token) { bits[word] |= mask }
  }

  func mayContain(_ token: String) -> Bool { Self.place(of: token).map { bits[$0] & $1 != 0 } ?? true }

  /// `nil` beyond ASCII, where case and composition change the bytes.
  private static func place(of token: String) -> (word: Int, mask: UInt64)? {
    var hash: UInt = 0
    let isASCII = token.allBytes { byte in
      hash = hash &* 31 &+ UInt(byte.lowercased)
      return byte.isASCII
    }
    return isASCII ? UInt64.place(ofBit: Int(hash % UInt(size))) : nil
  }
}
