import UITree

/// Name, role, value, states. It says what the ARIA-AT project requires of every screen reader, and imitates none.
struct ARIAStyle: Arrangement {
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let node = element.node
    for group in element.entered where !group.isMinor && !group.isAnonymous {
      parts.add(element.name(of: group))
      parts.add(group.roleWord)
      parts.add(group.invalidAndError)
      parts.add(element.description(of: group))
    }
    parts.add(headers: element.table.headers)
    parts.add(element.label)
    parts.add(element.roleWord(element.ownRole?.term ?? role(of: element)))
    parts.addHeading(of: node)
    parts.add(element.headerTerm)
    parts.add(element.value)
    parts.add(.blank, if: element.isEmptyCell)
    parts.add(element.switchState)
    parts.add(element.checkState)
    parts.add(.notPressed, if: element.roles[.toggleButton] && !element.states.containsAny(of: [.pressed, .mixed]))
    parts.add(.hasPopup, if: element.states[.hasPopup] && !element.roles[.button])
    parts.add(
      [
        .pressed: .pressed, .selected: .selected, .expanded: .expanded, .collapsed: .collapsed, .required: .required,
        .readOnly: .readOnly, .disabled: .dimmed, .invalid: .invalid,
      ], in: element.states)
    parts.addCurrentAndSort(in: element.states)
    parts.add(element.details)
    parts.add(place: element.table)
    parts.add(element.position)
    parts.add(.itemLevel, count: node.level)
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    var parts = Parts()
    parts.add(element.node.hint)
    parts.add(.actionsHint, if: element.node.hasActions)
    return parts.all
  }

  private func role(of element: Element) -> ReaderTerm? {
    if element.roles[.button], element.states[.hasPopup] { return .menuButton }
    let term = element.generalTerm
    return term == .textArea ? .textField : term
  }
}
