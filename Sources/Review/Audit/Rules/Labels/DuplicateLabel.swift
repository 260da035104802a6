import Navigation
import SpokenText
import Support
import TreeFormats
import UITree

struct DuplicateLabel: ScreenRule {
  let name = "duplicate-label"
  let severity = Severity.warning
  let summary = "Several controls sound the same."
  let help = "Add to each what it acts on."
  let guideline = Guideline.headingsAndLabels
  let cause: Cause? = .label

  func faults(in context: AuditContext) -> [Fault] {
    let stops = context.screen.stops
    let controls = stops.indices.filter { index in
      let node = stops[index].node
      let isKnownByPlace = node.cell != nil || node.roles[.keyboardKey]
      return node.isControl && !isKnownByPlace && stops[index].bareLabel?.isEmpty == false
    }
    // A named container, a value or a different role is enough to tell two apart.
    let alike = Dictionary(grouping: controls) { index in
      let (node, container) = (stops[index].node, context.screen.groups(around: index).last { $0.label != nil })
      let role = node.traits.subtracting(.changing).members.map(\.name).joined()
      let value = node.roles[.switch] ? nil : node.value
      return [RichText(nonBlank: stops[index].bareLabel), value, container?.label, RichText(role)].map { $0?.key }
    }
    let leadToOnePlace = { (same: [Int]) in
      let addresses = Set(same.map { stops[$0].node.origin.address })
      return addresses.count == 1 && addresses.isDisjoint(with: [nil, "", "#"])
    }
    return alike.values.filter { $0.count > 1 && !leadToOnePlace($0) }.map { same in
      let advice = "\(same.count) controls have this label; add what each acts on, as in \"Delete groceries\""
      return Fault(advice: advice, stop: same.first)
    }
  }
}
