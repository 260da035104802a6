import UITree

/// Name, role, value, states. It says what the ARIA-AT project requires of every screen reader, and imitates none.
struct ARIAStyle: Arrangement {
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let (node, traits) = (element.node, element.traits)
    for group in element.entered where !group.isMinor && !group.isAnonymous {
      parts.add(element.name(of: group))
      parts.add(group.roleWord)
      parts.add(element.description(of: group))
    }
    parts.add(headers: element.table.headers)
    parts.add(element.label)
    parts.add(element.roleWord(element.ownRole?.term ?? role(for: traits)))
    parts.addHeading(of: node)
    parts.add(element.headerTerm)
    parts.add(element.value)
    parts.add(element.switchState)
    parts.add(element.checkState)
    parts.add(.notPressed, if: traits[.toggleButton] && !traits.containsAny(of: [.pressed, .mixed]))
    parts.add(.hasPopup, if: traits[.hasPopup] && !traits[.button])
    parts.add(
      [
        .pressed: .pressed, .selected: .selected, .expanded: .expanded, .collapsed: .collapsed, .required: .required,
        .readOnly: .readOnly, .notEnabled: .dimmed, .invalid: .invalid,
      ], in: traits)
    parts.addCurrentAndSort(in: traits)
    parts.add(element.details)
    parts.add(place: element.table)
    parts.add(element.position)
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    var parts = Parts()
    parts.add(element.node.hint)
    parts.add(.actionsHint, if: element.node.hasActions)
    return parts.all
  }

  private func role(for traits: Traits) -> ReaderTerm? {
    if traits[.button], traits[.hasPopup] { return .menuButton }
    let term = traits.roleTerm
    return term == .textArea ? .textField : term
  }
}
