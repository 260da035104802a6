/// A place among tokens. A rule advances it past what it reads.
struct Scanner {
  /// No rule sees further than this in either direction, which keeps the time linear in the text.
  private static let horizon = 128

  private let tokens: [Token]
  private let origin: Int
  private(set) var index: Int

  init(_ tokens: [Token], at index: Int = 0) {
    self.tokens = tokens
    origin = index
    self.index = index
  }

  /// The token at a distance from here: 0 is the next to be read, and -1 the last that was.
  subscript(distance: Int) -> Token {
    _read {
      let place = index + distance
      if place >= 0, place < tokens.count, abs(place - origin) < Self.horizon {
        yield tokens[place]
      } else {
        yield Token.end
      }
    }
  }

  /// The distance to the next token that is no space.
  var pastSpace: Int { self[0].kind == .space ? 1 : 0 }

  /// The distance to the last token that was no space.
  var beforeSpace: Int { self[-1].kind == .space ? -2 : -1 }

  /// Whether no letter or digit follows directly.
  var isAtBoundary: Bool { !self[0].isAlphanumeric }

  var isAtEnd: Bool { self[pastSpace].kind == .end }
  var isAtStart: Bool { self[beforeSpace].kind == .end }

  mutating func advance(_ count: Int = 1) { index += count }

  /// Runs `body`, and goes back to where it began if that finds nothing.
  @inline(__always)
  mutating func attempt<Result>(_ body: (inout Scanner) -> Result?) -> Result? {
    let start = index
    if let result = body(&self) { return result }
    index = start
    return nil
  }

  /// What `body` would find from here, without moving.
  @inline(__always)
  func lookingAhead<Result>(_ distance: Int = 0, _ body: (inout Scanner) -> Result) -> Result {
    var copy = self
    copy.index += distance
    return body(&copy)
  }

  mutating func digits(_ lengths: ClosedRange<Int> = 1...Int.max) -> String? {
    guard self[0].kind == .digits, lengths.contains(self[0].length) else { return nil }
    index += 1
    return self[-1].text
  }

  mutating func integer(_ lengths: ClosedRange<Int>, in range: ClosedRange<Int>) -> Int? {
    attempt { $0.digits(lengths).flatMap { Int($0) }.flatMap { range.contains($0) ? $0 : nil } }
  }

  /// Takes the next token if it is the symbol.
  @discardableResult
  mutating func skip(_ symbol: Unicode.Scalar) -> Bool { skip(if: self[0].kind == .symbol && self[0].symbol == symbol) }

  @discardableResult
  mutating func skip(anyOf symbols: String) -> Bool { skip(if: self[0].isSymbol(in: symbols)) }

  @discardableResult
  mutating func skipSpace() -> Bool { skip(if: self[0].kind == .space) }

  /// Takes the next token if it is the word, which is given in lower case.
  @discardableResult
  mutating func skip(word: String) -> Bool { skip(if: self[0].kind == .word && self[0].key == word) }

  /// Takes the longest run of tokens, at most `longest` and with no space, that is a key of the table.
  mutating func lookUp<Entry>(in table: [String: Entry], longest: Int = 3, foldingCase: Bool = false) -> Entry? {
    var written = ""
    var best: (entry: Entry, length: Int)?
    for length in 1...longest {
      let kind = self[length - 1].kind
      guard kind == .word || kind == .symbol || kind == .ideograph else { break }
      written += foldingCase ? self[length - 1].key : self[length - 1].text
      if let entry = table[written] { best = (entry, length) }
    }
    index += best?.length ?? 0
    return best?.entry
  }

  private mutating func skip(if condition: Bool) -> Bool {
    if condition { index += 1 }
    return condition
  }
}
