import Regression
import ScreenReader
import SpokenText
import Support

/// How a screen or a flow differs from its snapshot: before and after, both playable.
struct ChangesView {
  private static let mostChanges = 200
  private static let mostLinesOfOne = 20

  let changes: [Change]
  let reader: Reader

  func markup(clips: inout Clips) -> HTML? {
    guard !changes.isEmpty else { return nil }
    let items = changes.gravest(Self.mostChanges).enumerated().map { index, change -> HTML in
      let edits = change.editsOfFirstStyle
      let sides = edits.prefix(Self.mostLinesOfOne).enumerated().map {
        markup(for: $1, of: change, number: edits.count > 1 ? "\(index + 1).\($0 + 1)" : "\(index + 1)", clips: &clips)
      }
      guard edits.count > 1 else { return "<li><h3>\(change.headline)</h3>\(sides)</li>" }
      return """
        <li><h3>\(change.headline)</h3><details><summary>The \(edits.count) lines of change \(index + 1)</summary>
        \(sides)\(Self.remainder(of: edits.count, after: sides.count))</details></li>
        """
    }
    return """
      <section class="card"><h2>What changed since the snapshot</h2><ol class="changes">\(items)</ol>
      \(Self.remainder(of: changes.count, after: items.count))</section>
      """
  }

  private func markup(for edit: Change.Edit, of change: Change, number: String, clips: inout Clips) -> HTML {
    let runs = WordRun.runs(from: edit.before.map(change.field) ?? "", to: edit.after.map(change.field) ?? "")
    func side(_ name: String, _ line: StoredLine?, marking own: (WordRun) -> HTML?) -> HTML? {
      guard let line else { return nil }
      let words = StoredLine.words(in: change.isInHint ? line.spokenHint ?? "" : line.spoken)
      let utterance = reader.options.composer.utterance(
        RichText(spans: [RichText.Span(words, sayAs: .verbatim)]), language: line.language)
      let playbacks = words.isEmpty ? [] : [Playback(utterance: utterance, voice: reader.options.voice)]
      let button = clips.button(name, named: "\(name) change \(number)", playing: playbacks, by: reader)
      let text = HTML(joining: runs.map { "\($0.kept)\(own($0))" })
      let outcome: HTML? = change.kind == .outcome ? #" <span class="quiet">(\#(line.outcome ?? ""))</span>"# : nil
      return #"<div>\#(button)<p dir="auto">\#(text)\#(outcome)</p></div>"#
    }
    let before = side("Before", edit.before) { $0.removed.isEmpty ? nil : "<del>\($0.removed)</del>" }
    let after = side("After", edit.after) { $0.added.isEmpty ? nil : "<ins>\($0.added)</ins>" }
    return #"<div class="sides">\#(before)\#(after)</div>"#
  }

  private static func remainder(of count: Int, after shown: Int) -> HTML? {
    count > shown ? #"<p class="quiet">utter check --json gives the other \#(count - shown).</p>"# : nil
  }
}
