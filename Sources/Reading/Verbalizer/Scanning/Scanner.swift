/// A place between two tokens. A recognizer looks around from it, and advances it past what it reads.
struct Scanner {
  /// Nothing is seen further than this from where a scanner began, which keeps the time linear in the text.
  private static let horizon = 127

  private let tokens: [Token]
  private let visible: Range<Int>
  private(set) var index: Int

  init(_ tokens: [Token], at index: Int = 0) {
    self.tokens = tokens
    visible = (index - Self.horizon..<index + Self.horizon + 1).clamped(to: tokens.indices)
    self.index = index
  }

  @inline(__always)
  private subscript(distance: Int) -> Token { visible.contains(index + distance) ? tokens[index + distance] : .end }

  @inline(__always)
  private func shape(at distance: Int) -> Token.Shape {
    visible.contains(index + distance) ? tokens[index + distance].shape : Token.end.shape
  }

  mutating func advance(_ count: Int = 1) { index += count }
}

/// Looking around.
extension Scanner {
  /// The next to be read.
  var token: Token { self[0] }
  /// The one after that.
  var following: Token { self[1] }
  /// The last that was read.
  var preceding: Token { self[-1] }

  /// The next that is no space.
  var nextVisible: Token { self[isAt(.space) ? 1 : 0] }
  /// The last that was no space.
  var lastVisible: Token { self[isAfter(.space) ? -2 : -1] }

  var isAtStart: Bool { isAfter(.end) || isAfter(.end, .space) }
  var isAtStartOfLine: Bool { isAfter(.end) || shape(at: -1).symbol == "\n" }
  var isAtEndOfLine: Bool { isAt(.end) || shape(at: 0).symbol == "\n" }
  var isAtEnd: Bool { isAt(.end) || isAt(.space, .end) }
  /// Whether no letter or digit follows directly.
  var isAtBoundary: Bool { !isAt(.alphanumeric) }

  /// Whether the next tokens are these.
  @inline(__always)
  func isAt(_ first: TokenPattern, _ second: TokenPattern = .anything, _ third: TokenPattern = .anything) -> Bool {
    first.matches(shape(at: 0)) && second.matches(shape(at: 1)) && third.matches(shape(at: 2))
  }

  /// Whether the last tokens were these.
  @inline(__always)
  func isAfter(_ last: TokenPattern) -> Bool { last.matches(shape(at: -1)) }

  @inline(__always)
  func isAfter(_ first: TokenPattern, _ last: TokenPattern) -> Bool { isAfter(last) && first.matches(shape(at: -2)) }

  @inline(__always)
  func isAfter(_ first: TokenPattern, _ second: TokenPattern, _ last: TokenPattern) -> Bool {
    isAfter(second, last) && first.matches(shape(at: -3))
  }

  /// Whether the next tokens have these keys.
  func isAt(keys: [String]) -> Bool { keys.enumerated().allSatisfy { self[$0].key == $1 } }

  /// Whether one of the table's spellings comes next.
  func isAtEntry<Entry>(of table: SpellingTable<Entry>, foldingCase: Bool = false) -> Bool {
    var ahead = self
    return ahead.lookUp(in: table, foldingCase: foldingCase) != nil
  }

  func hasDigits(within count: Int) -> Bool { (0..<count).contains { shape(at: $0).kind == .digits } }

  /// How many times the next token comes in a row.
  var runLength: Int { (1...).first { self[$0].kind != token.kind || self[$0].text != token.text } ?? 1 }
}

/// Other places nearby.
extension Scanner {
  func moved(by count: Int) -> Scanner {
    var moved = self
    moved.index += count
    return moved
  }

  var advanced: Scanner { moved(by: 1) }
  var retreated: Scanner { moved(by: -1) }
  var pastSpace: Scanner { isAt(.space) ? advanced : self }
  var beforeSpace: Scanner { isAfter(.space) ? retreated : self }

  /// This place, and each one after it. There is no end to them.
  var placesAhead: some Sequence<Scanner> { sequence(first: self, next: \.advanced) }
  /// This place, and each one before it.
  var placesBehind: some Sequence<Scanner> { sequence(first: self, next: \.retreated) }

  /// What `body` would find from here, without moving.
  @inline(__always)
  func lookingAhead<Result>(_ body: (inout Scanner) -> Result) -> Result {
    var copy = self
    return body(&copy)
  }
}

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

  /// Runs `body` until it finds nothing, and gives all that it found. `body` is given the results so far.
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

  @inline(__always)
  mutating func takeAll(while matches: (Scanner) -> Bool) -> [Token] {
    var taken: [Token] = []
    while matches(self) { taken.append(take()) }
    return taken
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
