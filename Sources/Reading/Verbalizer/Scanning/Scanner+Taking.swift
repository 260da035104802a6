/// Taking tokens. Whatever is not found leaves the scanner where it was.
extension Scanner {
  /// Runs `body`, and goes back to where it began if that finds nothing.
  @inline(__always)
  mutating func attempt<Result>(_ body: (inout Scanner) -> Result?) -> Result? {
    let start = index
    if let result = body(&self) { return result }
    advance(start - index)
    return nil
  }

  /// All that `body` finds, one after another. It is told of those so far.
  @inline(__always)
  mutating func repeatedly<Result>(
    startingWith first: [Result] = [], _ body: (inout Scanner, [Result]) -> Result?
  ) -> [Result] {
    var results = first
    while let next = attempt({ body(&$0, results) }) { results.append(next) }
    return results
  }

  mutating func take() -> Token {
    defer { advance() }
    return token
  }

  @discardableResult @inline(__always)
  mutating func skip(_ pattern: TokenPattern) -> Bool { skip(if: isAt(pattern)) }

  /// The word is given in lower case.
  @discardableResult
  mutating func skip(word: String) -> Bool { skip(if: isAt(.word) && token.key == word) }

  /// Takes the symbol, and any space on either side of it.
  mutating func skip(spaced symbol: TokenPattern) -> Bool {
    guard isAt(symbol) || isAt(.space, symbol) else { return false }
    self = pastSpace.advanced.pastSpace
    return true
  }

  /// Takes a space, or else one of the symbols.
  @discardableResult
  mutating func skip(spaceOr symbols: TokenPattern) -> Bool { skip(.space) || skip(symbols) }

  mutating func digits(count: ClosedRange<Int> = 1...Int.max) -> String? {
    isAt(.digits) && count.contains(token.length) ? take().text : nil
  }

  mutating func digits(count: Int) -> String? { digits(count: count...count) }

  /// With no more digits than the range needs, or with just as many as `count`.
  mutating func integer(in range: ClosedRange<Int>, count: Int? = nil) -> Int? {
    guard isAt(.digits), let integer = Int(token.text), range.contains(integer) else { return nil }
    let hasFittingLength = count.map { token.length == $0 } ?? (token.length <= String(range.upperBound).utf8.count)
    guard hasFittingLength else { return nil }
    advance()
    return integer
  }

  /// Letters and digits, as far as they go.
  mutating func alphanumerics() -> String? {
    var text = ""
    while isAt(.alphanumeric) { text += take().text }
    return text.isEmpty ? nil : text
  }

  /// Takes the longest run of tokens that the table has. Where case is folded, its spellings are in lower case.
  mutating func lookUp<Entry>(in table: SpellingTable<Entry>, foldingCase: Bool = false) -> Entry? {
    guard table.firstTokens.mayContain(token.text) else { return nil }
    var (ahead, written) = (self, "")
    var best: (entry: Entry, end: Int)?
    while !ahead.isAt(.end) {
      let text = foldingCase ? ahead.take().key : ahead.take().text
      written = written.isEmpty ? text : written + text
      if let entry = table[written] { best = (entry, ahead.index) }
      guard table.goesOn(after: written) else { break }
    }
    advance((best?.end ?? index) - index)
    return best?.entry
  }

  private mutating func skip(if condition: Bool) -> Bool {
    if condition { advance() }
    return condition
  }
}
