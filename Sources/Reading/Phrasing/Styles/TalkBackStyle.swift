import Support
import UITree

/// TalkBack in a native Android app: state, name, role.
///
/// This follows its source, but where flutter-a11y-techniques' recordings of TalkBack 17 differ.
struct TalkBackStyle: Arrangement {
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    parts.addEntry(of: element, namingLists: false)
    parts.add(.selected, if: element.states[.selected])
    parts.add(element.switchState)
    // 17: a box whose node is only partly checked is "not checked".
    let hasOwnState = element.states[.stateInWords]
    if !hasOwnState { parts.add(element.checkState == .mixed ? .notChecked : element.checkState) }
    parts.add(
      [.pressed: .pressed, .expanded: .expanded, .collapsed: .collapsed, .editing: .editing], in: element.states)
    // A field says what is in it first, a password its name.
    let holdsInput = element.node.isField || element.roles[.adjustable]
    let saysValueFirst = (holdsInput || hasOwnState) && element.node.value != nil && !element.isSecure
    parts.add(.secureTextField, if: element.isSecure && element.node.label == nil)
    parts.add(saysValueFirst ? element.value + element.label : element.label + element.value)
    let isNameless = element.node.label == nil && (element.value.isEmpty || hasOwnState)
    // 17: a button without a name is only "button".
    let isButtonOrField = element.node.isField || role(of: element) == .button
    let needsName = element.roles[.image] || (element.node.isControl && !isButtonOrField)
    parts.add(.unlabelled, if: isNameless && needsName)
    if let own = element.node.roleDescription { parts.add(own) } else { parts.add(role(of: element)) }
    parts.addCurrentAndSort(in: element.states)
    parts.add(element.details)
    parts.add([.required: .required, .readOnly: .readOnly, .disabled: .dimmed], in: element.states)
    parts.add(.invalid, if: element.states[.invalid] && element.node.error == nil)
    parts.addHeading(of: element.node)
    parts.add(headers: element.table.headers)
    parts.add(place: element.table)
    parts.add(element.position)
    parts.add(listEdges(at: element))
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    var parts = Parts()
    parts.add(element.node.hint)
    guard !element.states[.disabled] else { return parts.all }
    if element.roles.containsAny(of: [.switch, .checkbox, .radio]) {
      parts.add(.toggleHint)
    } else if element.node.isField {
      parts.add(.editHint, if: !element.states[.editing])
    } else if element.roles.containsAny(of: [.combobox, .adjustable]) {
      parts.add(element.roles[.combobox] ? .changeHint : .adjustHint)
    } else {
      parts.add(.activateHint, if: element.roles.subtracting([.longClickable]).containsAny(of: .controls))
    }
    parts.add(.longPressHint, if: element.roles[.longClickable] && !element.node.isField)
    parts.add(.actionsHint, if: element.node.hasActions)
    return parts.all
  }

  /// 17: a list's name follows the word, and its size is said only if its items know their places.
  private func listEdges(at element: Element) -> [Part] {
    Parts.of { parts in
      if let left = element.left.last(where: { $0.kind == .list }) {
        parts.add(.outOfList)
        parts.add(left.name)
      }
      let entered = element.entered.filter { $0.kind == .list }
      parts.add(.list, if: !entered.isEmpty)
      for list in entered { parts.add(element.name(of: list)) }
      parts.add(items: entered.last?.itemCount)
    }
  }

  /// An element has one role at most.
  private func role(of element: Element) -> ReaderTerm? {
    let terms: KeyValuePairs<Role, ReaderTerm> = [
      .switch: .switchButton, .checkbox: .checkbox, .radio: .radio, .tab: .tab, .textbox: .textField,
      .searchbox: .textField, .combobox: .comboBox, .adjustable: .adjustable, .progressbar: .progress,
      .menuitem: .menuItem, .link: .link, .button: .button, .backButton: .button, .toggleButton: .button,
      .image: .image,
    ]
    return terms.first { element.roles[$0.key] }?.value
  }
}
