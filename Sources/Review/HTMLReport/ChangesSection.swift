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
        return "<li>\(side("Added", line, number: number, showing: "<ins>\(line)</ins>"))</li>"
      case .removed(let line, let number):
        return "<li>\(side("Removed", line, number: number, showing: "<del>\(line)</del>"))</li>"
      case .moved(let line, let origin, let number):
        return
          "<li>\(side("Moved", line, number: number, showing: "\(line) <span class=\"quiet\">from line \(origin) to \(number)</span>"))</li>"
      case .reworded(let old, let new, let number):
        let runs = Difference.runs(from: old, to: new)
        let before = runs.map {
          ("\($0.kept)\($0.removed.isEmpty ? nil : "<del>\($0.removed)</del>" as HTML?)" as HTML).markup
        }
        let after = runs.map {
          ("\($0.kept)\($0.added.isEmpty ? nil : "<ins>\($0.added)</ins>" as HTML?)" as HTML).markup
        }
        return """
          <li>\(side("Before", old, number: number, showing: HTML(stringLiteral: before.joined())))
          \(side("After", new, number: number, showing: HTML(stringLiteral: after.joined())))</li>
          """
      }
    }
    return "<h3>Changed since the snapshot</h3><ul class=\"changes\">\(rows)</ul>"
  }
}
