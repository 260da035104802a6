import Support
import UITree

/// Label, value, traits, position. This follows AccessibilitySnapshot's model of VoiceOver, not a device.
struct VoiceOverStyle: Arrangement {
  /// Each has a word that takes the place of "button", or has none at all.
  private static let kindsOfButton: Traits = [
    .keyboardKey, .switchButton, .tabBarItem, .backButton, .checkbox, .radio, .comboBox, .menuItem,
  ]

  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let traits = element.traits
    parts.addEntry(of: element)
    parts.add(.selected, if: traits[.selected])
    parts.add(headers: element.table.rowHeaders + columnHeaders(of: element))
    parts.add(traits[.backButton] && isBack(element) ? [] : element.label)
    parts.add(place: element.table)
    parts.add(element.value)
    parts.add(hintIsBody(element) ? element.node.hint : nil)
    if !traits.isEmpty || element.node.isHeading { addTraits(of: element, to: &parts) }
    parts.addCurrentAndSort(in: traits)
    parts.add(element.details)
    parts.add(element.position)
    parts.add(element.edge)
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    let (node, traits) = (element.node, element.traits)
    let offersSomething = node.isControl || node.hasActions || !node.content.isEmpty
    guard node.hint != nil || offersSomething else { return [] }
    var parts = Parts()
    parts.add(hintIsBody(element) ? nil : node.hint)
    if !traits[.notEnabled] {
      let isField = traits[.textEntry]
      parts.add(.toggleHint, if: traits[.switchButton])
      parts.add(.editHint, if: isField && !traits[.isEditing] && !traits[.readOnly])
      let isSpellChecked = isField && !traits[.secureTextField] && traits.containsAny(of: [.isEditing, .textArea])
      parts.add(.misspelledHint, if: isSpellChecked)
      parts.add(.adjustHint, if: traits[.adjustable] && !traits[.switchButton] && !hintIsBody(element))
    }
    parts.add(.actionsHint, if: node.hasActions)
    parts.add(.contentHint, if: node.content.contains { !$0.isImportant })
    return parts.all
  }

  private func addTraits(of element: Element, to parts: inout Parts) {
    let traits = element.traits
    let isOnlyClickable = traits.subtracting(.states) == [.clickable]
    let isButton = traits.containsAny(of: [.button, .toggleButton]) || isOnlyClickable
    parts.add(.dimmed, if: traits[.notEnabled])
    parts.add(.button, if: isButton && !traits.containsAny(of: Self.kindsOfButton))
    parts.add(.backButton, if: traits[.backButton])
    parts.add(.switchButton, if: traits[.switchButton] && traits[.button])
    parts.add(element.switchState)
    parts.add(.tab, if: traits[.tabBarItem])
    parts.add(traits[.secureTextField] ? .secureTextField : .textField, if: traits[.textEntry])
    parts.add(.editing, if: traits[.isEditing] && traits[.textEntry])
    parts.addHeading(of: element.node)
    parts.add(
      [
        .link: .link, .adjustable: .adjustable, .image: .image, .searchField: .searchField, .checkbox: .checkbox,
        .radio: .radio, .comboBox: .comboBox, .menuItem: .menuItem, .progress: .progress,
      ], in: traits)
    parts.add(element.checkState, if: element.checkState != .notChecked)
    parts.add(
      [
        .pressed: .pressed, .expanded: .expanded, .collapsed: .collapsed, .readOnly: .readOnly, .required: .required,
        .invalid: .invalid,
      ], in: traits)
  }

  /// With nothing else to say, the hint is said at once.
  private func hintIsBody(_ element: Element) -> Bool {
    let node = element.node
    return node.hint != nil && node.label == nil && element.value.isEmpty && !element.traits[.selected]
  }

  /// "Back, back button" would say it twice.
  private func isBack(_ element: Element) -> Bool {
    ["back", "返回", "zurück", "retour", "atrás", "戻る"].contains(element.node.label?.shown.lowercased())
  }

  /// On a row's first cell, the header directly above it is skipped.
  private func columnHeaders(of element: Element) -> [Node] {
    guard let row = element.table.row, element.node.cell?.column == 1 else { return element.table.columnHeaders }
    return element.table.columnHeaders.filter { $0.cell?.row != row - 1 }
  }
}
