/// Keys that are pressed together: "⌘⇧K", "Ctrl+Alt+Del".
struct ShortcutRecognizer: Recognizer {
  var name: String { "shortcut" }
  var openings: [Opening] { [.plainWord, .otherWord, .otherSymbol] }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let startsWithSymbol = scanner.isAt("⌘⇧⌥⌃")
    let startsWithWord = scanner.isAt(.word, "+") || scanner.isAt(.word, .space, "+")
    guard startsWithSymbol || startsWithWord, let first = namedKey(at: &scanner, in: context) else { return nil }
    let keys = scanner.repeatedly(startingWith: [first]) { scanner, keys in
      // Only a modifier has another key after it.
      if case .named = keys.last { nextKey(at: &scanner, in: context) } else { nil }
    }
    // On its own, "Shift" is a word, and "⇧" still a key.
    return keys.count > 1 || startsWithSymbol ? .programText(.shortcut(keys)) : nil
  }

  private func nextKey(at scanner: inout Scanner, in context: Context) -> ProgramText.Key? {
    let followsSymbol = scanner.isAfter(.symbol)
    // The last "+" of "⌘+" is the key itself.
    var afterPlus = scanner
    let isJoinedByPlus = afterPlus.skip(spaced: "+") && !afterPlus.isAtEnd
    if isJoinedByPlus { scanner = afterPlus }
    guard isJoinedByPlus || followsSymbol else { return nil }
    if let named = namedKey(at: &scanner, in: context) { return named }
    return scanner.isAt(.alphanumeric) || scanner.isAt(.symbol) ? .typed(scanner.take()) : nil
  }

  private func namedKey(at scanner: inout Scanner, in context: Context) -> ProgramText.Key? {
    scanner.lookUp(in: context.vocabulary.keys, foldingCase: true).map(ProgramText.Key.named)
  }
}
