/// Where a long text can be cut, so that its opening is put into words without the rest and still reads the same.
enum SafeCut {
  /// In bytes. Anything shorter takes only a moment as it is.
  private static let shortestTextToCut = 801
  /// Just past the first clause.
  private static let places = 320..<600
  /// Further than any recognizer looks for digits after a word.
  private static let plainBytesAfter = 24
  private static let lettersBefore = 2
  private static let lettersAfter = 4

  /// Whether a text is always read whole, so that any of its words can bear on any other.
  static func neverCuts(_ text: String) -> Bool { text.utf8.count < shortestTextToCut }

  /// After a Chinese sentence, or between plain words with no digit soon after.
  static func place(in text: String) -> String.Index? {
    guard !neverCuts(text) else { return nil }
    let bytes = Array(text.utf8.prefix(places.upperBound + plainBytesAfter))
    let offset = places.first { offset in
      let (before, after) = (bytes[..<offset], bytes[offset...])
      return endsChineseSentence(before) || (endsPlainWord(before) && startsPlainProse(after))
    }
    return offset.map { text.utf8.index(text.startIndex, offsetBy: $0) }
  }

  private static func endsChineseSentence(_ bytes: ArraySlice<UInt8>) -> Bool {
    let fullStop = "。".utf8
    return bytes.suffix(fullStop.count).elementsEqual(fullStop)
  }

  private static func endsPlainWord(_ bytes: ArraySlice<UInt8>) -> Bool {
    bytes.last == .space && bytes.dropLast().suffix(lettersBefore).allSatisfy(\.isLowercase)
  }

  private static func startsPlainProse(_ bytes: ArraySlice<UInt8>) -> Bool {
    let startsWithWord = bytes.prefix(lettersAfter).allSatisfy(\.isLowercase)
    return startsWithWord && bytes.prefix(plainBytesAfter).allSatisfy { $0.isLowercase || " ,.".utf8.contains($0) }
  }
}
