import Support
import UITree

struct SwallowedControls: StopRule {
  let name = "swallowed-controls"
  let severity = Severity.error
  let summary = "A combined element covers controls that then cannot be reached."

  func advice(for stop: Stop, on screen: AuditedScreen) -> String? {
    guard !stop.node.hasActions, stop.node.grouping != nil || stop.node.isControl else { return nil }
    let covered = screen.screen.source(of: stop).children.reduce(0) { $0 + controls(in: $1) }
    // Activating the element works one control, and adjusting it a stepper's two.
    let reachable = stop.node.traits[.adjustable] ? 2 : stop.node.isControl ? 1 : 0
    guard covered > reachable else { return nil }
    return
      "it covers \(covered.counting("control")) and offers no actions; add an action for each, or do not combine them"
  }

  private func controls(in node: Node) -> Int {
    node.isHidden ? 0 : node.isControl ? 1 : node.children.reduce(0) { $0 + controls(in: $1) }
  }
}
