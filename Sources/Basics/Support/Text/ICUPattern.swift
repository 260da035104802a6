/// Users' patterns are in ICU's dialect, and PCRE2 runs them. This rewrites what the two would read differently, and
/// refuses what PCRE2 cannot say. All else is the same in both, or is an error in PCRE2.
struct ICUPattern {
  /// ICU's `\w` has the marks too, without which most words of Hindi would end at their first vowel.
  private static let wordCharacters = #"\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\x{200C}\x{200D}"#
  private static let word = "[\(wordCharacters)]"
  private static let edgeOfWord = "(?:(?<=\(word))(?!\(word))|(?<!\(word))(?=\(word)))"
  /// The hexadecimal digits in an escape, by the letter after the backslash.
  private static let lengthsOfCodes: [Unicode.Scalar: Int] = ["u": 4, "U": 8]
  private static let deepestSet = 32

  /// ICU's names for properties, in lower case, where PCRE2 has another or means something else.
  private static let properties = [
    "letter": "L", "uppercaseletter": "Lu", "lowercaseletter": "Ll", "mark": "M", "number": "N",
    "decimalnumber": "Nd", "digit": "Nd", "punctuation": "P", "punct": "P", "symbol": "S", "currencysymbol": "Sc",
    "mathsymbol": "Sm", "separator": "Z", "spaceseparator": "Zs", "alpha": "Alphabetic", "upper": "Uppercase",
    "lower": "Lowercase",
  ]
  /// PCRE2 would give these the marks that they share with other scripts too, such as the Arabic comma.
  private static let scripts: Set = [
    "arabic", "bengali", "bopomofo", "cyrillic", "devanagari", "georgian", "greek", "gujarati", "gurmukhi", "han",
    "hangul", "hiragana", "kannada", "katakana", "latin", "malayalam", "mongolian", "myanmar", "oriya", "syriac",
    "tamil", "telugu", "thaana", "yi",
  ]

  private(set) var forPCRE2 = ""
  /// The flags that the pattern starts with, as in `(?ix)`.
  private let flags: Substring
  private var rest: Substring.UnicodeScalarView
  private let line: Int?
  private var depthOfSets = 0

  init(_ written: String, line: Int?) throws {
    (rest, self.line) = (written[...].unicodeScalars, line)
    flags = written.hasPrefix("(?") ? written.dropFirst(2).prefix(while: "imsx".contains) : ""
    while let scalar = rest.popFirst() {
      switch scalar {
      case "[": forPCRE2 += try takeSet()
      case "\\": forPCRE2 += takeEscape(inSet: false)
      case "ß" where flags.contains("i"): forPCRE2 += "(?:ß|ss)"
      default: forPCRE2.unicodeScalars.append(scalar)
      }
    }
  }

  /// What follows a backslash.
  private mutating func takeEscape(inSet: Bool) -> String {
    guard let letter = rest.popFirst() else { return "\\" }
    if let length = Self.lengthsOfCodes[letter] { return "\\x{\(takeCode(ofLength: length))}" }
    return switch letter {
    case "w": inSet ? Self.wordCharacters : Self.word
    case "W": "[^\(Self.wordCharacters)]"
    case "b" where !inSet: Self.edgeOfWord
    case "B" where !inSet: "(?!\(Self.edgeOfWord))"
    case "0": "\\o{0\(take(rest.prefix(3).prefix { ("0"..."7").contains($0) }.count))}"
    case "Q": "\\Q" + take(through: "\\E")
    case "p" where take(prefix: "{"), "P" where take(prefix: "{"):
      "\\\(letter){\(property(take(through: "}").dropLast()))}"
    default: "\\\(letter)"
    }
  }

  /// In hexadecimal. Two surrogates are one character.
  private mutating func takeCode(ofLength length: Int) -> String {
    let code = take(length)
    guard let lead = UInt16(code, radix: 16), UTF16.isLeadSurrogate(lead), take(prefix: "\\u"),
      let trail = UInt16(take(length), radix: 16), let scalar = Unicode.Scalar(lead: Int(lead), trail: Int(trail))
    else { return code }
    return String(scalar.value, radix: 16)
  }

  private func property(_ name: Substring) -> String {
    let name = name.trimmingPrefix("gc=").trimmingPrefix("Is")
    let key = name.lowercased().filter(\.isLetter)
    let own = Self.properties[key] ?? (Self.scripts.contains(key) ? "sc:\(key)" : String(name))
    return flags.contains("i") && ["Lu", "Ll", "Uppercase", "Lowercase"].contains(own) ? "Cased" : own
  }

  /// What follows an opening bracket. A set inside it, or a `\W`, becomes one more alternative.
  private mutating func takeSet() throws -> String {
    depthOfSets += 1
    defer { depthOfSets -= 1 }
    guard depthOfSets <= Self.deepestSet else {
      throw refusal("has sets more than \(Self.deepestSet) deep", remedy: "write them as one")
    }
    if rest.first == ":" { return try takeNamedClass() }
    let isNegated = take(prefix: "^")
    var (members, others) = (take(prefix: "]") ? "\\]" : "", [String]())
    while !take(prefix: "]") {
      let isAtStart = members.isEmpty && others.isEmpty
      if !isAtStart, let sign = ["&&", "--", "&[", "-["].first(where: { rest.starts(with: $0.unicodeScalars) }) {
        throw refusal(
          "takes one set from another with \(sign.replacing("[", with: ""))",
          remedy: "use a lookahead, as in (?![aeiou])[a-z]")
      }
      switch rest.popFirst() {
      case nil: return "[" + members
      case "[": others.append(try takeSet())
      case "\\":
        let letter = rest.first ?? " "
        if letter == "W" { others.append(takeEscape(inSet: true)) } else { members += takeEscape(inSet: true) }
        // A class starts no range, so a hyphen after it is only that.
        let isBeforeHyphen = rest.first == "-" && !["-", "["].contains(rest.dropFirst().first)
        if "wWdDsSpPhH".unicodeScalars.contains(letter), isBeforeHyphen { members += "\\" + take(1) }
      case " " where flags.contains("x"): break
      case let scalar?: members.unicodeScalars.append(scalar)
      }
    }
    guard !others.isEmpty else { return "[" + (isNegated ? "^" : "") + members + "]" }
    if members.first == "^" { members = "\\" + members }
    if !members.isEmpty { others.insert("[\(members)]", at: 0) }
    let any = others.joined(separator: "|")
    return isNegated ? "(?:(?!\(any))(?s:.))" : "(?:\(any))"
  }

  /// As in `[:digit:]`, which ICU takes by itself too. A set can also just start with a colon.
  private mutating func takeNamedClass() throws -> String {
    let name = rest.dropFirst().prefix { $0.properties.isAlphabetic || "^=_".unicodeScalars.contains($0) }
    guard !name.isEmpty, rest[name.endIndex...].starts(with: ":]".unicodeScalars) else {
      rest = ("\\" + String(rest))[...].unicodeScalars
      return try takeSet()
    }
    let (written, key) = (take(through: ":]"), String(name))
    return Self.properties[key] == nil && !Self.scripts.contains(key.lowercased())
      ? "[[\(written)]" : "\\p{\(property(key[...]))}"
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
