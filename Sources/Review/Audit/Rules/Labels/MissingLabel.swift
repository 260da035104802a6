import Navigation
import Support
import UITree

struct MissingLabel: StopRule {
  let name = "missing-label"
  let severity = Severity.error
  let summary = "A control has no label."
  let help = "Give it a label that names its purpose."
  let guideline = Guideline.nameRoleValue
  let cause: Cause? = .label

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // A search field's role is name enough, and a placeholder has a rule of its own.
    guard node.isControl, node.label == nil, !context.mayHavePlaceholder(node),
      !node.roles.containsAny(of: [.searchbox, .backButton])
    else { return nil }
    // TalkBack says a filled field's text in place of its description, so a dump does not show whether it has one.
    if context.screen.platform == .android, node.isField, node.value != nil { return nil }
    // A page control's value, "Page 1 of 2", says what it is.
    if node.roles[.adjustable], node.value?.shown.contains(where: \.isLetter) == true { return nil }
    return "nothing says what this control is for; give it a label that names its purpose"
  }

  /// An Android dump does not show `labelFor`, which names fields and switches, nor always a field's hint.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    let isButton = stop.node.roles[.button] && !stop.node.roles[.switch]
    return context.screen.platform != .android || isButton
  }
}
