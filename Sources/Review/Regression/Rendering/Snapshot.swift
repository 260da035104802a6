import Documents
import Phrasing
import ScreenReader
import Support
import UITree

/// What a listener would hear, as plain text made for a code review. docs/regression.md gives the format.
package struct Snapshot: Equatable, Sendable {
  struct Line {
    enum Field: String {
      case spoken, hint
      case spokenHint = "hint spoken"

      var prefix: String { rawValue + ": " }
    }

    /// Only where a snapshot holds several.
    var style: Style?
    var kind: SpeechKind?
    var text: String
    var spoken: String
    var hint: Utterance?
    var outcome: String?
    /// Where on a screen it is said. That is not stored.
    var step: Step?

    var rendered: String {
      let fields = [
        (kind?.prefix, text), (Field.spoken.prefix, spoken == text ? nil : spoken), (Field.hint.prefix, hint?.text),
        (Field.spokenHint.prefix, hint?.spoken == hint?.text ? nil : hint?.spoken), (nil, outcome),
      ]
      let shown = fields.compactMap { name, value in value.map { (name ?? "") + Self.escaped($0) } }
      return (style.map { [$0.name] + shown } ?? shown).joined(separator: StoredLine.separator)
    }

    /// Space at either end is not heard, and an editor would strip it.
    private static func escaped(_ text: String) -> String {
      let visible = text.revealingInvisibles
      let escaped = visible.utf8.contains(UInt8(ascii: "|")) ? visible.replacing("|", with: "\\|") : visible
      return escaped.trimmed.isEmpty ? "(silence)" : escaped.trimmed
    }
  }

  /// What a fresh one was made from, which helps to explain how it differs from an old one.
  struct Source {
    let composer: Composer
    /// A flow has none.
    let screen: Screen?
    /// For each line.
    let steps: [Step?]
  }

  package static let fileExtension: String = "spoken"
  package static let heading: String = "utter snapshot "

  /// Without the line that gives the version.
  package let lines: [String]
  /// Where each is in the file, which may have blank ones too.
  private let lineNumbers: [Int]
  /// One that was read from a file has none.
  let source: Source?

  package var text: String { ([Self.heading + String(JSON.formatVersion)] + lines).joined(separator: "\n") + "\n" }

  init(_ lines: [Line], by composer: Composer, of screen: Screen?) {
    self.lines = lines.map(\.rendered)
    let firstAfterVersion = 2
    lineNumbers = lines.indices.map { firstAfterVersion + $0 }
    source = Source(composer: composer, screen: screen, steps: lines.map(\.step))
  }

  package init(file: String) throws {
    let all = try Files.readText(file).split(separator: .lineFeed, omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self).trimmed }
    let filled = all.indices.filter { !all[$0].isEmpty }
    guard let first = filled.first.map({ all[$0] }), first.hasPrefix(Self.heading) else {
      let remedy = "resolve any merge conflict in it, or delete it and run check with --update"
      throw Diagnostic("this is not a snapshot", remedy: remedy, file: file, line: 1)
    }
    try reading(file) { try JSON(.number(String(first.dropFirst(Self.heading.count))), line: 1).requireFormatVersion() }
    lines = filled.dropFirst().map { all[$0] }
    lineNumbers = filled.dropFirst().map { $0 + 1 }
    source = nil
  }

  /// Where `check` keeps the snapshot of an input with this path.
  static func path(for input: String) -> String { input + "." + fileExtension }

  /// It names none unless it holds several.
  var styles: [Style] {
    let named = Style.allCases.filter { style in lines.contains { $0.hasPrefix(style.name + StoredLine.separator) } }
    return named.count > 1 ? named : []
  }

  var storedLines: [StoredLine] {
    let isStyled = !styles.isEmpty
    return zip(lines, lineNumbers).map { StoredLine($0, number: $1, isStyled: isStyled) }
  }

  package static func == (left: Snapshot, right: Snapshot) -> Bool { left.lines == right.lines }
}

extension Snapshot.Line {
  init(title: Utterance) { self.init(kind: .title, text: title.text, spoken: title.spoken) }

  init(_ passage: Passage) {
    let (utterance, hint) = (passage.description.utterance, passage.description.hint)
    self.init(style: passage.style, text: utterance.text, spoken: utterance.spoken, hint: hint, step: passage.step)
  }

  init(_ report: UtteranceReport, in style: Style?) {
    self.init(style: style, kind: report.kind, text: report.text, spoken: report.spoken, outcome: report.outcome)
  }
}
