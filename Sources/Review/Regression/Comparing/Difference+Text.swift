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
    return Self.first(Self.mostChangesSummed, of: own, as: \.headline)
  }

  /// A line for each change. Words are marked `[-removed-]` and `{+added+}`, and in colour as well if that is wanted.
  package func lines(inColour: Bool) -> [String] {
    func marked(_ text: String, _ marks: (opening: String, closing: String), _ colour: Colour) -> String {
      guard !text.isEmpty else { return "" }
      let plain = marks.opening + text.terminalSafe + marks.closing
      return inColour ? "\u{1B}[\(colour.rawValue)m\(plain)\u{1B}[0m" : plain
    }
    return Self.first(Self.mostChangesShown, of: changes) { change in
      let words = change.detail.map {
        $0.kept.terminalSafe + marked($0.removed, ("[-", "-]"), .red) + marked($0.added, ("{+", "+}"), .green)
      }
      let parts = [
        change.line.map { "line \($0)" }, change.headline.terminalSafe, words.isEmpty ? nil : words.joined(),
      ]
      return parts.compactMap(\.self).joined(separator: ": ")
    }
  }

  private static func first(_ limit: Int, of changes: [Change], as text: (Change) -> String) -> [String] {
    changes.prefix(limit).map(text) + (changes.count > limit ? ["and \(changes.count - limit) more"] : [])
  }
}
