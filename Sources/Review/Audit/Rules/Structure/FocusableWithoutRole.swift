import Navigation
import UITree

struct FocusableWithoutRole: StopRule {
  let name = "focusable-without-role"
  let severity = Severity.warning
  let summary = "The Tab key stops on something that does not say what it is."
  let help = "Give it a role, or take it out of the Tab order."
  let guideline = Guideline.nameRoleValue

  /// A longer text is taken for one that has the focus so that it can be scrolled.
  private static let longestLabelOfControl = 80

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    guard node.states[.focusable], !node.isControl, !node.isHeading, node.roleDescription == nil,
      (node.label?.characterCount ?? 0) <= Self.longestLabelOfControl
    else { return nil }
    let focusable = context.screen.source(of: stop).lineage.first { $0.node.states[.focusable] }
    guard focusable?.node.states[.scrollable] != true else { return nil }
    return "nothing says that it can be used; make it a button or a link, or remove its tabindex"
  }
}
