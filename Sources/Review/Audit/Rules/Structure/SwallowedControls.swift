import Navigation
import Support
import UITree

struct SwallowedControls: StopRule {
  let name = "swallowed-controls"
  let severity = Severity.error
  let summary = "A combined element covers controls that then cannot be reached."
  let help = "Add an action for each control, or do not combine them."
  let guideline = Guideline.keyboard

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    // A page's nested controls are the Tab key's to reach.
    guard stop.node.flow == nil, !stop.node.hasActions, stop.node.grouping != nil || stop.node.isControl else {
      return nil
    }
    let covered = context.screen.source(of: stop).children.reduce(0) { $0 + controls(in: $1) }
    // Activating the element works one control, and adjusting it a stepper's two.
    let reachable = if stop.node.roles[.adjustable] { 2 } else if stop.node.isControl { 1 } else { 0 }
    guard covered > reachable else { return nil }
    return
      "it covers \(covered.counting("control")) and offers no actions; add an action for each, or do not combine them"
  }

  private func controls(in view: NodeView) -> Int {
    guard !view.node.isHidden else { return 0 }
    return view.node.isControl ? 1 : view.children.reduce(0) { $0 + controls(in: $1) }
  }
}
