import Navigation
import UITree

struct UnnamedDialog: ScreenRule {
  let name = "unnamed-dialog"
  let severity = Severity.warning
  let summary = "A dialog has no name."
  let help = "Name it after its heading or its question."
  let guideline = Guideline.nameRoleValue

  func faults(in context: AuditContext) -> [Fault] {
    let screen = context.screen
    // A phone's reader says a dialog's first text as its title.
    guard screen.platform != .ios, screen.platform != .android else { return [] }
    return screen.dialogs.filter { $0.label == nil && ($0.kind != .alert || $0.role == .alertdialog) }.compactMap {
      dialog in
      guard let node = screen.tree[dialog.identity]?.node, node.brokenReferences.isEmpty else { return nil }
      let isOnWeb = screen.platform == .web
      guard isOnWeb || !screen.stops[dialog.stops].contains(where: \.node.isHeading) else { return nil }
      let remedy = isOnWeb ? "name its heading in aria-labelledby" : "give it a label"
      let advice = "\(screen.name(ofDialog: dialog)) has no name, so a listener hears only that there is one; \(remedy)"
      return Fault(advice: advice, about: node)
    }
  }
}
