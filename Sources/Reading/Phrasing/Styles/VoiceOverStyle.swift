import Navigation
import SpokenText
import Support
import UITree

/// VoiceOver in a native iOS app: label, value, traits, position.
///
/// This follows AccessibilitySnapshot's model of it, but where flutter-a11y-techniques' recordings of iOS 27 differ.
struct VoiceOverStyle: Arrangement {
  /// Each has a word that takes the place of "button", or has none at all.
  private static let kindsOfButton: Roles = [
    .keyboardKey, .switch, .toggleButton, .tab, .backButton, .checkbox, .radio, .combobox, .menuitem,
  ]

  func description(of element: Element) -> [Part] {
    var parts = Parts()
    parts.addEntry(of: element)
    parts.add(.selected, if: element.states[.selected])
    parts.add(headers: element.table.rowHeaders + columnHeaders(of: element))
    parts.add(element.label)
    parts.add(place: element.table)
    parts.add(element.value)
    parts.add(element.hintAsOnlyText)
    addTraits(of: element, to: &parts)
    parts.addCurrentAndSort(in: element.states)
    parts.add(element.details)
    parts.add(element.position)
    parts.add(edge(at: element))
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    let node = element.node
    let offersSomething = node.isControl || node.hasActions || !node.content.isEmpty
    guard node.hint != nil || offersSomething else { return [] }
    var parts = Parts()
    let hintIsBody = element.hintAsOnlyText != nil
    // 27: a hint that is only the label again is dropped.
    if let hint = node.hint { parts.add(hint, if: !hintIsBody && hint.caselessKey != node.label?.caselessKey) }
    if !element.states[.disabled] {
      let isField = element.roles[.textbox]
      parts.add(.toggleHint, if: element.roles.containsAny(of: [.switch, .toggleButton]))
      parts.add(.editHint, if: isField && !element.states[.editing] && !element.states[.readOnly])
      let isSpellChecked = isField && !element.isSecure && (element.states[.editing] || element.roles[.textArea])
      parts.add(.misspelledHint, if: isSpellChecked)
      parts.add(.adjustHint, if: element.roles[.adjustable] && !element.roles[.switch] && !hintIsBody)
    }
    parts.add(.actionsHint, if: node.hasActions)
    parts.add(.contentHint, if: node.content.contains { !$0.isImportant })
    return parts.all
  }

  func label(of element: Element, words: (ReaderTerm) -> String) -> RichText? {
    guard let label = element.node.label else { return nil }
    // "Back, back button" would say it twice.
    if element.roles[.backButton], RichText(words(.back)).words.map(\.caselessKey).contains(label.caselessKey) {
      return nil
    }
    // 27: a button's label loses a last "button".
    return isPlainButton(element) ? label.dropping(lastWords: words(.button)) ?? label : label
  }

  private func addTraits(of element: Element, to parts: inout Parts) {
    parts.add(.dimmed, if: element.states[.disabled])
    parts.add(.button, if: isPlainButton(element))
    parts.add(.backButton, if: element.roles[.backButton])
    // 27: UIKit's toggle button is a "switch button" too.
    parts.add(.switchButton, if: (element.roles[.switch] && element.roles[.button]) || element.roles[.toggleButton])
    parts.add(element.switchState)
    parts.add(.tab, if: element.roles[.tab])
    parts.add(element.isSecure ? .secureTextField : .textField, if: element.roles[.textbox])
    parts.add(.editing, if: element.states[.editing] && element.roles[.textbox])
    parts.addHeading(of: element.node)
    parts.add(
      [
        .link: .link, .adjustable: .adjustable, .image: .image, .searchbox: .searchField, .checkbox: .checkbox,
        .radio: .radio, .combobox: .comboBox, .menuitem: .menuItem, .progressbar: .progress,
      ], in: element.roles)
    parts.add(element.checkState, if: element.checkState != .notChecked)
    parts.add(
      [
        .pressed: .pressed, .expanded: .expanded, .collapsed: .collapsed, .readOnly: .readOnly, .required: .required,
        .invalid: .invalid,
      ], in: element.states)
  }

  private func isPlainButton(_ element: Element) -> Bool {
    let isOnlyClickable =
      element.roles.intersection(.elements) == [.clickable] && !element.states.containsAny(of: .lasting.union(.silent))
    return (element.roles[.button] || isOnlyClickable) && !element.roles.containsAny(of: Self.kindsOfButton)
  }

  /// The term for the start or the end of the outermost list or landmark, if this is its first or last stop.
  private func edge(at element: Element) -> ReaderTerm? {
    guard let outermost = element.inside.first(where: { $0.kind == .list || $0.isLandmark }) else { return nil }
    let isOutermost = { (group: Group) in group.identity == outermost.identity }
    if element.opened.contains(where: isOutermost) { return outermost.isLandmark ? .landmarkStart : .listStart }
    if element.closed.contains(where: isOutermost) { return outermost.isLandmark ? .landmarkEnd : .listEnd }
    return nil
  }

  /// On a row's first cell, the header directly above it is skipped.
  private func columnHeaders(of element: Element) -> [Node] {
    guard let row = element.table.row, element.node.cell?.column == 1 else { return element.table.columnHeaders }
    return element.table.columnHeaders.filter { $0.cell?.row != row - 1 }
  }
}
