/// What is written for a computer.
enum ProgramText {
  enum Key {
    /// One that the language has a name for, such as "command".
    case named(String)
    case typed(Token)
  }

  /// A URL, an e-mail address, a path or a dotted name. `isDeclared` is for `sayAs: identifier`.
  case address([Token], isDeclared: Bool)
  /// "parseHTTPResponse", "user_id", "A320".
  case identifier([Token], namesUnderscores: Bool)
  /// "2-718-kx", by its groups.
  case hyphenated([[Token]], namesHyphens: Bool)
  /// Letter by letter, with its marks.
  case spelt([Token])
  case shortcut([Key])
  /// The prefix is a "v".
  case version(prefix: String?, parts: [String])
}
