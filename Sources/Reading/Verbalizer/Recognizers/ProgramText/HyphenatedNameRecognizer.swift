import SpokenText

/// A name whose hyphens are no ranges or signs: "2-718-kx-3-9", "linux-5-15-amd64".
struct HyphenatedNameRecognizer: Recognizer {
  var name: String { "hyphenated-name" }
  var openings: [Opening] { [.digits, .otherWord] }

  private static let fewestGroups = 3

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let couldGoOn = scanner.isAt(.alphanumeric, "-") || scanner.isAt(.alphanumeric, .alphanumeric)
    guard couldGoOn, !scanner.isAfter(.alphanumeric), !scanner.isAfter(.alphanumeric, "-") else { return nil }
    let groups: [[Token]] = scanner.repeatedly { scanner, groups in
      guard groups.isEmpty || scanner.skip("-"), scanner.isAt(.alphanumeric) else { return nil }
      return scanner.takeAll { $0.isAt(.alphanumeric) }
    }
    let isNumber = groups.map { $0.allSatisfy { $0.kind == .digits } }
    let hasWouldBeRange = zip(groups, groups.dropFirst()).contains {
      $0.last?.kind == .digits && $1.first?.kind == .digits
    }
    // "10-15-minute" and "3-5-year-olds" start with a range.
    let isRangeWithNoun =
      isNumber.starts(with: [true, true]) && !groups.dropFirst(2).joined().contains { $0.kind == .digits }
    guard groups.count >= Self.fewestGroups, hasWouldBeRange, isNumber.contains(false), !isRangeWithNoun,
      !scanner.isAt(".,:", .digits)
    else { return nil }
    return .programText(.hyphenated(groups, namesHyphens: context.punctuation >= .most))
  }
}
