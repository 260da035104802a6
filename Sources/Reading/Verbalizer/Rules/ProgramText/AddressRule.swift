/// Reads URLs, e-mail addresses, paths, file names and dotted names, with every symbol named and digits one by one.
struct AddressRule: Rule {
  let name = "address"
  let starts: [Token.Kind] = [.digits, .word, .symbol]
  /// For `sayAs: identifier`, which takes any run of characters.
  var isForced = false

  private static let symbols = "._-/@:?=&%#~+\\"

  func read(_ scanner: inout Scanner, in context: Context) -> Reading? {
    let isPart = { (token: Token) in
      token.isAlphanumeric || token.isSymbol(in: Self.symbols) && token.text.utf8.count == 1
    }
    guard isForced || !scanner[-1].isAlphanumeric, scanner[0].kind != .symbol || scanner[0].isSymbol(in: "./~_\\@")
    else { return nil }
    var length = 0
    while isPart(scanner[length]) { length += 1 }
    // What ends the sentence is no part of the address.
    while length > 0, scanner[length - 1].isSymbol(in: ".:?") { length -= 1 }
    guard length > (isForced ? 0 : 1), isForced || Self.isAddress(scanner, length: length) else { return nil }

    let language = context.language
    let words = (0..<length).map { distance -> String in
      let token = scanner[distance]
      return switch token.kind {
      case .digits: language.digitByDigit(token.text)
      case .word: token.key == "www" ? "w w w" : token.camelCaseWords.joined(separator: " ")
      default: language.name(of: token)?.one ?? token.text
      }
    }
    scanner.advance(length)
    return Reading(words.joined(separator: language.numbers == nil && !isForced ? "" : " "), isSpelt: true)
  }

  private static func isAddress(_ scanner: Scanner, length: Int) -> Bool {
    var slashes = 0
    for place in 0..<length where scanner[place].kind == .symbol {
      let (before, after) = (scanner[place - 1], scanner[place + 1])
      switch scanner[place].symbol {
      case ":" where after.symbol == "\\" || (after.symbol == "/" && scanner[place + 2].symbol == "/"):
        return true
      case "." where place > 0 && before.isAlphanumeric && after.kind == .word:
        // Neither "e.g", "U.S" nor the German "2.März".
        if before.kind == .digits
          ? after.casing != .capitalized && after.length > 1 : after.length > 1 || before.length > 2
        {
          return true
        }
      case "." where place == 0 && after.kind == .word && before.symbol != ".":
        return after.casing == .lower || after.casing == .mixed
      case "/", "\\":
        slashes += after.kind == .word ? 1 : 0
        if slashes > 0, scanner[0].isSymbol(in: "~.") || (slashes > 1 && scanner[0].kind != .digits) { return true }
      default:
        break
      }
    }
    return false
  }
}
