import Navigation
import Replay
import ScreenReader
import SpokenText
import Support
import UITree

struct SilencedAlert: FlowRule {
  let name = "silenced-alert"
  let severity = Severity.error
  let summary = "A message is written behind a modal dialog, and is never heard."
  let help = "Put the live region inside the dialog."
  let guideline = Guideline.statusMessages

  private var found: [Fault] = []
  private var reported: Set<String> = []

  mutating func observe(_ step: Replay.Transition) {
    guard case .liveRegionChanged(_, let region, _, .hidden) = step.event, let text = region.message,
      reported.insert(text).inserted
    else { return }
    let screen = step.after.screen
    let cover = screen.dialogs.last.map(screen.name(ofDialog:))
    let advice =
      "\"\(text)\" is never heard, since its live region is "
      + (cover.map { "behind \($0); give the dialog a region of its own" } ?? "inert or aria-hidden; move it elsewhere")
    let isUrgent = region.stops.contains { $0.node.live == .assertive }
    found.append(Fault(advice: advice, text: text, line: step.line, isSure: isUrgent && cover != nil))
  }

  func faults(in flow: Replay) -> [Fault] { found }
}

extension Screen {
  private static let longestMessageQuoted = 200

  /// The words of a live region's tree.
  var message: String? {
    RichText(joining: stops.compactMap(\.node.label))?.shown.clipped(toBytes: Self.longestMessageQuoted)
  }
}
