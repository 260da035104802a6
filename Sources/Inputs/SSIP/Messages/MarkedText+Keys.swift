import SpokenText

/// The words for `CHAR` and `KEY`.
extension MarkedText {
  private static let namedCharacters = ["space": " ", "underscore": "_", "double-quote": "\""]
  private static let invisibleCharacters = [
    "\n": "line feed", "linefeed": "line feed", "\r": "carriage return", "\t": "tab",
  ]
  private static let plainerNames = ["prior": "page up", "next": "page down"]
  private static let keypadPrefix = "kp-"
  /// The protocol's names for keys are in it, whatever the client's language.
  private static let languageOfNames = "en"

  init(character name: String) { self.init([Self.spelling(name)]) }

  /// As in `control_alt_delete` and `shift_kp-enter`.
  init(key name: String) {
    let keys = name.split(separator: "_").map(String.init)
    let spans = (keys.isEmpty ? [name] : keys).map(Self.spans(forKey:))
    self.init(Array(spans.joined(separator: [RichText.Span(" ")])))
  }

  private static func spans(forKey name: String) -> [RichText.Span] {
    if name.count == 1 || namedCharacters[name] != nil { return [spelling(name)] }
    let isOnKeypad = name.hasPrefix(keypadPrefix) && name != keypadPrefix
    let key = isOnKeypad ? String(name.dropFirst(keypadPrefix.count)) : name
    let said = key.count == 1 ? spelling(key) : RichText.Span(words(forKey: key), language: languageOfNames)
    return (isOnKeypad ? [RichText.Span("keypad ", language: languageOfNames)] : []) + [said]
  }

  private static func words(forKey key: String) -> String {
    let isFunctionKey = key.first == "f" && Int(key.dropFirst()) != nil
    if isFunctionKey { return "F \(key.dropFirst())" }
    return plainerNames[key] ?? key.split(separator: "-").joined(separator: " ")
  }

  private static func spelling(_ name: String) -> RichText.Span {
    if let words = invisibleCharacters[name] { return RichText.Span(words, language: languageOfNames) }
    return RichText.Span(namedCharacters[name] ?? name, sayAs: .characters)
  }
}
