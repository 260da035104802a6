/// What is read character by character, in its written groups.
enum Code {
  /// `isNumbered` is for "#10482".
  case plain(groups: [String], isNumbered: Bool = false)
  /// The digits of "#0AF".
  case colour(String)
  /// "4111 **** 7305". `wordBefore` is the last word ahead of it, in lower case.
  case masked(start: [String], end: String, wordBefore: String?)
  case telephone(groups: [String], isInternational: Bool, extension: String?)
  /// The suffix is the ":8080" or the "/24" that may follow.
  case ipAddress(parts: [String], suffix: (mark: Token, digits: String)?)
}
