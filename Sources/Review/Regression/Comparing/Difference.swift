import Navigation
import Phrasing
import SpokenText
import Support

/// How one snapshot differs from another, element by element.
package struct Difference: Sendable {
  private static let linesPerThread = 512

  /// In the order of the snapshot, but with what only follows from the others last.
  package let changes: [Change]

  package init(from old: Snapshot, to new: Snapshot) {
    let styles = new.styles
    // To compare one reader's lines with another's would say nothing.
    guard old.styles == styles else {
      let summary = "the snapshot has \(Self.text(for: old.styles)), and this run has \(Self.text(for: styles))"
      changes = [Change(.styles, summary, [])]
      return
    }
    let (before, after) = Self.elements(of: old, and: new)
    let found = ([nil] + styles).flatMap { style in
      let own = { (element: HeardElement) in element.line.style == style }
      return Comparison.changes(from: before.filter(own), to: after.filter(own)).map { (style: style, change: $0) }
    }
    let merged = styles.isEmpty ? found.map(\.change) : Self.merging(found, among: styles)
    // Lines can differ where no field does, if a file was edited by hand.
    let unexplained = Change(.text, "the snapshot is not as utter would write it", [])
    changes = merged.isEmpty ? [unexplained] : merged.sorted { $0.rank < $1.rank }
  }

  private static func elements(of old: Snapshot, and new: Snapshot) -> ([HeardElement], [HeardElement]) {
    let before = Withholding(from: old, to: new).map { old.storedLines.map($0.apply) } ?? old.storedLines
    let (after, source) = (new.storedLines, new.source)
    let headers = source?.screen?.stops.map(\.node).filter { $0.cell?.header == .column } ?? []
    let glossary = HeardElement.Glossary(
      reader: source.map { ReaderPhrases(of: $0.composer, in: $0.languages(of: after)) },
      containers: Set(source?.screen?.groups.compactMap(\.label?.shown) ?? []),
      columnHeaders: Set(headers.compactMap(\.label?.shown)))
    let olds = before.parallelMap(batch: linesPerThread) { HeardElement($0, facts: nil, glossary: glossary) }
    let news = after.indices.parallelMap(batch: linesPerThread) { index in
      HeardElement(after[index], facts: source?.facts(ofLine: index, heardAs: after[index]), glossary: glossary)
    }
    return (olds, news)
  }

  /// What happened in several styles is told once, in the words of the first.
  private static func merging(_ found: [(style: Style?, change: Change)], among styles: [Style]) -> [Change] {
    Dictionary(grouping: found, by: \.change.topic).values.flatMap { alike in
      let affected = styles.filter { style in alike.contains { $0.style == style } }
      var told = alike.prefix { $0.style == alike.first?.style }.map(\.change)
      told[0].edits += alike.dropFirst(told.count).flatMap(\.change.edits)
      for index in told.indices where affected != styles && told[index].kind != .position {
        told[index].styles = affected
      }
      return told
    }
  }

  private static func text(for styles: [Style]) -> String {
    styles.isEmpty ? "a single style" : "the styles " + styles.map(\.name).joined(separator: ", ")
  }
}

extension Difference {
  /// The raw values are a terminal's codes.
  private enum Colour: Int {
    case red = 31
    case green
  }

  private static let mostChangesShown = 40
  private static let mostChangesSummed = 3

  /// The gravest changes, on one line.
  package var summary: String { headlines.joined(separator: "; ") }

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

extension Change {
  /// The lowest is told first.
  fileprivate var rank: (knockOn: Int, line: Int, mildness: Int, summary: String) {
    (kind == .position ? 1 : 0, line ?? 0, -kind.gravity, summary)
  }
}

extension Snapshot.Source {
  /// The languages in which the screen reader may have spoken. It borrows English words where it has no others.
  fileprivate func languages(of lines: [StoredLine]) -> Set<String> {
    let verbalizer = composer.verbalizer
    let byScript = lines.map { verbalizer.language(of: RichText($0.text)) }
    return Set(["en", verbalizer.defaultLanguage] + byScript + (screen?.stops.compactMap(\.node.language) ?? []))
  }

  fileprivate func facts(ofLine index: Int, heardAs line: StoredLine) -> TreeFacts? {
    guard let screen, let step = steps[index] else { return nil }
    return TreeFacts(at: step, on: screen, heardAs: line.text, in: line.style ?? composer.style(on: screen.platform))
  }
}
