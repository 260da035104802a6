/// Counts a run of one symbol: "••••••••" is "eight bullets".
struct SymbolRunRule: Rule {
  let name = "symbol-run"
  let starts: [Token.Kind] = [.symbol]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    let symbol = scanner[0]
    let count = scanner.runLength
    // "Wait..." and "No!!!" are punctuation.
    guard count >= (symbol.isSymbol(in: "=-_<>/") ? 4 : 3), !symbol.isSymbol(in: ".!?") || count > 4,
      let noun = language.name(of: symbol) ?? language.unicodeName(of: symbol.symbol).map(Noun.init)
    else { return nil }
    scanner.advance(count)
    guard context.punctuation != .none else { return Reading("") }
    return Reading(
      language.say(.repeated, ["count": language.beforeNoun(language.cardinal(count)), "name": noun.many]))
  }
}

extension Scanner {
  /// How many times the next token comes in a row.
  var runLength: Int {
    var count = 1
    while self[count].kind == self[0].kind, self[count].text == self[0].text { count += 1 }
    return count
  }
}
