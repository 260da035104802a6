/// Splits camelCase and snake_case into words, and the digits off a name: "parseHTTPResponse", "user_id", "A320".
struct IdentifierRule: Rule {
  let name = "identifier"
  let starts: [Token.Kind] = [.word, .digits]

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let language = context.language
    // "100items" and "2x" are amounts, and so is the end of "x1.5".
    guard
      scanner[0].kind == .word || (scanner[1].kind == .word && scanner[2].kind == .digits && scanner[1].text != "x"),
      language.numbers != nil
    else { return nil }
    var words: [String] = []
    var pieces = 0
    while scanner[0].isAlphanumeric
      || (scanner[0].symbol == "_" && (scanner[1].isAlphanumeric || scanner[1].symbol == "_"))
    {
      let token = scanner[0]
      if token.kind == .digits, scanner[1].isSymbol(in: ".,:"), scanner[2].kind == .digits { break }
      switch token.kind {
      case .word: words += token.camelCaseWords
      case .digits:
        let isSmall = token.length <= 2 && !token.text.hasPrefix("0")
        words.append(isSmall ? language.cardinal(digits: token.text) : language.spell(code: token.text))
      default: if context.punctuation != .none, let name = language.name(of: token) { words.append(name.one) }
      }
      pieces += 1
      scanner.advance()
    }
    return pieces > 1 || words.count > 1 ? Reading(words.joined(separator: " "), isSpelt: pieces > 1) : nil
  }
}

extension Token {
  /// "parse", "HTTP", "Response". Names such as "iPhone", "macOS", "McKay" and "URLs" stay whole.
  var camelCaseWords: [String] {
    guard casing == .mixed else { return [text] }
    let letters = Array(text)
    var words = [""]
    for (index, letter) in letters.enumerated() {
      let rest = letters[(index + 1)...]
      let endsAcronym = rest.first?.isLowercase == true && !rest.elementsEqual("s")
      if index > 0, letter.isUppercase,
        letters[index - 1].isLowercase || (letters[index - 1].isUppercase && endsAcronym)
      {
        words.append("")
      }
      words[words.count - 1].append(letter)
    }
    let isName =
      words.count == 2 && (words[0].count == 1 || ["Mc", "Mac", "Ph"].contains(words[0]) || words[1] == "OS")
    return isName ? [text] : words
  }
}
