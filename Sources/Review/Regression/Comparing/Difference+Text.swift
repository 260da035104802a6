import Support

extension Difference {
  /// The raw values are a terminal's codes.
  private enum Colour: Int {
    case red = 31
    case green
  }

  private static let mostChangesShown = 40
  private static let mostChangesSummed = 3

  /// The gravest changes, on one line.
  package var summary: String {
    headlines.joined(separator: "; ")
  }

  /// The gravest changes, and how many more there are.
  package var headlines: [String] {
    let own = changes.filter { $0.kind != .position }.sorted { $0.kind.gravity > $1.kind.gravity }
    let named = own.prefix(Self.mostChangesSummed)
    return named.map(\.headline) + Self.remainder(of: own.count, after: named.count)
  }

  /// A line for each change, or of many for the gravest. Words are marked `[-removed-]` and `{+added+}`, and in
  /// colour as well if that is wanted.
  package func lines(inColour: Bool) -> [String] {
    func marked(_ text: String, _ marks: (opening: String, closing: String), _ colour: Colour) -> String {
      guard !text.isEmpty else { return "" }
      let plain = marks.opening + text.terminalSafe + marks.closing
      return inColour ? "\u{1B}[\(colour.rawValue)m\(plain)\u{1B}[0m" : plain
    }
    let shown = changes.gravest(Self.mostChangesShown)
    return shown.map { change in
      let words = change.detail.map {
        $0.kept.terminalSafe + marked($0.removed, ("[-", "-]"), .red) + marked($0.added, ("{+", "+}"), .green)
      }
      let parts = [
        change.line.map { "line \($0)" }, change.headline.terminalSafe, words.isEmpty ? nil : words.joined(),
      ]
      return parts.compactMap(\.self).joined(separator: ": ")
    } + Self.remainder(of: changes.count, after: shown.count)
  }

  private static func remainder(of count: Int, after shown: Int) -> [String] {
    count > shown ? ["and \(count - shown) more"] : []
  }
}

extension [Change] {
  /// They keep their order.
  package func gravest(_ count: Int) -> [Change] {
    indices.sorted { self[$0].kind.gravity > self[$1].kind.gravity }.prefix(count).sorted().map { self[$0] }
  }
}
