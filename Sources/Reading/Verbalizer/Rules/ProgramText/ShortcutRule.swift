/// Reads "⌘⇧K" as "command shift K", and "Ctrl+Alt+Del" as "control alt delete".
struct ShortcutRule: Rule {
  let name = "shortcut"
  let starts: [Token.Kind] = [.word, .symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    guard
      scanner[0].isSymbol(in: "⌘⇧⌥⌃")
        || (scanner[0].kind == .word && scanner[scanner[1].kind == .space ? 2 : 1].symbol == "+"),
      let first = scanner.lookUp(in: language.vocabulary.keys, longest: 1, foldingCase: true)
    else { return nil }

    var keys = [first]
    var isModifier = true
    while isModifier, let key = scanner.attempt({ Self.nextKey(&$0, in: language) }) {
      keys.append(key.name)
      isModifier = key.isNamed
    }
    return keys.count > 1 || scanner[-1].kind == .symbol ? Reading(keys.joined(separator: " "), isSpelt: true) : nil
  }

  private static func nextKey(_ scanner: inout Scanner, in language: Language) -> (name: String, isNamed: Bool)? {
    let isAfterSymbol = scanner[-1].kind == .symbol
    let hasPlus = scanner.attempt { scanner -> Bool? in
      scanner.skipSpace()
      guard scanner.skip("+"), !scanner.isAtEnd else { return nil }
      scanner.skipSpace()
      return true
    }
    guard hasPlus != nil || isAfterSymbol else { return nil }
    if let name = scanner.lookUp(in: language.vocabulary.keys, longest: 1, foldingCase: true) { return (name, true) }

    let token = scanner[0]
    scanner.advance()
    switch token.kind {
    case .word: return (token.text, false)
    case .digits: return (language.cardinal(digits: token.text), false)
    case .symbol: return (language.name(of: token)?.one ?? token.text, false)
    case .ideograph, .space, .emoji, .end: return nil
    }
  }
}
