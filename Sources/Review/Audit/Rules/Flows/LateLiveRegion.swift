import Navigation
import Replay
import ScreenReader
import UITree

struct LateLiveRegion: FlowRule {
  let name = "late-live-region"
  let severity = Severity.warning
  let summary = "A live region is added together with its text."
  let help = "Have the region on the page first, and then write into it."
  let guideline = Guideline.statusMessages

  private var found: [Fault] = []
  private var reported: Set<String> = []
  /// Whether the listener has been taken somewhere since they last acted. A region there is part of what they came to.
  private var hasArrived = false

  mutating func observe(_ step: Replay.Transition) {
    switch step.event {
    case .wait, .key: hasArrived = false
    case .liveRegionChanged(_, let region, _, .inserted):
      // Browsers announce an alert however it comes.
      guard !hasArrived, !region.tree.root.includesNode(where: { $0.roles[.alert] }), let text = region.message,
        reported.insert(text.filter(\.isLetter)).inserted
      else { return }
      let advice =
        "\"\(text)\" comes with its live region, and most readers then say nothing; have the empty region there first"
      found.append(Fault(advice: advice, text: text, line: step.line))
    default: hasArrived = hasArrived || step.isScreenChange || step.openedDialog != nil
    }
  }

  func faults(in flow: Replay) -> [Fault] { found }
}
