import Navigation
import UITree

/// VoiceOver on macOS, in Safari. The value comes first and the role last, and a container has a stop at each end.
///
/// It has no public source. A number names the macOS of a recording, from a11ysupport.io or ARIA-AT.
struct VoiceOverMacStyle: DesktopStyle {
  let lineRules = LineRules(separatesObjects: true, speakOwnLabels: .boxes)
  /// 10.15 and 13.0: an alert's or a status's name comes first and a log's not at all. Only new nodes are said, so text
  /// that takes the place of other text is a removal and an addition.
  let liveBehaviour = LiveBehaviour(
    name: .before, saysWholeLine: false, replacement: [.additions], speaksByRegion: true)

  func presentation(of view: NodeView) -> Presentation {
    guard !view.node.isText, view.parent != nil else { return .flowing }
    if view.isObject { return .whole }
    let role = SpokenRole(view)
    let isSilent = edges(of: role).enter.isEmpty || ([.form, .frame].contains(role) && view.node.label == nil)
    return isSilent ? .flowing : .framed
  }

  func scope(of role: SpokenRole, cause: Cause) -> Scope {
    [.line, .detail, .edge, .readAll].contains(cause) ? .text : .object
  }

  func rule(for role: SpokenRole, cause: Cause) -> Rule {
    let hint = [Field.otherDescription]
    switch cause {
    case .line, .readAll:
      let own = onLine(role)
      return Rule(content: own ?? [.text], hint: own == nil ? [] : hint)
    case .detail: return Rule()
    case .edge: return edges(of: role)
    // 14 and 15: the next control is said without its containers.
    case .jump: return Rule(content: asObject(role), hint: hint)
    case .cell: return Rule(content: onLine(.cell) ?? [])
    case .tab, .focus:
      // 14: a menu that opens comes before its item. 11.6: any other container follows, but for a dialog.
      let entrance = edges(of: role).enter
      return Rule(
        enter: role == .menu ? [.role, .itemCount] : [], content: asObject(role) + [.enclosure],
        follow: role == .menu || role == .dialog ? [] : [.when({ $0.isNamed || $0.role != .form }, .all(entrance))],
        hint: hint)
    case .query, .lineQuery: return Rule(content: asObject(role) + [.word(.isAtCursor)])
    case .focusQuery: return Rule(content: asObject(role) + [.word(.hasKeyboardFocus)])
    }
  }

  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] {
    let nameAndRole = new.label + new.roleWord(new.term)
    // 10.15: what was done comes first, and then the element without its state.
    if new.term == .checkbox, old.checkState != new.checkState {
      return [.term(new.checkState == .notChecked ? .uncheck : .check)] + nameAndRole
    }
    if new.term == .button, new.isRenamed(since: old) { return [.term(.press)] + nameAndRole }
    // 12.2: any other new state has the whole element said.
    return new.newStates(since: old).isEmpty ? new.news(since: old) : whole()
  }

  /// `nil` for a node that is only passed through.
  private func onLine(_ role: SpokenRole) -> [Field]? {
    switch role {
    case .heading: [.headingLevel, .text]
    case .listItem, .term, .definition: [.text, .when(\.startsHere, .position)]
    case .cell, .header:
      [
        .when({ $0.isInNewRow && $0.cell?.entry.rows.lowerBound != 1 }, .rowOfTotal), .when(\.isInNewRow, .rowHeaders),
        .when(\.isInNewColumn, .columnHeaders), .text, .when(\.isInNewColumn, .columnOfTotal),
      ]
    case .describedInline: [.text, .role]
    case .multilineField, .editor: [.when(\.startsHere, .name, .placeholder, .states, .role), .text]
    case .staticText, .link, .image, .separator, .math, .progress, .button, .toggleButton, .checkbox, .switch, .radio,
      .tab, .menuItem, .checkMenuItem, .radioMenuItem, .option, .treeItem, .slider, .spinButton, .comboBox,
      .editableComboBox, .field:
      asObject(role)
    case .plain, .describedBlock, .row, .caption, .code, .deletion, .insertion, .mark, .listBox, .tree, .menu, .menuBar,
      .toolbar, .tabList, .tabPanel, .radioGroup, .group, .list, .table, .landmark, .region, .form, .dialog, .alert,
      .status, .log, .note, .tooltip, .article, .figure, .blockquote, .frame, .document, .application:
      nil
    }
  }

  /// 10.15: the name of a table or a list is not said again at its end.
  private func edges(of role: SpokenRole) -> Rule {
    let about: [Field] = [.nameOrCaption, .required, .invalid, .role]
    return switch role {
    case .table: Rule(enter: about + [.size], leave: [.framed(.end, .role)])
    // 10.15: a description list counts its terms, although its parts count each other.
    case .list: Rule(enter: about + [.itemOrTermCount, .nesting], leave: [.framed(.end, .role)])
    case .describedBlock, .listBox, .tree, .menu, .menuBar, .toolbar, .tabList, .tabPanel, .radioGroup, .group,
      .landmark, .region, .form, .dialog, .alert, .status, .log, .note, .tooltip, .article, .figure, .frame,
      .application:
      Rule(enter: about, leave: [.framed(.end, .nameOrCaption, .role)])
    default: Rule()
    }
  }

  private func asObject(_ role: SpokenRole) -> [Field] {
    switch role {
    case .heading: [.headingLevel, .nameOrText]
    case .link: [.states, .role, .state(.wrapsImage, .image), .name, .ariaDescription]
    case .button, .toggleButton, .checkbox, .switch, .image, .separator, .math, .describedInline:
      [.nameOrText, .ariaDescription, .states, .role, .when({ $0.term == .summary }, .word(.group))]
    case .radio, .tab, .option: [.name, .ariaDescription, .states, .role, .position]
    case .treeItem: [.name, .states, .role, .level, .position]
    // 14: a menu's item has no role and no position.
    case .menuItem, .checkMenuItem, .radioMenuItem: [.name, .states]
    // 14: only a question has a slider say which way it runs.
    case .slider: [.value, .name, .ariaDescription, .states, .unbroken(.when(\.isQuery, .orientation), .role)]
    case .progress, .comboBox: [.value, .name, .ariaDescription, .states, .role]
    case .field, .spinButton, .editableComboBox:
      [
        .valueOrLength, .when({ $0.element.takesText && !$0.selectedText.isEmpty }, .word(.contentsSelected)), .name,
        .ariaDescription, .placeholder, .states, .role,
      ]
    case .multilineField, .editor: [.name, .ariaDescription, .placeholder, .states, .role, .value]
    case .cell, .header: [.when(\.isInNewColumn, .columnHeaders), .nameOrText, .states]
    case .plain, .staticText, .listItem, .term, .definition, .row, .caption, .code, .deletion, .insertion, .mark,
      .blockquote, .document:
      [.nameOrText, .when({ $0.role == .staticText }, .value), .states, .level, .position]
    case .describedBlock, .listBox, .tree, .menu, .menuBar, .toolbar, .tabList, .tabPanel, .radioGroup, .group, .list,
      .table, .landmark, .region, .form, .dialog, .alert, .status, .log, .note, .tooltip, .article, .figure, .frame,
      .application:
      edges(of: role).enter + ([.alert, .status, .tooltip].contains(role) ? [.text] : [])
    }
  }
}

extension Field {
  /// No recording has an error message read.
  fileprivate static let states = adding { visit, parts in
    let (states, element) = (visit.states, visit.element)
    parts.add([.required: .required, .invalid: .invalid, .disabled: .dimmed, .readOnly: .readOnly], in: states)
    parts.addCurrentAndSort(in: states)
    parts.add(element.switchState)
    // 15.5: a radio button or a toggle is "selected", and says nothing when it is off.
    let isChosenRadio = element.term == .radio && element.checkState == .checked
    parts.add(.selected, if: isChosenRadio || states.containsAny(of: [.selected, .pressed]))
    parts.add(element.checkState, if: element.term != .radio)
    parts.add(element.popup)
    // 10.15: a combo box names its list, and does not say that it is collapsed.
    parts.add(.listBoxPopup, if: element.isComboBox && element.term != .select)
    parts.add(.menuPopup, if: element.term == .editableComboBox)
    parts.add(.expanded, if: states[.expanded])
    parts.add(.collapsed, if: states[.collapsed] && !element.isComboBox)
  }

  /// For a password, the number of characters.
  fileprivate static let valueOrLength = Field { $0.element.content }

  fileprivate static let nesting = adding { $1.add(.level, count: $0.depth > 1 ? $0.depth : nil) }

  /// 14: when the focus comes out of a container, the landmark that it is still in follows.
  fileprivate static let enclosure = adding { visit, parts in
    let isContainer = { (id: NodeID) in visit.text[id].map { $0.node.container != nil } ?? false }
    let (old, new) = (
      visit.narrator.previous.filter(isContainer), visit.text.trail(to: visit.view.identity).filter(isContainer)
    )
    let hasLeft = old.count > new.count || visit.narrator.previous.contains { visit.text[$0] == nil }
    guard hasLeft, old.starts(with: new), let landmark = new.last.flatMap({ visit.text[$0]?.node }),
      landmark.roles[.landmark]
    else { return }
    parts.add(landmark.label)
    parts.add(landmark.specificRole?.term)
  }
}
