import Documents
import Phrasing
import ScreenReader
import Support

/// What a listener would hear, as plain text made for a code review. docs/regression.md gives the format.
package struct Snapshot: Equatable, Sendable {
  struct Line {
    /// Only where a snapshot holds several.
    var style: Style?
    var kind: SpeechKind?
    var text: String
    var spoken: String
    var hint: Utterance?
    var outcome: String?

    var rendered: String {
      let fields = [
        (kind.map { "\($0.rawValue): " }, text), ("spoken: ", spoken == text ? nil : spoken), ("hint: ", hint?.text),
        ("hint spoken: ", hint?.spoken == hint?.text ? nil : hint?.spoken), (nil, outcome),
      ]
      let shown = fields.compactMap { name, value in value.map { (name ?? "") + Self.escaped($0) } }
      return (style.map { [$0.name] + shown } ?? shown).joined(separator: " | ")
    }

    /// Space at either end is not heard, and an editor would strip it.
    private static func escaped(_ text: String) -> String {
      let visible = text.revealingInvisibles
      let escaped = visible.utf8.contains(UInt8(ascii: "|")) ? visible.replacing("|", with: "\\|") : visible
      return escaped.trimmed.isEmpty ? "(silence)" : escaped.trimmed
    }
  }

  package static let fileExtension: String = "spoken"
  package static let heading: String = "utter snapshot "

  /// Without the line that gives the version.
  package let lines: [String]

  package var text: String { ([Self.heading + String(JSON.formatVersion)] + lines).joined(separator: "\n") + "\n" }

  init(_ lines: [Line]) { self.lines = lines.map(\.rendered) }

  package init(file: String) throws {
    let all = try Files.readText(file).split(separator: .lineFeed).map { String(decoding: $0, as: UTF8.self).trimmed }
    guard let first = all.first, first.hasPrefix(Self.heading) else {
      let remedy = "resolve any merge conflict in it, or delete it and run check with --update"
      throw Diagnostic("this is not a snapshot", remedy: remedy, file: file, line: 1)
    }
    try reading(file) { try JSON(.number(String(first.dropFirst(Self.heading.count))), line: 1).requireFormatVersion() }
    lines = all.dropFirst().filter { !$0.isEmpty }
  }

  /// A snapshot of one line, which says whose wording this one holds.
  var summaryOfStyles: Snapshot {
    let named = Style.allCases.filter { style in lines.contains { $0.hasPrefix(style.name + " | ") } }
    let text = named.count > 1 ? "the styles " + named.map(\.name).joined(separator: ", ") : "a single style"
    return Snapshot([Line(text: text, spoken: text)])
  }

  /// The words that a line says aloud, for playing a snapshot of which only the text is left.
  package static func spokenWords(in line: String) -> String {
    var fields = line.split(separator: " | ")
    if fields.count > 1, Style(name: String(fields[0])) != nil { fields.removeFirst() }
    let kinds = SpeechKind.names.map { $0 + ": " }
    let words = fields.first { $0.hasPrefix("spoken: ") } ?? fields.first ?? ""
    let prefix = (["spoken: "] + kinds).first(where: words.hasPrefix) ?? ""
    return words.dropFirst(prefix.count).replacing(/\\u\{\w+\}|\\[nt]/, with: " ").replacing(/\\(.)/) { $0.1 }
      .description
  }
}

extension Snapshot.Line {
  init(title: Utterance) { self.init(kind: .title, text: title.text, spoken: title.spoken) }

  init(_ passage: Passage) {
    let (utterance, hint) = (passage.description.utterance, passage.description.hint)
    self.init(style: passage.style, text: utterance.text, spoken: utterance.spoken, hint: hint)
  }

  init(_ report: UtteranceReport, in style: Style?) {
    self.init(style: style, kind: report.kind, text: report.text, spoken: report.spoken, outcome: report.outcome)
  }
}
