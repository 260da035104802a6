import Navigation
import UITree

/// TalkBack in Chrome. The state comes first, a field's name follows its role, and landmarks go unsaid.
///
/// Every recording is from a11ysupport.io.
struct TalkBackWebStyle: Arrangement {
  let extraSteps: ExtraSteps = [.captions, .markers, .wholeDates, .entrances]

  /// 8.1: an alert's or a status's name is said in place of its text. 13.5: `aria-relevant` is ignored, and a new block
  /// is said alone even in an atomic region.
  let liveBehaviour = LiveBehaviour(
    name: .inPlaceOfText, saysWholeLine: true, saysNewBlockAlone: true, heedsRelevance: false, removals: .unsaid,
    speaksByRegion: true)

  /// 7.3 and 8.1: these are a stop if they have a name. 12.1: other landmarks are not.
  func entrance(to group: Group) -> [Part] {
    guard let name = group.name, [.alert, .status, .region].contains(group.term) else { return [] }
    return [.text(name, context: nil), .term(group.term)]
  }

  /// `[STATE] ELEMENT [disabled] [DESCRIPTION] [CELL] [OUT OF, IN]`
  func description(of element: Element) -> [Part] {
    // 7.3 and 8.2: a list's marker is a stop, which says nothing of lists.
    guard element.kind != .marker else {
      return element.label + (element.left.last(where: \.isTable).map(leaving) ?? [])
    }
    var parts = Parts()
    parts.add(states(of: element))
    parts.add(itself(element))
    parts.add(.dimmed, if: element.states[.disabled])
    parts.add(element.node.hint)
    parts.add(.definition, if: element.opened.contains { $0.term == .definition })
    parts.add(place(of: element))
    parts.add(collections(at: element))
    return parts.all
  }

  func hint(for element: Element) -> [Part] {
    guard !element.states[.disabled] else { return [] }
    if element.takesText { return [.term(.editHint)] }
    if element.isPicker { return [.term(.changeHint)] }
    return switch element.term {
    case .checkbox, .radio, .switchButton: [.term(.toggleHint)]
    case .adjustable: [.term(.adjustHint)]
    default: element.node.isControl ? [.term(.activateHint)] : []
    }
  }

  /// 8.2: a new name is not said.
  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] {
    new.news(since: old, withName: false)
  }

  /// 7.3: "required" is not said, nor "invalid" without a message (12.1).
  private func states(of element: Element) -> [Part] {
    Parts.of { parts in
      parts.addCurrentAndSort(in: element.states)
      parts.add([.selected: .selected, .expanded: .expanded, .collapsed: .collapsed], in: element.states)
      parts.add(element.switchState)
      parts.add(element.checkState ?? element.pressedState)
    }
  }

  /// `NAME ROLE`, and for a field `[VALUE] ROLE NAME [PLACEHOLDER]`. 7.3: `aria-roledescription` is ignored.
  private func itself(_ element: Element) -> [Part] {
    var parts = Parts()
    let role = role(of: element)
    parts.add(.secureTextField, if: element.isSecure)
    if element.node.error != nil {
      // 16.2: a field with an error message starts with that, and has its name before its role.
      parts.add([.term(.error)] + element.details + element.content + element.label)
      parts.add(role)
    } else if element.node.isField || element.isComboBox || element.isPicker {
      parts.add(element.content)
      parts.add(role)
      parts.add(element.label + element.placeholder)
    } else {
      // 8.2: a slider gives a percentage in place of its value, and a spin button no value at all.
      if element.term == .adjustable { parts.add(element.percentage(inStepsPerPercent: 1) ?? element.node.value) }
      parts.add(element.label)
      parts.add(element.value, if: [nil, .progress, .meter].contains(element.term))
      parts.add(role)
      // 12.2: a summary does not say that it holds a heading.
      if element.term != .summary { parts.addHeading(of: element.node) }
    }
    return parts.all
  }

  /// 13.5: a button that opens a menu has the word of a select.
  private func role(of element: Element) -> ReaderTerm? {
    if element.isSecure { return .textField }
    guard element.term == .button, let popup = element.popup else { return element.term }
    return popup == .menuPopup ? .select : .menuButton
  }

  /// 8.1 and 12.1: a column's header stands in for its number.
  private func place(of element: Element) -> [Part] {
    Parts.of { parts in
      parts.add(element.headerTerm)
      parts.add(.row, count: element.table.row)
      parts.add(headers: element.table.headers)
      let hasHeader = element.headerTerm != nil || !element.table.columnHeaders.isEmpty
      parts.add(.column, count: hasHeader ? nil : element.table.column)
    }
  }

  private func leaving(_ group: Group) -> [Part] {
    [group.isTable ? .framed(.outOf, [.term(group.term)]) : .term(.outOfList)]
  }

  private func collections(at element: Element) -> [Part] {
    Parts.of { parts in
      let isCollection = { (group: Group) in group.kind == .list || group.isTable }
      parts.add(element.left.last(where: isCollection).map(leaving) ?? [])
      guard let entered = element.entered.last(where: isCollection) else { return }
      parts.add([entered.isTable ? .framed(.inside, [.term(entered.term)]) : .term(.list)])
      parts.add(element.name(of: entered))
      if entered.isTable { parts.add(entered.size) } else { parts.add(items: entered.itemCount) }
    }
  }
}
