import Support
import UITree

struct HiddenControl: ScreenRule {
  let name = "hidden-control"
  let severity = Severity.warning
  let summary = "A control is hidden from the screen reader."
  let help = "Show it to the screen reader, or take it out of the Tab order."

  func faults(in context: AuditContext) -> [Fault] {
    var faults: [Fault] = []
    func visit(_ node: Node, isHidden: Bool) {
      guard node.isControl else {
        let standsInForItsControls = !node.actions.isEmpty || !node.standIn.isEmpty
        guard !standsInForItsControls else { return }
        // What is behind a modal is rightly hidden.
        let hidesChildren = isHidden || (node.isHidden && context.screen.modal == nil)
        for child in node.children { visit(child, isHidden: hidesChildren) }
        return
      }
      guard isHidden || node.isHidden else { return }
      let name = node.label.map { "\"\($0.shown)\"" } ?? "a control"
      faults.append(
        Fault(advice: "\(name) is never heard, since it is hidden; show it, or offer it as an action", about: node))
    }
    visit(context.screen.tree.root, isHidden: false)
    return faults
  }
}
