import Support
import UITree

struct HiddenControl: ScreenRule {
  let name = "hidden-control"
  let severity = Severity.warning
  let summary = "A control is hidden from the screen reader."
  let help = "Show it to the screen reader, or take it out of the Tab order."

  func faults(in context: AuditContext) -> [Fault] {
    var faults: [Fault] = []
    func visit(_ view: NodeView, isHidden: Bool) {
      let node = view.node
      guard node.isControl else {
        // Its actions stand in for its controls.
        guard node.actions.isEmpty else { return }
        // What is behind a modal is rightly hidden.
        let hidesChildren = isHidden || (node.isHidden && context.screen.modal == nil)
        view.forEachChild { visit($0, isHidden: hidesChildren) }
        return
      }
      // A dump of a page does not tell whether the Tab key comes to what is hidden.
      let mayBeOutOfTabOrder = node.flow != nil && node.origin.selector == nil
      guard isHidden || node.isHidden, !mayBeOutOfTabOrder else { return }
      let name = node.label.map { "\"\($0.shown)\"" } ?? "a control"
      faults.append(
        Fault(advice: "\(name) is never heard, since it is hidden; show it, or offer it as an action", about: node))
    }
    visit(context.screen.tree.root, isHidden: false)
    return faults
  }
}
