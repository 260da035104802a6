import Regression
import ScreenReader
import SpokenText

/// How a screen or a flow differs from its snapshot: before and after, both playable.
struct ChangesSection {
  let subject: Page.Subject
  let difference: Difference

  func render(_ clips: inout Clips) -> HTML {
    func side(_ name: String, _ line: String, number: Int, showing text: HTML) -> HTML {
      let words = RichText(spans: [RichText.Span(Snapshot.spokenWords(in: line), sayAs: .verbatim)])
      let playback = Playback(utterance: subject.options.composer.utterance(words), voice: subject.options.voice)
      let button = clips.button(name, named: "\(name), line \(number)", playing: [playback])
      return "<div>\(button)<p dir=\"auto\">\(text)</p></div>"
    }
    let rows = difference.changes.map { change -> HTML in
      switch change {
      case .added(let line, let number):
        return "<li>\(side("Added", line, number: number, showing: Self.inserted(line)))</li>"
      case .removed(let line, let number):
        return "<li>\(side("Removed", line, number: number, showing: Self.deleted(line)))</li>"
      case .moved(let line, let origin, let number):
        let text: HTML = #"\#(line) <span class="quiet">from line \#(origin) to \#(number)</span>"#
        return "<li>\(side("Moved", line, number: number, showing: text))</li>"
      case .reworded(let old, let new, let number):
        let runs = Difference.runs(from: old, to: new)
        let before = HTML(joining: runs.map { "\($0.kept)\(Self.deleted($0.removed))" })
        let after = HTML(joining: runs.map { "\($0.kept)\(Self.inserted($0.added))" })
        return """
          <li>\(side("Before", old, number: number, showing: before))
          \(side("After", new, number: number, showing: after))</li>
          """
      }
    }
    return "<h3>Changed since the snapshot</h3><ul class=\"changes\">\(rows)</ul>"
  }

  private static func inserted(_ text: String) -> HTML { text.isEmpty ? "" : "<ins>\(text)</ins>" }
  private static func deleted(_ text: String) -> HTML { text.isEmpty ? "" : "<del>\(text)</del>" }
}
