extension StringProtocol {
  /// With `%XX` for each byte but ASCII's letters and digits and the marks that are kept.
  package func percentEncoded(keeping marks: String) -> String {
    utf8.map { byte in
      let scalar = Unicode.Scalar(byte)
      let isKept = scalar.isASCIILetter || scalar.isASCIIDigit || marks.utf8.contains(byte)
      return isKept ? String(scalar) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
    }.joined()
  }

  /// `nil` if an escape is malformed, or the bytes are not UTF-8.
  package var percentDecoded: String? {
    var (rest, bytes) = (Array(utf8)[...], [UInt8]())
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "%") else {
        bytes.append(byte)
        continue
      }
      let digits = String(decoding: rest.prefix(2), as: UTF8.self)
      guard digits.count == 2, digits.allSatisfy(\.isHexDigit), let value = UInt8(digits, radix: 16) else { return nil }
      bytes.append(value)
      rest.removeFirst(2)
    }
    return String(validating: bytes, as: UTF8.self)
  }
}
