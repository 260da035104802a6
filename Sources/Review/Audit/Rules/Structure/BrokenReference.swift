import Navigation
import UITree

struct BrokenReference: ScreenRule {
  let name = "broken-reference"
  let severity = Severity.warning
  let summary = "An element refers to an id that does not exist."
  let help = "Correct the id, or take the attribute away."
  let guideline = Guideline.infoAndRelationships
  let cause: Cause? = .reference

  private static let losses = [
    "aria-activedescendant": "its chosen item is never said",
    "aria-labelledby": "its name is not the one that was meant",
    "aria-describedby": "its description is never said", "aria-errormessage": "its error is never said",
  ]

  func faults(in context: AuditContext) -> [Fault] {
    let screen = context.screen
    var faults: [Fault] = []
    func add(_ node: Node, at stop: Int?) {
      for reference in node.brokenReferences {
        guard let loss = Self.losses[String(reference.prefix { $0 != "=" })] else { continue }
        let advice = "no element has the id in \(reference), so \(loss); correct the id, or take the attribute away"
        var fault = stop.map { Fault(advice: advice, stop: $0) } ?? Fault(advice: advice, about: node)
        // A description is often left over from a template, or comes only with an error.
        fault.isSure = !reference.hasPrefix("aria-describedby") || node.states[.invalid]
        faults.append(fault)
      }
    }
    for group in screen.groups { screen.tree[group.identity].map { add($0.node, at: nil) } }
    // A control with no name at all has a rule of its own.
    for (index, stop) in screen.stops.enumerated() where stop.node.label != nil { add(stop.node, at: index) }
    return faults
  }
}
