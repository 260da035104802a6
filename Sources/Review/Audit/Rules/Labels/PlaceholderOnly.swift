import Navigation
import UITree

struct PlaceholderOnly: StopRule {
  let name = "placeholder-only"
  let severity = Severity.warning
  let summary = "A field has a placeholder and no label."
  let help = "Add a label, since a placeholder goes once the field has text."
  let guideline = Guideline.labelsOrInstructions
  let cause: Cause? = .label

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // TalkBack goes on saying a field's hint once there is text in it.
    guard node.isField, node.label == nil, context.mayHavePlaceholder(node), !node.roles[.searchbox],
      context.screen.platform != .android
    else { return nil }
    return "once there is text in this field, nothing says what it is for; give it a label"
  }
}
