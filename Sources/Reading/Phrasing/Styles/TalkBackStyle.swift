import Support
import UITree

/// State, name, role. This follows TalkBack's source, not a device.
struct TalkBackStyle: Arrangement {
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let traits = element.traits
    parts.addEntry(of: element)
    parts.add(.selected, if: traits[.selected])
    parts.add(element.switchState)
    parts.add(element.checkState)
    parts.add([.pressed: .pressed, .expanded: .expanded, .collapsed: .collapsed, .isEditing: .editing], in: traits)
    // A field says what is in it first, a password its name.
    let holdsInput = element.node.isField || traits[.adjustable]
    let saysValueFirst = holdsInput && element.node.value != nil && !traits[.secureTextField]
    parts.add(.secureTextField, if: traits[.secureTextField] && element.node.label == nil)
    parts.add(saysValueFirst ? element.value + element.label : element.label + element.value)
    let isNameless = element.node.label == nil && element.value.isEmpty
    let needsName = (element.node.isControl || traits[.image]) && !element.node.isField
    parts.add(.unlabelled, if: isNameless && needsName)
    parts.add(role(for: traits))
    parts.addCurrentAndSort(in: traits)
    parts.add(element.details)
    parts.add([.required: .required, .readOnly: .readOnly, .notEnabled: .dimmed], in: traits)
    parts.add(.invalid, if: traits[.invalid] && element.node.error == nil)
    parts.addHeading(of: element.node)
    parts.add(headers: element.table.rowHeaders + element.table.columnHeaders)
    parts.add(place: element.table)
    parts.add(element.position)
    parts.add(.list, if: element.entered.contains { $0.kind == .list })
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    var parts = Parts()
    let traits = element.traits
    parts.add(element.node.hint)
    guard !traits[.notEnabled] else { return parts.all }
    if traits.containsAny(of: [.switchButton, .checkbox, .radio]) {
      parts.add(.toggleHint)
    } else if element.node.isField {
      parts.add(.editHint, if: !traits[.isEditing])
    } else if traits.containsAny(of: [.comboBox, .adjustable]) {
      parts.add(traits[.comboBox] ? .changeHint : .adjustHint)
    } else {
      parts.add(.activateHint, if: traits.subtracting([.longClickable]).containsAny(of: .controls))
    }
    parts.add(.longPressHint, if: traits[.longClickable] && !element.node.isField)
    parts.add(.actionsHint, if: element.node.hasActions)
    return parts.all
  }

  /// An element has one role at most.
  private func role(for traits: Traits) -> ReaderTerm? {
    let roles: KeyValuePairs<Trait, ReaderTerm> = [
      .switchButton: .switchButton, .checkbox: .checkbox, .radio: .radio, .tabBarItem: .tab,
      .textEntry: .textField, .searchField: .textField, .comboBox: .comboBox,
      .adjustable: .adjustable, .progress: .progress, .menuItem: .menuItem, .link: .link, .button: .button,
      .backButton: .button, .toggleButton: .button, .image: .image,
    ]
    return roles.first { traits[$0.key] }?.value
  }
}
