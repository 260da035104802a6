import SpokenText

/// A run of one symbol, which is counted: "••••••••".
struct SymbolRunRecognizer: Recognizer {
  var name: String { "symbol-run" }
  var openings: [Opening] { [.otherSymbol] }

  private enum ShortestRun {
    static let ofMostSymbols = 3
    /// "===" and "<<<" are operators.
    static let ofOperators = 4
    /// "Wait..." and "No!!!" are punctuation.
    static let ofFullStops = 5
  }

  func value(at scanner: inout Scanner, in context: Context) -> Value? {
    let (symbol, count) = (scanner.token, scanner.runLength)
    guard scanner.isAt(.symbol), count >= ShortestRun.ofMostSymbols, !symbol.symbol.isPrivateUse else { return nil }
    let isNamed = context.punctuation >= max(.most, context.vocabulary.levelOfNaming(symbol))
    guard isNamed || count >= shortestRun(of: symbol) else { return nil }
    scanner.advance(count)
    let isMuted = context.punctuation == .none || symbol.symbol.isDrawing || symbol.symbol == .objectReplacement
    return .symbol(isMuted && !isNamed ? .silence : .character(symbol, count: count))
  }

  private func shortestRun(of symbol: Token) -> Int {
    if symbol.isSymbol(in: ".!?") { return ShortestRun.ofFullStops }
    return symbol.isSymbol(in: "=-_<>/") ? ShortestRun.ofOperators : ShortestRun.ofMostSymbols
  }
}
