import Navigation
import Replay
import ScreenReader
import UITree

struct FocusNotRestored: FlowRule {
  let name = "focus-not-restored"
  let severity = Severity.warning
  let summary = "A dialog closes, and the focus does not go back."
  let help = "Move the focus to the control that opened the dialog."
  let guideline = Guideline.focusOrder
  let cause: Cause? = .change

  /// What had the focus as each of the open dialogs appeared.
  private var openers: [Node?] = []
  private var closed = SuspectedFaults<Node>()

  mutating func observe(_ step: Replay.Transition) { closed.observe(step, finding: opener(ofDialogClosedBy: step)) }

  func faults(in flow: Replay) -> [Fault] {
    closed.all.compactMap { opener, aftermath in
      // An app may rightly go on to something else, such as the row that the dialog has added.
      let hasMovedOn = aftermath.hasTarget && !aftermath.isAtTop
      guard !hasMovedOn, aftermath.focus?.isSameElement(as: opener) != true else { return nil }
      let name = opener.label.map { "\"\($0.shown)\"" } ?? "what opened it"
      let advice = "the dialog closes and the listener has lost their place; move the focus back to \(name)"
      return Fault(advice: advice, about: opener, line: aftermath.line)
    }
  }

  /// `nil` unless the opener is still there to go back to.
  private mutating func opener(ofDialogClosedBy step: Replay.Transition) -> Node? {
    guard step.changesTree, let before = step.before else { return nil }
    if step.openedDialog != nil {
      openers.append(before.stop == 0 && before.node?.isControl != true ? nil : before.node)
    }
    guard before.screen.dialogs.count > step.after.screen.dialogs.count, case let opener?? = openers.popLast() else {
      return nil
    }
    let isAnotherScreen = step.isScreenChange && step.after.screen.isOfLivePage
    return !isAnotherScreen && step.after.screen.stops.contains { $0.node.isSameElement(as: opener) } ? opener : nil
  }
}

extension Node {
  fileprivate func isSameElement(as other: Node) -> Bool {
    id == nil || other.id == nil ? label?.key == other.label?.key && kind == other.kind : id == other.id
  }
}
