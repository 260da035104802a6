import SpokenText

/// The words for `CHAR` and `KEY`.
extension MarkedText {
  private static let namedCharacters = ["space": " ", "underscore": "_", "double-quote": "\"", "linefeed": "\n"]
  private static let plainerNames = ["prior": "page up", "next": "page down"]
  private static let keypadPrefix = "kp-"

  init(character name: String) { self.init([Self.spelling(name)]) }

  /// As in `control_alt_delete` and `shift_kp-enter`.
  init(key name: String) {
    let keys = name.split(separator: "_").map(String.init)
    let spans = (keys.isEmpty ? [name] : keys).flatMap(Self.spans(forKey:))
    self.init(Array(spans.map { [$0] }.joined(separator: [RichText.Span(" ")])))
  }

  private static func spans(forKey name: String) -> [RichText.Span] {
    if name.count == 1 || namedCharacters[name] != nil { return [spelling(name)] }
    if name.hasPrefix(keypadPrefix), name != keypadPrefix {
      return [RichText.Span("keypad", sayAs: .key)] + spans(forKey: String(name.trimmingPrefix(keypadPrefix)))
    }
    let isFunctionKey = name.lowercased().first == "f" && Int(name.dropFirst()) != nil
    if isFunctionKey { return [RichText.Span("F \(name.dropFirst())")] }
    return [RichText.Span(plainerNames[name] ?? name.split(separator: "-").joined(separator: " "), sayAs: .key)]
  }

  private static func spelling(_ name: String) -> RichText.Span {
    RichText.Span(namedCharacters[name] ?? name, sayAs: .characters)
  }
}
