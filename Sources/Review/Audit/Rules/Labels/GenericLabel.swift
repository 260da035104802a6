import Navigation
import Support
import UITree

struct GenericLabel: StopRule {
  let name = "generic-label"
  let severity = Severity.error
  let summary = "A label names a kind of thing, such as Button or Icon."
  let help = "Say what it does or shows. Its role is said anyway."

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard stop.node.isControl || stop.node.roles[.image], let label = stop.bareLabel else { return nil }
    let unnumbered = String(label.reversed().drop { $0.isNumber || $0 == " " }.reversed())
    guard context.words.generic.contains(unnumbered) else { return nil }
    return "the label could be anything's; say what this does or shows"
  }
}
