import Support
import UITree

struct HiddenControl: ScreenRule {
  let name = "hidden-control"
  let severity = Severity.warning
  let summary = "A control is hidden from the screen reader."
  let help = "Show it to the screen reader, or take it out of the Tab order."
  let guideline = Guideline.nameRoleValue

  func faults(in context: AuditContext) -> [Fault] {
    var found: [(control: Node, count: Int)] = []
    func visit(_ view: NodeView, isHidden: Bool) {
      let node = view.node
      guard node.isControl else {
        // A container's actions stand in for its controls.
        guard node.actions.isEmpty else { return }
        // What is behind a modal is rightly hidden.
        let hidesChildren = isHidden || (node.isHidden && context.screen.modal == nil)
        let first = found.count
        view.forEachChild { visit($0, isHidden: hidesChildren) }
        // An app's container that hides several is one fault.
        if hidesChildren, node.flow == nil, found.count > first {
          found[first].count = found[first...].reduce(0) { $0 + $1.count }
          found.removeSubrange((first + 1)...)
        }
        return
      }
      // A dump of a page does not tell whether the Tab key comes to what is hidden.
      let mayBeOutOfTabOrder = node.flow != nil && node.origin.selector == nil
      guard isHidden || node.isHidden, !mayBeOutOfTabOrder else { return }
      found.append((node, node.itemCount ?? 1))
    }
    visit(context.screen.tree.root, isHidden: false)
    return found.map { control, count in
      let name = control.label.map { "\"\($0.shown)\"" } ?? "a control"
      let others = count > 1 ? " with \(count - 1) more" : ""
      return Fault(
        advice: "\(name) is never heard, since it is hidden\(others); show it, or offer it as an action", about: control
      )
    }
  }
}
