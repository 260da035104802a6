import Support
import UITree

struct HiddenControl: ScreenRule {
  let name = "hidden-control"
  let severity = Severity.warning
  let summary = "A control is hidden from the screen reader."

  func faults(on screen: AuditedScreen) -> [Fault] {
    var faults: [Fault] = []
    func visit(_ node: Node, isHidden: Bool) {
      guard node.isControl, isHidden || node.isHidden else {
        // An element that offers actions stands in for the controls that it hides.
        guard node.actions.isEmpty, node.representation.isEmpty, !node.isControl else { return }
        for child in node.children { visit(child, isHidden: isHidden || (node.isHidden && screen.screen.modal == nil)) }
        return
      }
      let name = node.label.map { "\"\($0.shown)\"" } ?? "a control"
      faults.append(
        Fault(advice: "\(name) is never heard, since it is hidden; show it, or offer it as an action", id: node.id))
    }
    visit(screen.screen.tree.root, isHidden: false)
    return faults
  }
}
