/// One of several scores in a row, of which some fall: "6-4, 3-6". Those that rise are then no ranges.
struct ScoreRecognizer: Recognizer {
  var name: String { "score" }
  var openings: [Opening] { [.digits] }

  private static let points = 0...999
  /// In tokens, past two other scores or a player's name.
  private static let reach = 16

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    guard Self.isFalling(at: scanner) != nil else { return nil }
    let near = (-Self.reach...Self.reach).compactMap { Self.isFalling(at: scanner.moved(by: $0)) }
    // "Mon 9-5, Sat 9-1" are hours.
    let areHours = context.cues(before: scanner)[.time] || context.vocabulary.weekdays[scanner.lastVisible.key] != nil
    guard near.count > 1, near.contains(true), !areHours else { return nil }
    let (own, other) = (scanner.token, scanner.moved(by: 2).token)
    scanner.advance(3)
    guard !context.isFollowedByUnit(scanner) else { return nil }
    // "Tables 4-1, 4-2" have the same shape.
    return context.isTopicOfMessage(.score)
      ? .quantity(.score(own.text, other.text)) : .programText(.hyphenated([[own], [other]], namesHyphens: true))
  }

  /// `nil` if there is no pair of small numbers there.
  private static func isFalling(at place: Scanner) -> Bool? {
    guard place.isAt(.digits, "-–", .digits), place.isAtStart || place.isAfter(.space) || place.isAfter("(") else {
      return nil
    }
    var end = place
    guard let own = end.integer(in: points), end.skip(.symbol), let other = end.integer(in: points), end.isAtBoundary,
      !end.isAt("-–:./", .digits)
    else { return nil }
    return own > other
  }
}
