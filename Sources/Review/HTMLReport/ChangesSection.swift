import Regression
import ScreenReader
import SpokenText

/// How a screen or a flow differs from its snapshot: before and after, both playable.
struct ChangesSection {
  let subject: Page.Subject
  let difference: Difference

  func render(_ clips: inout Clips) -> HTML {
    let rows = difference.changes.map { change -> HTML in
      func side(_ name: String, _ line: StoredLine?, showing text: HTML) -> HTML? {
        guard let line else { return nil }
        let words = RichText(spans: [RichText.Span(StoredLine.words(in: line.spoken), sayAs: .verbatim)])
        let playback = Playback(utterance: subject.options.composer.utterance(words), voice: subject.options.voice)
        let button = clips.button(name, named: "\(name), line \(line.number)", playing: [playback])
        return "<div>\(button)<p dir=\"auto\">\(text)</p></div>"
      }
      let edit = change.edits.first
      return """
        <li><p>\(change.headline)</p>\(side("Before", edit?.before, showing: "\(edit?.before?.text ?? "")"))
        \(side("After", edit?.after, showing: "\(edit?.after?.text ?? "")"))</li>
        """
    }
    return "<h3>Changed since the snapshot</h3><ul class=\"changes\">\(rows)</ul>"
  }
}
