import Navigation
import Support
import UITree

struct VagueLabel: StopRule {
  let name = "vague-label"
  let severity = Severity.warning
  let summary = "A label makes sense only beside the text around it."
  let help = "Name where it leads, or what it acts on."
  let guideline = Guideline.linkPurpose
  let cause: Cause? = .label

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard !stop.node.isField, stop.node.isControl || stop.node.origin.entry != nil, let label = stop.bareLabel,
      context.words.vague.contains(label)
    else { return nil }
    // In a catalogue, one word such as "Details" is as often a title.
    guard stop.needsGoodLabel || label.contains(" ") || context.words.gestures.contains(label) else { return nil }
    // A link to a part of the page is named after that part.
    guard !stop.node.roles[.tab], !(stop.node.states[.samePage] && !label.contains(" ")) else { return nil }
    return "in a list of links or controls this says nothing; name where it leads, as in \"Learn more about delivery\""
  }
}
