import Navigation
import UITree

/// JAWS on Chrome. The down arrow stops at each edge of a container, and Tab names the containers before the control.
///
/// Every recording is from a11ysupport.io.
struct JAWSStyle: Arrangement {
  let extraSteps: ExtraSteps = [.captions, .edges]
  let countsChoices = true

  /// 2020 to 2023: an alert's or a status's name comes first and a log's not at all, a removal is called one, and text
  /// that takes the place of other text is an addition too.
  let liveHabits = LiveHabits(
    name: .before, saysWholeLine: true, replacement: .usual, removals: .saidAsRemoved, speaksByRegion: true)

  func entrance(to group: Group) -> [Part] {
    guard !isSilent(group) else { return [] }
    var parts = Parts()
    if isGroup(group) {
      parts.add(.start, around: group.roleWord)
      parts.add(group.name)
    } else if group.isTable {
      // 2021: a table's name is not said by arrow.
      parts.add([.unbroken(group.roleWord + group.size)])
    } else {
      parts.add(group.name)
      parts.add([.unbroken(roleByArrow(of: group) + items(in: group))])
      parts.add(.level, count: nesting(of: group))
    }
    return parts.all
  }

  func exit(from group: Group) -> [Part] {
    guard !isSilent(group) else { return [] }
    return Parts.of { parts in
      let name = Parts.of { $0.add(group.name, if: !isGroup(group) && !group.isTable) }
      parts.add(.end, around: group.isList ? [.term(.list)] : name + roleByArrow(of: group))
      parts.add(.level, count: nesting(of: group))
    }
  }

  /// `NAME ROLE [STATES]`. A link or an image has its role first, and a field has its value in place of its name.
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    let role = element.roleWord(element.termTellingLinks)
    parts.add(heading(of: element))
    if element.term == .link || element.term == .image {
      parts.add(role)
      parts.add(.image, if: element.states[.wrapsImage])
      parts.add(element.label)
    } else if element.takesText {
      parts.add(element.labelUnlessCaptioned)
      parts.add(element.valueOrBullets)
      parts.add(role)
    } else {
      parts.add(element.labelUnlessCaptioned + role)
      parts.add(element.value, if: element.isValueSaid)
    }
    parts.add(states(of: element))
    // 2025: by arrow a slider gives its range.
    if let range = element.range {
      parts.add(.minimum, around: [.number(range.lowerBound)])
      parts.add(.maximum, around: [.number(range.upperBound)])
    }
    parts.add(element.ariaDescription)
    return parts.all
  }

  /// `[ENTRIES] [HEADERS] NAME ROLE [STATES] [VALUE] [POSITION] [DESCRIPTION]`
  func focus(on element: Element) -> [Part] {
    var parts = Parts()
    for group in element.entered where !isSilent(group) { parts.add(entryByTab(to: group, at: element)) }
    parts.add(headers: element.table.headers)
    parts.add(element.label)
    parts.add(element.roleWord(element.termTellingLinks))
    parts.add(.image, if: element.states[.wrapsImage])
    parts.add(states(of: element))
    parts.add(heading(of: element))
    parts.add(valueByTab(of: element))
    parts.add(element.headerTerm)
    parts.add(.column, count: element.table.column)
    parts.add(element.position, if: element.isChoice)
    parts.add(.itemLevel, count: element.node.level)
    parts.add(element.node.hint)
    return parts.all
  }

  /// 2021: a radio button that is chosen is said in full, and a new name is not said.
  func change(from old: Element, to new: Element) -> [Part] {
    let isChosen = new.term == .radio && old.checkState != new.checkState
    return isChosen ? focus(on: new) : new.news(since: old, withName: false)
  }

  /// 2021: a summary does not say that it holds a heading.
  private func heading(of element: Element) -> [Part] {
    element.term == .summary ? [] : Parts.of { $0.addHeading(of: element.node) }
  }

  private func states(of element: Element) -> [Part] {
    var parts = Parts()
    parts.add(element.popup)
    parts.add(element.switchState)
    // 2025: a mixed toggle is "partially checked, not pressed".
    parts.add(element.checkState)
    parts.add(element.pressedState)
    parts.add([.selected: .selected, .expanded: .expanded], in: element.states)
    // 2021: a select does not say that it is collapsed.
    parts.add(.collapsed, if: element.states[.collapsed] && element.term != .select)
    parts.add([.disabled: .dimmed, .readOnly: .readOnly, .required: .required, .invalid: .invalid], in: element.states)
    parts.addCurrentAndSort(in: element.states)
    parts.add(.hasDetails, if: element.states[.hasDetails])
    parts.add(element.details)
    return parts.all
  }

  /// 2021: a text area does not read its text.
  private func valueByTab(of element: Element) -> [Part] {
    guard element.isValueSaid else { return [] }
    guard element.node.value != nil else { return element.placeholder }
    return element.roles[.textArea] ? [.term(.containsText)] : element.contentOrBullets
  }

  private func entryByTab(to group: Group, at element: Element) -> [Part] {
    // 2025: a table without a name is not mentioned.
    guard !group.isTable || group.name != nil else { return [] }
    return Parts.of { parts in
      parts.add(group.name)
      parts.add([.unbroken(group.roleWord + items(in: group))])
      parts.add(.required, if: group.isRequired)
      parts.add(group.refusal)
      parts.add(element.description(of: group))
    }
  }

  /// 2021: a description list counts its terms.
  private func items(in group: Group) -> [Part] { Parts.of { $0.add(items: group.itemsOrTerms) } }

  /// 2021: the outermost list is not counted.
  private func nesting(of group: Group) -> Int? { group.isNestedList ? group.listDepth - 1 : nil }

  /// 2022: by Tab every landmark is a "region", and by arrow these three are not.
  private func roleByArrow(of group: Group) -> [Part] {
    guard group.roleDescription == nil else { return group.roleWord }
    switch group.term {
    case .banner: return [.term(.bannerEdge)]
    case .contentInfo: return [.term(.contentInfoEdge)]
    case .complementary: return [.term(.complementaryEdge)]
    default: return group.roleWord
    }
  }

  /// 2021: a log is called a group too.
  private func isGroup(_ group: Group) -> Bool { [.group, .radioGroup, .log].contains(group.term) }

  /// 2020 and 2021: alerts and statuses go unsaid, and so do groups and forms without a name.
  private func isSilent(_ group: Group) -> Bool {
    let needsName = isGroup(group) || group.term == .form
    let silent: [ReaderTerm] = [.alert, .status, .tooltip]
    return silent.contains(group.term) || group.isMerePart || (needsName && group.isUndescribed)
  }
}
