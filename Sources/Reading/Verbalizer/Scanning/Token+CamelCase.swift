extension Token {
  private static let prefixesOfNames = ["Mc", "Mac", "Ph"]

  /// "parse", "HTTP", "Response". Names such as "iPhone", "macOS", "McKay" and "URLs" stay whole.
  var camelCaseWords: [String] {
    guard casing == .mixed else { return [text] }
    let letters = Array(text)
    var words = [""]
    for index in letters.indices {
      if Self.startsWord(at: index, in: letters) { words.append("") }
      words[words.count - 1].append(letters[index])
    }
    guard words.count == 2 else { return words }
    let isName = words[0].count == 1 || Self.prefixesOfNames.contains(words[0]) || words[1] == "OS"
    return isName ? [text] : words
  }

  private static func startsWord(at index: Int, in letters: [Character]) -> Bool {
    guard index > 0, letters[index].isUppercase else { return false }
    let (before, rest) = (letters[index - 1], letters[(index + 1)...])
    // "URLs", "XVIIe".
    let hasEnding = rest.count == 1
    let followsAcronym = before.isUppercase && rest.first?.isLowercase == true && !hasEnding
    return before.isLowercase || followsAcronym
  }
}
