import Phrasing
import ScreenReader
import Support
import TreeFormats
import UITree
import Wire

/// A screen: its wireframe, and its transcript with the findings in place.
struct ScreenSection {
  let subject: Page.Subject
  let dump: Dump

  private var screen: Screen { dump.screen }

  func render(_ clips: inout Clips) -> (title: String?, summary: String, body: HTML) {
    let voice = subject.options.voice
    let findings = Dictionary(grouping: subject.findings, by: \.stop)
    let passages = Dictionary(grouping: subject.options.composer.inFirstStyle.read(screen), by: \.step.stop)
    let rows = screen.stops.indices.map { index -> HTML in
      let descriptions = passages[index, default: []].map(\.description)
      let playbacks = descriptions.flatMap { description in
        [Playback(utterance: description.utterance, voice: voice)]
          + (description.hint.map { [Playback(utterance: $0, voice: voice.saying(.hint))] } ?? [])
      }
      let number = index + 1
      let button = clips.button(String(number), named: "Play stop \(number)", playing: playbacks)
      return """
        <li data-stop="\(number)">\(button)<div>
        \(descriptions.map(\.markup))\(findings[index]?.markup())</div></li>
        """
    }
    let wireframe = Wireframe(screen: screen, flagged: Set(findings.keys.compactMap(\.self)))
    let drawing = wireframe.render(
      over: dump.screenshot.map(Screenshot.init(base64JPEG:)) ?? Screenshot(beside: subject.file))
    let body: HTML = """
      \(findings[nil]?.markup())
      <div class="screen">\(drawing)<ol class="speech">\(rows)</ol></div>
      """
    return (screen.title?.shown, screen.stops.count.counting("stop"), body)
  }
}

extension Description {
  fileprivate var markup: HTML {
    let hintMarkup: HTML? = hint.map { #"<p class="quiet" dir="auto">Hint: \#($0.text)</p>"# }
    return "<p dir=\"auto\">\(utterance.text)</p>\(utterance.spokenMarkup)\n\(hintMarkup)"
  }
}

extension Utterance {
  var spokenMarkup: HTML? { spoken == text ? nil : "<p class=\"quiet\" dir=\"auto\">Said as: \(spoken)</p>" }
}
