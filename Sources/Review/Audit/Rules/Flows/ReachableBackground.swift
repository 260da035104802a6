import Navigation
import Replay
import ScreenReader
import UITree

struct ReachableBackground: FlowRule {
  let name = "reachable-background"
  let severity = Severity.warning
  let summary = "What is behind a dialog can still be reached."
  let help = "Make the dialog modal, and keep the focus inside it."
  let guideline = Guideline.focusOrder
  let cause: Cause? = .change

  private var found: [Fault] = []
  private var reported: Set<NodeID> = []

  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault] {
    let screen = context.screen
    // A page's dialog may be meant to stand beside its content. Its alert dialog never is.
    let dialog = screen.dialogs.last { screen.platform != .web || $0.role == .alertdialog }
    guard isWhole, screen.modal == nil, let dialog, dialog.stops.count < screen.stops.count,
      screen.stops[dialog.stops].contains(where: \.node.isControl), let node = screen.tree[dialog.identity]?.node
    else { return [] }
    let remedy = screen.platform == .web ? "give it aria-modal=true, or open it with showModal()" : "make it modal"
    let advice = "a listener can wander out of \(screen.name(ofDialog: dialog)) into what it covers; \(remedy)"
    return [Fault(advice: advice, about: node)]
  }

  /// `aria-modal` hides the background from a reader's cursor, and not from the Tab key.
  mutating func observe(_ step: Replay.Transition) {
    let screen = step.after.screen
    guard let target = step.event?.focusAfterUpdate, screen.modal != nil, step.before?.screen.modal != nil,
      screen.hides(target), let behind = screen.node(namedBy: target), let dialog = screen.dialogs.last,
      !behind.lineage.contains(where: { $0.identity == dialog.identity }), reported.insert(dialog.identity).inserted
    else { return }
    let advice = "the focus leaves \(screen.name(ofDialog: dialog)) for what it covers; make the background inert"
    found.append(Fault(advice: advice, about: behind.node, line: step.line))
  }

  func faults(in flow: Replay) -> [Fault] { found }
}
