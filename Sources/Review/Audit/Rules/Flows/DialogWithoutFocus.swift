import Navigation
import Replay
import ScreenReader
import UITree

struct DialogWithoutFocus: FlowRule {
  let name = "dialog-without-focus"
  let severity = Severity.warning
  let summary = "A dialog opens, and the focus stays behind it."
  let help = "Move the focus into the dialog as it opens."
  let guideline = Guideline.focusOrder
  let cause: Cause? = .change

  private var opened = SuspectedFaults<Fault>()

  mutating func observe(_ step: Replay.Transition) { opened.observe(step, finding: fault(in: step)) }

  func faults(in flow: Replay) -> [Fault] { opened.all.filter { !$0.aftermath.hasEnteredDialog }.map(\.evidence) }

  private func fault(in step: Replay.Transition) -> Fault? {
    let (screen, focus) = (step.after.screen, step.after.node)
    guard !step.isScreenChange, let dialog = step.openedDialog, let node = screen.tree[dialog.identity]?.node else {
      return nil
    }
    // A page's banner that comes by itself, and the pop-up of a control that says so, rightly leave the focus alone.
    let isUnasked = screen.isOfLivePage && focus?.isControl != true
    guard !isUnasked, focus?.states[.expanded] != true else { return nil }
    return Fault(advice: Self.advice(for: dialog, on: screen), about: node, line: step.line)
  }

  static func advice(for dialog: Group, on screen: Screen) -> String {
    "\(screen.name(ofDialog: dialog)) opens and the focus stays behind it; move the focus into it"
  }
}

extension Replay.Transition {
  var openedDialog: Group? {
    guard changesTree, let before, !before.screen.stops.isEmpty, case let dialogs = after.screen.dialogs else {
      return nil
    }
    return dialogs.count > before.screen.dialogs.count ? dialogs.last : nil
  }
}
