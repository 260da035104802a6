/// "4.7.12" and "v1.10", whose parts are whole numbers and no decimals.
struct VersionRecognizer: Recognizer {
  var name: String { "version" }
  var openings: [Opening] { [.digits, .otherWord] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let start = scanner
    let prefix = scanner.skip(word: "v") ? scanner.preceding.text : nil
    guard let parts = scanner.dottedNumbers() else { return nil }
    let version = Value.programText(.version(prefix: prefix, parts: parts))
    if prefix != nil { return version }

    let couldBeDecimal = parts.count == 2
    if !couldBeDecimal, !Number.couldBeGrouped(parts) { return version }
    // "Android 4.5 stars" is a rating.
    let isAmount = couldBeDecimal && context.isFollowedByNoun(scanner)
    return context.cues(leadingTo: start)[.version] && !isAmount ? version : nil
  }
}
