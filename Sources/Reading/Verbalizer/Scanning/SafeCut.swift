extension String {
  /// In a long text, a place just past its first clause that no rule reads across: after a Chinese sentence, or between
  /// plain words with no digit soon after.
  var safeCut: Index? {
    guard utf8.count > 800 else { return nil }
    let bytes = Array(utf8.prefix(640))
    let isLetter = { (byte: UInt8) in (97...122).contains(byte) }
    let cut = (320..<600).first { offset in
      bytes[..<offset].suffix(3).elementsEqual("。".utf8)
        || (bytes[offset - 1] == 32 && bytes[offset - 3..<offset - 1].allSatisfy(isLetter)
          && bytes[offset..<offset + 24].allSatisfy { isLetter($0) || " ,.".utf8.contains($0) }
          && bytes[offset..<offset + 4].allSatisfy(isLetter))
    }
    return cut.map { utf8.index(startIndex, offsetBy: $0) }
  }
}
