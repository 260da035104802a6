import Navigation
import Replay
import ScreenReader
import UITree

struct UnannouncedState: FlowRule {
  let name = "unannounced-state"
  let severity = Severity.warning
  let summary = "The focused control changes its state, and nothing is said."
  let help = "Tell the screen reader of the change."
  let guideline = Guideline.nameRoleValue
  let cause: Cause? = .change

  private static let states: States = [.selected, .checked, .mixed, .pressed, .expanded, .collapsed, .invalid]

  private var changes = SuspectedFaults<Fault>()

  mutating func observe(_ step: Replay.Transition) { changes.observe(step, finding: fault(in: step)) }

  func faults(in flow: Replay) -> [Fault] { changes.unspoken(in: flow) }

  private func fault(in step: Replay.Transition) -> Fault? {
    // A browser tells of every such change by itself.
    guard let before = step.before, let stop = before.stop, !before.screen.isOfLivePage, !step.isScreenChange,
      let now = step.after.screen.counterpart(of: stop, in: before.screen)
    else { return nil }
    let (old, new) = (before.screen.stops[stop].node, step.after.screen.stops[now].node)
    let hasNewValue = !new.isField && old.value?.key != new.value?.key
    let hasNewState = old.states.intersection(Self.states) != new.states.intersection(Self.states)
    guard new.isControl, !new.states[.updatesFrequently], hasNewValue || hasNewState else { return nil }
    let advice = "its state changes under the focus and nothing is said; send valueChanged or layoutChanged"
    return Fault(advice: advice, about: new, heard: new.label?.shown, line: step.line)
  }
}
