import Support

/// The values that stand in for an app's own. They are fixed, so that a snapshot holds.
enum Samples {
  /// Each passes for the name of a person or of a thing.
  private static let names = ["Hazel", "Robin", "Olive", "Jasper"]
  /// The numbers rise, as in "5 of 12". Each takes the commonest plural in the Slavic languages.
  private static let integers = [5, 12, 20, 48]
  private static let mostPlaces = 6
  private static let dateFields = [
    "Y": "2025", "y": "25", "m": "03", "d": "14", "e": "14", "B": "March", "b": "Mar", "A": "Friday", "a": "Fri",
    "H": "14", "k": "14", "I": "2", "l": "2", "M": "30", "S": "00", "p": "PM", "Z": "UTC",
  ]

  /// For a letter of `strftime`.
  static func dateField(_ letter: UInt8) -> String? { dateFields[String(Unicode.Scalar(letter))] }

  static func value(for placeholder: Placeholder, decimalMark: () -> String) -> String {
    let turn = max(placeholder.position - 1, 0)
    let digits = String(integers[turn % integers.count])
    let integer = String(repeating: "0", count: max(0, min(placeholder.width, mostPlaces) - digits.count)) + digits
    return switch placeholder.likelyKind {
    case .anything:
      (placeholder.isPhone ? "202 555 0143" : placeholder.lastWord.flatMap { texts[$0] }) ?? names[turn % names.count]
    case .integer, .count, .decimal(places: 0): placeholder.lastWord == "year" ? "2025" : integer
    case .decimal(let places):
      integer + decimalMark() + "5" + String(repeating: "0", count: min(places ?? 1, mostPlaces) - 1)
    case .date: "2025-03-14"
    case .time: "14:30"
    case .money: decimalMark() == "." ? "$4.99" : "4\(decimalMark())99 €"
    case .percentage: "75%"
    }
  }

  private static let texts = [
    "email": "hazel@example.com", "url": "example.com", "link": "example.com", "domain": "example.com",
    "host": "example.com", "server": "example.com", "version": "2.4.1", "file": "notes.txt", "filename": "notes.txt",
  ]
}

extension Placeholder {
  private static let kindsByWord: [String: Kind] = {
    let words: KeyValuePairs<String, Kind> = [
      "n num number count counter total quantity index position page pages max min limit length size": .integer,
      "year years months weeks days hours minutes seconds percent percentage": .integer,
      "date": .date, "time timestamp": .time, "price amount cost balance": .money,
    ]
    return Dictionary(uniqueKeysWithValues: words.flatMap { list, kind in list.identifierWords.map { ($0, kind) } })
  }()

  fileprivate var isPhone: Bool { name?.identifierWords.contains("phone") == true }
  fileprivate var lastWord: String? { name?.identifierWords.last }

  /// An untyped placeholder's kind is guessed from its name, such as `unreadCount` or `numItems`.
  var likelyKind: Kind {
    guard kind == .anything, let words = name?.identifierWords, let last = words.last else { return kind }
    if isPhone { return kind }
    return Self.kindsByWord[last] ?? (["num", "number"].contains(words[0]) ? .integer : kind)
  }
}
