import Support
import UITree

struct MissingLabel: StopRule {
  let name = "missing-label"
  let severity = Severity.error
  let summary = "A control has no label."

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // A search field's role is name enough, and a placeholder has a rule of its own.
    guard node.isControl, node.label == nil, node.placeholder == nil,
      !node.traits.containsAny(of: [.searchField, .backButton])
    else { return nil }
    // The iOS tools report a placeholder as the value.
    if node.isField, node.value != nil, context.screen.platform == .ios { return nil }
    return "nothing says what this control is for; give it a label that names its purpose"
  }
}
