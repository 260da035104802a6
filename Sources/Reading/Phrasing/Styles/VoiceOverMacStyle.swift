import Navigation
import UITree

/// VoiceOver on macOS, in Safari. The value comes first and the role last, and a container is a stop at each edge.
///
/// Every recording is from a11ysupport.io.
struct VoiceOverMacStyle: Arrangement {
  let extraSteps: ExtraSteps = [.captions, .edges]
  let countsChoices = true

  /// 10.15 and 13.0: an alert's or a status's name comes first and a log's not at all. Only new nodes are said, so text
  /// that takes the place of other text is a removal and an addition.
  let liveHabits = LiveHabits(name: .before, saysWholeLine: false, replacement: [.additions], speaksByRegion: true)

  /// `[NAME] [required] ROLE [SIZE]`
  func entrance(to group: Group) -> [Part] {
    guard !isSilent(group) else { return [] }
    return Parts.of { parts in
      parts.add(group.name)
      parts.add(.required, if: group.isRequired)
      parts.add(.invalid, if: group.isInvalid)
      parts.add(group.roleWord)
      parts.add(group.size, if: group.isTable)
      // 10.15: a description list counts its terms, although its parts count each other.
      parts.add(items: group.itemsOrTerms)
      parts.add(.level, count: group.isNestedList ? group.listDepth : nil)
    }
  }

  /// 10.15: a table's name is not said again.
  func exit(from group: Group) -> [Part] {
    guard !isSilent(group) else { return [] }
    let name = Parts.of { $0.add(group.name, if: !group.isTable && !group.isList) }
    return [.framed(.end, name + group.roleWord)]
  }

  /// `[ROW] [HEADERS] ELEMENT [POSITION] [COLUMN]`
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let table = element.enclosingTable
    if let row = element.table.row, row > 1 { parts.add([.counted(.rowOfTotal, row, of: table?.rowCount)]) }
    parts.add(headers: element.table.headers)
    parts.add(itself(element))
    parts.add(element.position ?? element.opened.last(where: \.isMinor)?.position)
    if let column = element.table.column { parts.add([.counted(.columnOfTotal, column, of: table?.columnCount)]) }
    return parts.all
  }

  /// 11.6: by Tab the containers follow the control. A dialog is not among them.
  func focus(on element: Element) -> [Part] {
    Parts.of { parts in
      parts.add(itself(element))
      parts.add(element.position, if: element.isChoice)
      for group in element.entered.reversed() where group.term != .dialog { parts.add(entrance(to: group)) }
    }
  }

  func hint(for element: Element) -> [Part] { Parts.of { $0.add(element.otherDescription) } }

  func change(from old: Element, to new: Element) -> [Part] {
    // 10.15: what was done comes first, and then the element without its state.
    if new.term == .checkbox, old.checkState != new.checkState {
      return [.term(new.checkState == .notChecked ? .uncheck : .check)] + new.label + role(of: new)
    }
    if new.term == .button, new.isRenamed(since: old) { return [.term(.press)] + new.label + role(of: new) }
    // 12.2: any other new state has the whole element said.
    return new.newStates(since: old).isEmpty ? new.news(since: old) : focus(on: new)
  }

  /// `[VALUE] [contents selected] NAME [PLACEHOLDER] [STATES] ROLE`. Links and headings have their roles first.
  private func itself(_ element: Element) -> [Part] {
    var parts = Parts()
    let leadsWithRole = element.term == .link
    let isTextArea = element.roles[.textArea]
    if element.term != .summary { parts.addHeading(of: element.node) }
    parts.add(states(of: element) + role(of: element), if: leadsWithRole)
    parts.add(.image, if: element.states[.wrapsImage])
    parts.add(element.content, if: element.holdsValue && !isTextArea)
    parts.add(.contentsSelected, if: element.takesText && !isTextArea && element.node.value != nil)
    parts.add(element.label)
    parts.add(element.ariaDescription)
    parts.add(element.placeholder, if: element.node.value == nil)
    parts.add(states(of: element) + role(of: element), if: !leadsWithRole)
    parts.add(element.content, if: isTextArea || element.term == nil)
    parts.add(.itemLevel, count: element.node.level)
    return parts.all
  }

  /// 12.2: a summary is followed by the group that `<details>` is.
  private func role(of element: Element) -> [Part] {
    element.roleWord(element.term) + (element.term == .summary ? [.term(.group)] : [])
  }

  /// No recording has an error message read.
  private func states(of element: Element) -> [Part] {
    var parts = Parts()
    parts.add([.required: .required, .invalid: .invalid, .disabled: .dimmed, .readOnly: .readOnly], in: element.states)
    parts.addCurrentAndSort(in: element.states)
    parts.add(element.switchState)
    // 15.5: a radio button or a toggle is "selected", and says nothing when it is off.
    let isChosenRadio = element.term == .radio && element.checkState == .checked
    parts.add(.selected, if: isChosenRadio || element.states.containsAny(of: [.selected, .pressed]))
    parts.add(element.checkState, if: element.term != .radio)
    parts.add(element.popup)
    // 10.15: a combo box names its list, and does not say that it is collapsed.
    parts.add(.listBoxPopup, if: element.isComboBox && element.term != .select)
    parts.add(.menuPopup, if: element.term == .editableComboBox)
    parts.add(.expanded, if: element.states[.expanded])
    parts.add(.collapsed, if: element.states[.collapsed] && !element.isComboBox)
    return parts.all
  }

  private func isSilent(_ group: Group) -> Bool {
    let isNamelessForm = group.term == .form && group.name == nil
    return group.isAnonymous || isNamelessForm || group.isMerePart
  }
}
