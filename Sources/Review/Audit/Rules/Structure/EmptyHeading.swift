import Navigation
import UITree

struct EmptyHeading: StopRule {
  let name = "empty-heading"
  let severity = Severity.warning
  let summary = "A heading has no words."
  let help = "Give it words, or do not make it a heading."
  let guideline = Guideline.headingsAndLabels

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // A control with no label has a rule of its own.
    guard node.isHeading, !node.isControl, node.label == nil, node.value == nil else { return nil }
    return "a listener who moves by heading lands on nothing; give it words, or make it no heading"
  }
}
