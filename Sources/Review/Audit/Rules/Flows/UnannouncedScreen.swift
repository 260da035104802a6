import Navigation
import Replay
import ScreenReader
import SpokenText
import UITree

struct UnannouncedScreen: FlowRule {
  let name = "unannounced-screen"
  let severity = Severity.warning
  let summary = "A new screen takes the place of the old, and nothing is said."
  let help = "Announce the screen, or move the focus to its heading."
  let guideline = Guideline.voiceOver
  let cause: Cause? = .change

  private static let fewestStops = 3

  private var changes = SuspectedFaults<Fault>()

  mutating func observe(_ step: Replay.Transition) { changes.observe(step, finding: fault(in: step)) }

  func faults(in flow: Replay) -> [Fault] { changes.unspoken(in: flow) }

  private func fault(in step: Replay.Transition) -> Fault? {
    guard step.changesTree, !step.isScreenChange, let old = step.before?.screen, !old.stops.isEmpty,
      case let new = step.after.screen,
      old.dialogs.count == new.dialogs.count
    else { return nil }
    // A list that is filtered or scrolled has other rows too, so it takes another title to make another screen.
    guard let title = new.name, let former = old.name, title.filter(\.isLetter) != former.filter(\.isLetter) else {
      return nil
    }
    let (earlier, later) = (old.wording, new.wording)
    let needed = max(1, min(Self.fewestStops, earlier.count / 2, later.count / 2))
    guard earlier.subtracting(later).count >= needed, later.subtracting(earlier).count >= needed else { return nil }
    let remedy = new.isOfLivePage ? "move the focus to its heading" : "send screenChanged"
    return Fault(advice: "the screen becomes \"\(title)\" and nothing is said; \(remedy)", text: title, line: step.line)
  }
}

extension Screen {
  /// A page that changes its route often keeps its title, so its main heading comes first.
  fileprivate var name: String? {
    let heading = stops.first { $0.node.isHeading && ($0.node.headingLevel ?? 1) == 1 }?.node.label
    return (platform == .web ? heading ?? title : title ?? heading)?.shown
  }
}
