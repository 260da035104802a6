import Navigation
import Replay
import UITree

struct StrandedFocus: FlowRule {
  let name = "stranded-focus"
  let severity = Severity.error
  let summary = "The focus is left on an element that is gone or behind a modal."
  let help = "Move the focus to an element that is there."
  let guideline = Guideline.focusOrder
  let cause: Cause? = .change

  private var history = TargetHistory()
  private var found: [Fault] = []
  /// Set when a `tree` or an `update` removes the focused element. Dropped if the very next event sets the focus.
  private var suspected: Fault?
  /// False if the listener moved the focus, or if it is on the first stop by default.
  private var isFocusFromApp = false

  mutating func observe(_ step: Replay.Transition) {
    if let fault = suspected.take(), !step.setsFocus { found.append(fault) }
    guard let event = step.event else { return }
    switch event {
    case .tree, .update: suspected = step.setsFocus ? nil : silentLoss(in: step)
    default: break
    }
    if step.setsFocus { isFocusFromApp = (event.target ?? event.focusAfterUpdate) != nil }
    if case .move = event { isFocusFromApp = false }
    if step.setsFocus, let target = event.target, isGone(target, from: event.screen ?? step.after.screen) {
      let advice =
        "nothing is heard, since the focus is sent to an element that is gone or behind a modal; choose one that is there"
      found.append(Fault(advice: advice, id: target.id, line: step.line))
    }
    if step.newScreen != nil { history.add(step.after.screen) }
  }

  func faults(in flow: Replay) -> [Fault] { found + [suspected].compactMap(\.self) }

  /// A `tree` says nothing, so the listener is not told.
  private func silentLoss(in step: Replay.Transition) -> Fault? {
    guard let before = step.before, let stop = before.stop,
      step.after.screen.counterpart(of: stop, in: before.screen) == nil
    else { return nil }
    // A page that is closed leaves nothing to move to.
    if before.screen.isOfLivePage, case .tree = step.event, step.after.screen.stops.isEmpty { return nil }
    if case .update = step.event, step.after.screen.place(of: before.screen.stops[stop]) != nil { return nil }
    // On a page, what the listener is merely reading may come and go.
    guard isFocusFromApp || !before.screen.isOfLivePage else { return nil }
    let node = before.screen.stops[stop].node
    if let dialog = step.openedDialog {
      let advice = DialogWithoutFocus.advice(for: dialog, on: step.after.screen)
      return Fault(advice: advice, about: node, heard: node.label?.shown, line: step.line)
    }
    let closesDialog = before.isInDialog && !step.after.isInDialog
    let remedy =
      closesDialog
      ? "bring the focus back to what opened the dialog"
      : before.screen.isOfLivePage ? "move the focus to what follows" : "send layoutChanged with a target"
    let advice = "the focused element is gone and the listener is not told; \(remedy)"
    return Fault(advice: advice, about: node, heard: node.label?.shown, line: step.line)
  }

  private func isGone(_ target: Target, from screen: Screen) -> Bool {
    screen.matches(for: target).isEmpty && (screen.hides(target) || history.contains(target))
  }
}

extension Replay.Transition {
  fileprivate var setsFocus: Bool {
    switch event {
    case .focus, .focusNode, .screenChanged, .layoutChanged(_, _, target: .some): true
    default: event?.focusAfterUpdate != nil
    }
  }
}
