import Navigation
import UITree

struct AdjustableWithoutValue: StopRule {
  let name = "adjustable-without-value"
  let severity = Severity.warning
  let summary = "An adjustable element has no value."
  let help = "Give it a value, and update that on each step."
  let guideline = Guideline.nameRoleValue

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    // Android's and Playwright's dumps leave out the values that are there.
    guard stop.node.roles[.adjustable], stop.node.value == nil, [nil, .ios].contains(context.screen.platform)
    else {
      return nil
    }
    return "the listener cannot hear what they are changing; give it a value, and update that on each step"
  }
}
