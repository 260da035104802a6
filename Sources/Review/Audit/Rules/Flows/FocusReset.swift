import Navigation
import Replay
import ScreenReader
import SpokenText
import UITree

struct FocusReset: FlowRule {
  let name = "focus-reset"
  let severity = Severity.warning
  let summary = "A screen is reloaded, and the focus is thrown to its top."
  let help = "Send a refresh as a layout change, and leave the focus where it is."
  let guideline = Guideline.focusOrder
  let cause: Cause? = .change

  private static let leastShareKept = 0.7

  /// The last title that an event gave.
  private var title: RichText?
  private var reloads = SuspectedFaults<Fault>()

  mutating func observe(_ step: Replay.Transition) {
    reloads.observe(step, finding: fault(in: step))
    if case .screenChanged(_, let given, _) = step.event { title = given }
  }

  func faults(in flow: Replay) -> [Fault] { reloads.all.filter(\.aftermath.isAtTop).map(\.evidence) }

  private func fault(in step: Replay.Transition) -> Fault? {
    // A browser starts every page that it loads at the top, and a listener expects that.
    guard step.changesTree, let before = step.before, let stop = before.stop, stop > 0, step.after.stop == 0,
      !before.screen.isOfLivePage
    else { return nil }
    if case .screenChanged(_, let given?, _) = step.event, given.key != (title ?? before.screen.title)?.key {
      return nil
    }
    let (old, new) = (before.screen, step.after.screen)
    guard old.title?.key == new.title?.key, old.dialogs.count == new.dialogs.count,
      new.counterpart(of: stop, in: old).map({ $0 > 0 }) == true
    else { return nil }
    let (earlier, later) = (old.wording, new.wording)
    guard Double(earlier.intersection(later).count) >= Self.leastShareKept * Double(earlier.count) else { return nil }
    // An error or other news at the top is a reason to go there.
    guard new.stops[0].node.label.map({ earlier.contains($0.shown.filter(\.isLetter)) }) != false else { return nil }
    let node = old.stops[stop].node
    let advice = "the same screen is shown again and the listener loses their place; send layoutChanged with no target"
    return Fault(advice: advice, about: node, heard: node.label?.shown, line: step.line)
  }
}
