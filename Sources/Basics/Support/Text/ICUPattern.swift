/// Users' patterns are in ICU's dialect, and PCRE2 runs them. This rewrites what the two would read differently, and
/// refuses what PCRE2 cannot say. All else is the same in both, or is an error in PCRE2.
struct ICUPattern {
  /// ICU's `\w` has the marks too, without which most words of Hindi would end at their first vowel.
  private static let wordCharacters = #"\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\x{200C}\x{200D}"#
  private static let word = "[\(wordCharacters)]"
  private static let edgeOfWord = "(?:(?<=\(word))(?!\(word))|(?<!\(word))(?=\(word)))"
  /// By the letter after the backslash.
  private static let lengthsOfCodes: [Unicode.Scalar: Int] = ["u": 4, "U": 8]

  private(set) var forPCRE2 = ""
  private var rest: Substring.UnicodeScalarView
  private let line: Int?

  init(_ written: String, line: Int?) throws {
    (rest, self.line) = (written[...].unicodeScalars, line)
    while let scalar = rest.popFirst() {
      forPCRE2 += scalar == "[" ? try takeSet() : scalar == "\\" ? takeEscape(inSet: false) : String(scalar)
    }
  }

  /// What follows a backslash.
  private mutating func takeEscape(inSet: Bool) -> String {
    guard let letter = rest.popFirst() else { return "\\" }
    if let length = Self.lengthsOfCodes[letter] { return "\\x{\(take(length))}" }
    return switch letter {
    case "w": inSet ? Self.wordCharacters : Self.word
    case "W": "[^\(Self.wordCharacters)]"
    case "b" where !inSet: Self.edgeOfWord
    case "B" where !inSet: "(?!\(Self.edgeOfWord))"
    case "Q": "\\Q" + take(through: "\\E")
    case "p", "P": "\\\(letter)" + (rest.first == "{" ? take(through: "}") : "")
    default: "\\\(letter)"
    }
  }

  /// What follows an opening bracket. A set inside it, or a `\W`, becomes one more alternative.
  private mutating func takeSet() throws -> String {
    if rest.first == ":" { return try takeNamedClass() }
    let isNegated = take(prefix: "^")
    var (members, others) = (take(prefix: "]") ? "\\]" : "", [String]())
    while !take(prefix: "]") {
      if let sign = ["&&", "--", "&[", "-["].first(where: { rest.starts(with: $0.unicodeScalars) }),
        members != "" || !others.isEmpty
      {
        throw refusal(
          "takes one set from another with \(sign.replacing("[", with: ""))",
          remedy: "use a lookahead, as in (?![aeiou])[a-z]")
      }
      switch rest.popFirst() {
      case nil: return "[" + members
      case "[": others.append(try takeSet())
      case "\\" where rest.first == "W": others.append(takeEscape(inSet: true))
      case "\\": members += takeEscape(inSet: true)
      case let scalar?: members.unicodeScalars.append(scalar)
      }
    }
    guard !others.isEmpty else { return "[" + (isNegated ? "^" : "") + members + "]" }
    let any = ((members.isEmpty ? [] : ["[\(members.first == "^" ? "\\" : "")\(members)]"]) + others).joined(
      separator: "|")
    return isNegated ? "(?:(?!\(any))(?s:.))" : "(?:\(any))"
  }

  /// As in `[:digit:]`, which ICU takes by itself too. A set can also just start with a colon.
  private mutating func takeNamedClass() throws -> String {
    let name = rest.dropFirst().prefix { $0.properties.isAlphabetic || "^=_".unicodeScalars.contains($0) }
    guard !name.isEmpty, rest[name.endIndex...].starts(with: ":]".unicodeScalars) else {
      rest = ("\\" + String(rest))[...].unicodeScalars
      return try takeSet()
    }
    return "[[" + take(through: ":]") + "]"
  }

  private mutating func take(_ count: Int) -> String {
    defer { rest = rest.dropFirst(count) }
    return String(rest.prefix(count))
  }

  private mutating func take(prefix: String) -> Bool {
    guard rest.starts(with: prefix.unicodeScalars) else { return false }
    return !take(prefix.unicodeScalars.count).isEmpty
  }

  /// All the rest, if the end does not come.
  private mutating func take(through end: String) -> String {
    var taken = ""
    while !rest.isEmpty, !take(prefix: end) { taken += take(1) }
    return taken + end
  }

  private func refusal(_ cause: String, remedy: String) -> Diagnostic {
    Diagnostic("\"pattern\" \(cause), which utter cannot do", remedy: remedy, line: line)
  }
}
