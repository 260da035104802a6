/// "192.168.0.1:8080".
struct IPAddressRecognizer: Recognizer {
  var name: String { "ip-address" }
  var openings: [Opening] { [.digits] }

  private static let partCount = 4
  private static let longestPart = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    guard let parts = scanner.dottedNumbers(), parts.count == Self.partCount,
      parts.allSatisfy({ $0.count <= Self.longestPart }), !context.cues(leadingTo: start)[.version]
    else { return nil }
    // "1.593.072.961" is an amount.
    let areBytes = parts.allSatisfy { !$0.startsWithZero && UInt8($0) != nil }
    guard areBytes || !Number.couldBeGrouped(parts) else { return nil }
    let suffix = scanner.isAt(":/", .digits) ? (mark: scanner.take(), digits: scanner.take().text) : nil
    return .code(.ipAddress(parts: parts, suffix: suffix))
  }
}
