import Navigation
import SpokenText
import UITree

/// NVDA on Chrome and Edge. The down arrow says the role before the name, and Tab the name before the role.
///
/// No tree tells where lines break, so each element is a line, as it is with NVDA's "screen layout" off.
struct NVDAStyle: Arrangement {
  let extraSteps: ExtraSteps = .captions
  let countsChoices = true

  /// 2021.1 and 2022.3, a11ysupport.io: a region's name follows its text, a removal is never said, and text that
  /// takes the place of other text is no addition.
  let liveHabits = LiveHabits(
    name: .after, nameOfLog: .after, saysWholeLine: true, removals: .unsaid, speaksByRegion: true)

  /// `[EXITS] [ENTRIES] [CELL] ROLE [STATES] NAME`, and for a field `[NAME] ROLE [STATES] [VALUE]`.
  func description(of element: Element) -> [Part] {
    var parts = Parts()
    parts.add(.outOf, around: [.term(.caption)], if: element.hasLeftCaptionOfTable)
    for group in element.left { parts.add(exitByArrow(from: group)) }
    for group in element.entered { parts.add(entryByArrow(to: group, at: element)) }
    parts.add(place(of: element))
    // 2021.1, a11ysupport.io: a summary is a button first, and then the heading that is in it.
    if element.term != .summary { parts.addHeading(of: element.node) }
    // 2021.2, a11ysupport.io: a label is read where it stands, and the field does not say it again.
    parts.add(element.labelUnlessCaptioned, if: element.holdsValue)
    parts.add(role(of: element) + states(of: element))
    if element.term == .summary { parts.addHeading(of: element.node) }
    parts.add(element.ariaDescription)
    parts.add(.image, if: element.states[.wrapsImage])
    parts.add(element.holdsValue ? element.valueOrBullets : element.label)
    parts.add(element.value, if: element.term == nil)
    return parts.all
  }

  /// `[ENTRIES] NAME ROLE [VALUE] [STATES] [DESCRIPTION] [CELL] [PLACEHOLDER] [CONTENT] [POSITION]`
  func focus(on element: Element) -> [Part] {
    var parts = Parts()
    for group in element.entered { parts.add(entryByTab(to: group, at: element)) }
    parts.add(element.label)
    parts.add(.image, if: element.states[.wrapsImage])
    parts.add(role(of: element))
    parts.add(element.value, if: !element.takesText && element.isValueSaid)
    parts.add(states(of: element))
    parts.addHeading(of: element.node)
    parts.add(element.node.hint)
    parts.add(element.headerTerm)
    parts.add(place(of: element))
    parts.add(content(of: element), if: element.takesText)
    parts.add(element.position, if: element.isChoice)
    parts.add(.itemLevel, count: element.node.level)
    return parts.all
  }

  /// 2021.1, a11ysupport.io: a button's new name is said, unless only the text inside it changed.
  func change(from old: Element, to new: Element) -> [Part] {
    new.news(since: old, withName: !new.isButtonNamedByItsText)
  }

  private func role(of element: Element) -> [Part] {
    // 2023.2, a11ysupport.io: a button that opens a dialog is no menu button.
    let isMenuButton = element.term == .button && element.popup != nil && element.popup != .dialogPopup
    if isMenuButton { return element.roleWord(.menuButton) }
    return element.roleWord(element.termTellingLinks)
  }

  private func states(of element: Element) -> [Part] {
    var parts = Parts()
    parts.add([.disabled: .dimmed, .selected: .selected], in: element.states)
    parts.add(.notSelected, if: element.states[.selectable] && !element.states[.selected])
    // 2025.1, a11ysupport.io: a mixed toggle is "not pressed, half checked".
    parts.add(element.pressedState)
    parts.add(element.switchState)
    parts.add(element.checkState)
    parts.add([.readOnly: .readOnly, .expanded: .expanded, .collapsed: .collapsed], in: element.states)
    parts.add(element.popup)
    parts.add([.required: .required, .invalid: .invalid], in: element.states)
    parts.add(.autocomplete, if: element.states[.autocomplete])
    parts.add(.multiLine, if: element.roles[.textArea])
    parts.add(.editable, if: element.states[.editable])
    parts.addCurrentAndSort(in: element.states)
    parts.add(.hasDetails, if: element.states[.hasDetails])
    parts.add(element.details)
    return parts.all
  }

  /// 2025.3, a11ysupport.io: Tab selects the text of a field of one line.
  private func content(of element: Element) -> [Part] {
    guard element.node.value != nil else { return element.placeholder + [.term(.blank)] }
    return (element.roles[.textArea] ? [] : [.term(.selected)]) + element.contentOrBullets
  }

  /// 2026.1, a11y-witness: each header comes before its coordinate, and only what has changed is said.
  private func place(of element: Element) -> [Part] {
    Parts.of { parts in
      parts.add(headers: element.table.rowHeaders)
      parts.add(.row, count: element.table.row)
      parts.add(headers: element.table.columnHeaders)
      parts.add(.column, count: element.table.column)
    }
  }

  private func entryByArrow(to group: Group, at element: Element) -> [Part] {
    guard group.isTable else { return entry(to: group, named: element.name(of: group)) }
    // 2026.1, a11y-witness: a table is named by its caption alone.
    return [.term(.table)] + group.size + (element.kind.isAtGroup && group.caption != nil ? [.term(.caption)] : [])
  }

  private func entryByTab(to group: Group, at element: Element) -> [Part] {
    // 2026.1, a11y-witness, has a form without a name by arrow. 2025.3, a11ysupport.io, does not by Tab.
    guard group.term != .form || group.name != nil else { return [] }
    return entry(to: group, named: group.name) + Parts.of { $0.add(element.description(of: group)) }
  }

  private func entry(to group: Group, named name: RichText?) -> [Part] {
    guard !isSilent(group) else { return [] }
    return Parts.of { parts in
      parts.add(name)
      parts.add(group.roleWord)
      parts.add(.required, if: group.isRequired)
      parts.add(group.refusal)
      parts.add(items: group.itemCount)
    }
  }

  /// 2026.1, a11y-witness: nothing is said on leaving a landmark.
  private func exitByArrow(from group: Group) -> [Part] {
    let hasExit = group.isList || group.isTable || [.group, .radioGroup, .log, .region, .note].contains(group.term)
    guard hasExit, !isSilent(group) else { return [] }
    return [.framed(.outOf, [.term(group.term == .note ? .region : group.term)])]
  }

  /// 2021.1, a11ysupport.io: these go unsaid, as an article does in 2026.1, a11y-witness.
  private func isSilent(_ group: Group) -> Bool {
    let silent: [ReaderTerm] = [.alert, .status, .tooltip, .figure, .article]
    let needsName = [.group, .log, .note].contains(group.term)
    return silent.contains(group.term) || group.isMerePart || (needsName && group.isUndescribed)
  }
}
