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
    let descriptions = subject.options.composer.describe(Array(screen.stops.indices), in: screen)
    let rows = descriptions.enumerated().map { index, description -> HTML in
      let (utterance, hint) = (description.utterance, description.hint)
      let playbacks =
        [Playback(utterance: utterance, voice: voice)]
        + (hint.map { [Playback(utterance: $0, voice: voice.saying(.hint))] } ?? [])
      let number = index + 1
      let button = clips.button(String(number), named: "Play stop \(number)", playing: playbacks)
      let hintMarkup: HTML? = hint.map { #"<p class="quiet" dir="auto">Hint: \#($0.text)</p>"# }
      return """
        <li data-stop="\(number)">\(button)<div>
        <p dir="auto">\(utterance.text)</p>\(utterance.spokenMarkup)
        \(hintMarkup)\(findings[index]?.markup())</div></li>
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

extension Utterance {
  var spokenMarkup: HTML? { spoken == text ? nil : "<p class=\"quiet\" dir=\"auto\">Said as: \(spoken)</p>" }
}
