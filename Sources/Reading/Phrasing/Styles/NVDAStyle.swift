import Navigation
import UITree

/// NVDA on Chrome and Edge, as its source has it in 2024.4 and recordings up to 2026.1.
///
/// It has two grammars. Browse mode reads the page's text, with the role before it, or after it for Tab and a quick key.
/// Focus mode describes one object.
struct NVDAStyle: DesktopStyle {
  /// How a role is treated in the text.
  private enum Class {
    /// Said on every line that the node reaches.
    case control
    /// Said on the way in and out.
    case container
    /// Said on the way in.
    case marker
    case cell
    case layout
  }

  let lineRules = LineRules(limit: .atMost(100))
  /// 2021.1 and 2022.3, a11ysupport.io: a region's name follows its text, a removal is never said, and text that
  /// takes the place of other text is no addition.
  let liveBehaviour = LiveBehaviour(
    name: .after, nameOfLog: .after, saysWholeLine: true, removals: .unsaid, speaksByRegion: true, namesNewAlerts: true)

  func presentation(of view: NodeView) -> Presentation {
    if view.isNamelessImage { return .absent }
    if view.node.role == .application, view.node.label != nil { return .whole }
    if view.node.roles[.table], view.node.nameSource == .attribute { return .titled }
    return view.isObject || view.isReducedToChoice ? .object : .flowing
  }

  func scope(of role: SpokenRole, cause: Cause) -> Scope {
    switch cause {
    case .cell, .focus, .query, .focusQuery, .lineQuery: .object
    case .line, .detail, .edge, .readAll: .text
    case .tab: [.table, .list, .dialog].contains(role) ? .firstLine : .text
    case .jump:
      [.table, .list, .landmark, .region, .form, .frame, .field, .multilineField, .editor, .dialog].contains(role)
        ? .firstLine : .text
    }
  }

  func rule(for role: SpokenRole, cause: Cause) -> Rule {
    switch cause {
    case .line, .edge, .readAll: byLine(role)
    case .detail: byCharacter(role)
    case .jump, .tab: byJump(role)
    case .cell: Rule(enter: byLine(role).enter, content: byLine(role).enter + [.text])
    case .focus: Rule(enter: asAncestor(role), content: asObject(role, isQuery: false))
    case .query, .focusQuery: Rule(content: asObject(role, isQuery: true))
    case .lineQuery: Rule(content: [.either(.name, .value, .text)])
    }
  }

  /// 2021.1, a11ysupport.io: a button's new name is said, unless only the text inside it changed.
  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] {
    new.news(since: old, withName: !new.isButtonNamedByItsText)
  }

  private func `class`(of role: SpokenRole) -> Class {
    switch role {
    case .heading, .link, .image, .progress, .button, .toggleButton, .checkbox, .switch, .radio, .tab, .menuItem,
      .checkMenuItem, .radioMenuItem, .slider, .spinButton, .comboBox, .editableComboBox, .field, .listBox, .tree,
      .deletion, .insertion, .describedInline, .option, .treeItem, .staticText:
      .control
    case .multilineField, .editor, .menu, .menuBar, .toolbar, .radioGroup, .group, .list, .table, .caption, .landmark,
      .region, .form, .figure, .blockquote, .frame, .mark, .describedBlock, .log, .note:
      .container
    case .separator, .math, .dialog, .application: .marker
    case .cell, .header: .cell
    case .plain, .tabList, .tabPanel, .listItem, .term, .definition, .row, .alert, .status, .tooltip, .article, .code,
      .document:
      .layout
    }
  }

  private func byLine(_ role: SpokenRole) -> Rule {
    // A landmark's name is said although it is drawn, unless it is about to be read.
    let isLandmark = [.landmark, .region].contains(role)
    let name: Field = isLandmark ? .unless(\.view.holdsOwnLabel, .name) : role == .table ? .all([]) : .hiddenName
    let about = about(role, name: name, description: .ariaDescription)
    return switch self.class(of: role) {
    case .control: Rule(content: about + [.text])
    case .container where role == .landmark || role == .form:
      Rule(enter: about, leave: [.when({ $0.node.roleDescription != nil }, exit(from: role))])
    case .container: Rule(enter: about, leave: [exit(from: role)])
    case .marker: Rule(enter: about)
    case .cell: Rule(enter: [.place, .selected, .currentAndSort, .details])
    case .layout: Rule(enter: [.click, .currentAndSort, .details, .ariaDescription])
    }
  }

  private func byCharacter(_ role: SpokenRole) -> Rule {
    let line = byLine(role)
    if role == .listItem { return Rule(enter: [.role, .depthOfList]) }
    return switch self.class(of: role) {
    case .control: Rule(enter: line.content.dropLast(), leave: [exit(from: role)])
    case .container: Rule(enter: line.enter, leave: [exit(from: role)])
    case .marker, .cell, .layout: line
    }
  }

  private func byJump(_ role: SpokenRole) -> Rule {
    let about = about(role, name: .nameBesideText, description: .unless(\.isDescribedByItsText, .description))
    if [.group, .radioGroup, .landmark, .region, .form, .log].contains(role) {
      return Rule(enter: [
        .when(\.isDescribed, .name, .role), .when({ $0.role == .landmark && !$0.isDescribed }, .role),
      ])
    }
    if role == .dialog { return Rule(enter: [.name, .role, .description]) }
    return switch self.class(of: role) {
    case .control where [.field, .spinButton, .comboBox, .editableComboBox, .listBox, .tree].contains(role):
      Rule(content: about + [.text])
    case .control, .marker: Rule(content: [.text] + about)
    case .container: Rule(enter: about)
    case .cell, .layout: byLine(role)
    }
  }

  /// All that the text grammar says of a node, but its text.
  private func about(_ role: SpokenRole, name: Field, description: Field) -> [Field] {
    let roleAndStates: [Field] =
      switch role {
      case .link: [.states, .linkRole]
      case .heading: [.headingLevel]
      case .list: [.role, .when({ $0.opensUtterance && $0.text.isOfWholePage }, .itemCount)]
      case .table: [.role, .size]
      case .option, .treeItem, .staticText: [.states]
      default: [.roleOrMenuButton, .states]
      }
    let fields =
      [name] + roleAndStates + [.currentAndSort, .details, .placeholder, description, .level, .shortcut, .error]
    return role.isSaidOnlyIfDescribed ? [.when(\.isDescribed, .all(fields))] : fields
  }

  private func exit(from role: SpokenRole) -> Field {
    let words = Field.framed(.outOf, .roleOrMenuButton)
    return role.isSaidOnlyIfDescribed ? .when(\.isDescribed, words) : words
  }

  /// What the object grammar says of a node around the focus, if the last focus was not in it.
  private func asAncestor(_ role: SpokenRole) -> [Field] {
    let fields: [Field] = [.name, .role, .states, .details, .description]
    return switch role {
    case .listBox, .tree, .menu, .menuBar, .toolbar, .tabList, .list, .table, .landmark, .dialog, .blockquote, .figure,
      .mark, .application, .document, .describedBlock, .describedInline, .alert, .article, .deletion, .insertion:
      fields
    case .radioGroup, .group, .tabPanel, .region, .form, .frame, .log, .note, .status, .tooltip:
      [.when(\.isDescribed, .all(fields), .error)]
    case .heading: [.name, .headingLevel]
    case .cell, .header: [.name, .place]
    case .plain, .staticText, .link, .image, .separator, .math, .progress, .button, .toggleButton, .checkbox, .switch,
      .radio, .tab, .menuItem, .checkMenuItem, .radioMenuItem, .option, .treeItem, .slider, .spinButton, .comboBox,
      .editableComboBox, .field, .multilineField, .editor, .listItem, .term, .definition, .row, .caption, .code:
      []
    }
  }

  private func asObject(_ role: SpokenRole, isQuery: Bool) -> [Field] {
    let isTyped = [.field, .multilineField, .editor, .editableComboBox].contains(role)
    let hasSilentRole =
      !isQuery && [.option, .listItem, .menuItem, .checkMenuItem, .treeItem, .cell, .row].contains(role)
    let roleWord: Field =
      switch role {
      case .heading: .headingLevel
      case .link: .linkRole
      case .option: .word(.listItem)
      default: .roleOrMenuButton
      }
    let name: Field =
      [
        .plain, .heading, .listItem, .cell, .header, .row, .describedBlock, .describedInline, .term, .definition,
        .alert, .status,
      ].contains(role)
      ? .nameOrText : .name
    return [
      .when({ $0.isAtNewLevel && !isQuery }, .level), name, .state(.wrapsImage, .image),
      hasSilentRole ? .all([]) : roleWord,
      .when({ !isTyped && !$0.states[.editable] && $0.element.isValueSaid && $0.role != .switch }, .value), .states,
      .unless(\.isDescribedByItsText, .description), .shortcut, .place, .currentAndSort, .details, .position,
      .unless({ $0.isAtNewLevel && !isQuery }, .level), .error, .when(\.element.takesText, .textAtCaret),
    ]
  }
}

extension SpokenRole {
  fileprivate var isSaidOnlyIfDescribed: Bool { [.radioGroup, .log, .note].contains(self) }
}

extension Field {
  /// 2023.2, a11ysupport.io: a button that opens a dialog is no menu button.
  fileprivate static let roleOrMenuButton = Field { visit in
    let isMenuButton = visit.term == .button && visit.element.popup != nil && visit.element.popup != .dialogPopup
    return visit.element.roleWord(isMenuButton ? .menuButton : visit.term)
  }

  fileprivate static let states = adding { visit, parts in
    let (states, element, role) = (visit.states, visit.element, visit.role)
    let isQuery = visit.cause == .query || visit.cause == .focusQuery
    let isFocus = visit.cause == .focus && visit.narrator.subject == visit.view.identity
    parts.add(.dimmed, if: states[.disabled])
    parts.add(.focused, if: isQuery)
    // To be selected goes without saying where the focus does the selecting.
    parts.add(.selected, if: states[.selected] && !(isFocus && [.option, .treeItem, .row].contains(role)))
    parts.add(Field.notSelected.parts(visit), if: isFocus)
    // 2025.1, a11ysupport.io: a mixed toggle is "not pressed, half checked".
    parts.add(element.pressedState)
    parts.add(element.checkState, if: role != .radioMenuItem || states[.checked])
    parts.add(.readOnly, if: states[.readOnly] && (element.takesText || role == .checkbox))
    parts.add(Field.expansion.parts(visit), if: role != .menuItem || !states[.hasPopup])
    parts.add(.linked, if: isQuery && role == .link)
    parts.add(element.popup, if: element.popup == .menuPopup)
    parts.add([.required: .required, .invalid: .invalid, .autocomplete: .autocomplete], in: states)
    parts.add(.multiLine, if: role == .multilineField || role == .editor)
    parts.add(.editable, if: role == .editableComboBox || role == .editor || (role == .spinButton && states[.editable]))
    parts.add(element.switchState)
    parts.add(element.popup, if: element.popup != .menuPopup)
  }

  /// "Clickable" is said only for the outermost of nested clickable nodes.
  fileprivate static let click = adding { visit, parts in
    let isClickable = { (view: NodeView) in view.node.states.containsAny(of: [.clickHandler, .pointer]) }
    parts.add(.clickable, if: isClickable(visit.view) && !visit.view.ancestors.contains(where: isClickable))
  }

  fileprivate static let details = adding { visit, parts in
    guard visit.states[.hasDetails] else { return }
    let kinds: [ReaderTerm] = visit.view.related(by: .details).map {
      $0.node.role == .comment ? .hasComment : $0.node.role == .docFootnote ? .hasFootnote : .hasDetails
    }
    for term in [ReaderTerm.hasFootnote, .hasComment, .hasDetails] where kinds.contains(term) { parts.add(term) }
    parts.add(.hasDetails, if: kinds.isEmpty)
  }

  fileprivate static let depthOfList = adding { $1.add(.itemLevel, count: $0.depth) }

  /// Each header comes before its coordinate, and only what has changed is said.
  fileprivate static let place = adding { visit, parts in
    guard let (entry, previous) = visit.cell.map({ ($0.entry, $0.previous) }) else { return }
    let isNewRow = entry.rows != previous?.rows
    let isNewColumn = entry.listedColumn != previous?.listedColumn || entry.columns.count != previous?.columns.count
    let (lastRow, lastColumn) = (entry.rows.upperBound, entry.listedColumn + entry.columns.count - 1)
    let spansBoth = entry.rows.count > 1 && entry.columns.count > 1
    if isNewRow {
      parts.add(all([rowHeaders, row]).parts(visit))
      parts.add(.through, around: [.number(Double(lastRow))], if: entry.rows.count > 1 && !spansBoth)
    }
    if isNewColumn {
      parts.add(columnHeaders.parts(visit))
      parts.add(.column, count: entry.listedColumn)
      parts.add(.through, around: [.number(Double(lastColumn))], if: entry.columns.count > 1 && !spansBoth)
    }
    let corner: [Part] = [.unbroken([.counted(.row, lastRow, of: nil), .counted(.column, lastColumn, of: nil)])]
    parts.add(.through, around: corner, if: spansBoth && (isNewRow || isNewColumn))
  }

  fileprivate static let textAtCaret = either(
    Field { $0.selectedText.isEmpty ? [] : [.term(.selected)] + $0.selectedText }, lineAtCaret,
    all([placeholder, word(.blank)]))
}

extension Visit {
  fileprivate var isDescribedByItsText: Bool { node.hint?.key == node.label?.key || node.hint?.key == view.text?.key }
}
