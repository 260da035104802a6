import Support

/// Reads a command's words in turn.
struct Words {
  /// By scalar, since the character that a client wants spoken may be one that joins itself to the space before it.
  private var left: Substring.UnicodeScalarView

  init(_ text: String) { left = text[...].unicodeScalars }

  mutating func nextIfAny() -> String? {
    left = left.drop { $0 == " " }
    let word = left.prefix { $0 != " " }
    left = left[word.endIndex...]
    return word.isEmpty ? nil : String(word)
  }

  mutating func next() throws(Answer) -> String {
    guard let word = nextIfAny() else { throw .missingParameter }
    return word
  }

  mutating func keyword<Choice: Keyword>() throws(Answer) -> Choice {
    guard let choice = Choice(loosely: try next()) else { throw .invalidParameter }
    return choice
  }

  mutating func onOrOff() throws(Answer) -> Bool {
    guard let isOn = Bool(loosely: try next()) else { throw .notOnOrOff }
    return isOn
  }

  /// A value may hold spaces.
  mutating func rest() throws(Answer) -> String {
    var words = [try next()]
    while let word = nextIfAny() { words.append(word) }
    return words.joined(separator: " ")
  }
}
