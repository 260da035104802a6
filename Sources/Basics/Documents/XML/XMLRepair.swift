import Support

extension ArraySlice<UInt8> {
  /// As in "#x10FFFF;".
  private static let longestReference = 10

  /// Android writes an emoji as references to its two surrogates, and control characters as they come. XML allows
  /// neither.
  var repairedXML: [UInt8] {
    var repaired: [UInt8] = []
    var rest = self
    var lead: Int?
    repaired.reserveCapacity(count)
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "&"), let code = rest.takeReference() else {
        repaired.append(byte.legalInXML)
        continue
      }
      let earlierLead = lead.take()
      let unit = UInt16(exactly: code)
      if unit.map(UTF16.isLeadSurrogate) == true {
        lead = code
      } else if unit.map(UTF16.isTrailSurrogate) == true {
        let scalar = earlierLead.flatMap { Unicode.Scalar(lead: $0, trail: code) } ?? .replacement
        repaired += "&#\(scalar.value);".utf8
      } else {
        let isControl = code < UInt8.space
        let legalCode = isControl ? Int(UInt8(clamping: code).legalInXML) : code
        repaired += "&#\(legalCode);".utf8
      }
    }
    return repaired
  }

  /// Takes `#10;` or `#xA;` from the front.
  private mutating func takeReference() -> Int? {
    guard first == UInt8(ascii: "#"), let end = prefix(Self.longestReference).firstIndex(of: UInt8(ascii: ";")) else {
      return nil
    }
    let digits = String(decoding: self[..<end].dropFirst(), as: UTF8.self)
    guard let code = digits.hasPrefix("x") ? Int(digits.dropFirst(), radix: 16) : Int(digits) else { return nil }
    self = self[(end + 1)...]
    return code
  }
}

extension UInt8 {
  fileprivate var legalInXML: UInt8 { isBlank && self != .lineFeed ? .space : self }
}
