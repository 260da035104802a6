import Navigation
import UITree

/// JAWS on Chrome. Each control is a line, and so is each end of a container. Tab and the quick keys describe one object.
///
/// It has no public source. A year names a recording: those of 2025 are okur's and ARIA-AT's, and the rest a11ysupport.io's.
struct JAWSStyle: DesktopStyle {
  let lineRules = LineRules(
    limit: .firstSpaceAfter(150), separatesObjects: true, startsWithTitle: true,
    speakOwnLabels: Roles.boxes.union([.group]))
  /// 2020 to 2023: an alert's or a status's name comes first and a log's not at all, a removal is called one, and text
  /// that takes the place of other text is an addition too.
  let liveBehaviour = LiveBehaviour(
    name: .before, saysWholeLine: true, replacement: .usual, removals: .saidAsRemoved, speaksByRegion: true)

  func presentation(of view: NodeView) -> Presentation {
    if view.isNamelessImage { return .absent }
    if view.isObject || view.isReducedToChoice { return .object }
    guard !view.node.isText, view.parent != nil else { return .flowing }
    let role = SpokenRole(view)
    // 2020 and 2021: groups and forms without a name go unsaid.
    let needsName = [.radioGroup, .log, .form, .frame].contains(role)
    return edges(of: role).enter.isEmpty || (needsName && view.node.label == nil) ? .flowing : .framed
  }

  func scope(of role: SpokenRole, cause: Cause) -> Scope {
    [.line, .detail, .edge, .readAll].contains(cause) ? .text : .object
  }

  func rule(for role: SpokenRole, cause: Cause) -> Rule {
    switch cause {
    case .line, .readAll: Rule(content: onLine(role))
    case .detail: Rule(enter: role == .link ? [.linkRole] : [])
    case .edge: edges(of: role)
    case .tab, .focus: Rule(enter: asAncestor(role), content: asObject(role))
    // 2025: a quick key does not say the landmarks that it enters.
    case .jump:
      Rule(enter: [.landmark, .region, .form].contains(role) ? [] : asAncestor(role), content: asTarget(role))
    case .cell:
      Rule(content: [
        .newHeaders, .either(.text, .word(.blank)), .when(\.isInNewColumn, .columnOfTotal),
        .when(\.isInNewRow, .rowOfTotal),
      ])
    case .query, .focusQuery, .lineQuery: Rule(content: asObject(role))
    }
  }

  /// 2021: a radio button that is chosen is said in full, and a new name is not said.
  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] {
    let isChosen = new.term == .radio && old.checkState != new.checkState
    return isChosen ? whole() : new.news(since: old, withName: false)
  }

  private func onLine(_ role: SpokenRole) -> [Field] {
    switch role {
    // 2021: a summary does not say that it holds a heading.
    case .heading: [.unless({ $0.view.parent?.node.role == .summary }, .headingLevel), .text]
    case .link: [.states, .linkRole, .text, .ariaDescription]
    case .image: [.when(\.isInLink, .role), .text, .unless(\.isInLink, .role)]
    case .button, .toggleButton, .tab, .menuItem, .checkMenuItem, .radioMenuItem, .describedInline:
      [.text, .role, .states, .ariaDescription]
    case .checkbox, .switch: [.name, .role, .states, .ariaDescription]
    case .radio: [.name, .role, .states, .position]
    case .field, .multilineField, .editableComboBox, .editor:
      [.when(\.startsHere, .hiddenName, .states, .role, .placeholder), .text, .ariaDescription]
    case .spinButton: [.hiddenName, .text, .role, .states]
    case .comboBox: [.hiddenName, .role, .states, .text]
    case .slider: [.name, .slider, .value, .states, .limits]
    case .progress: [.hiddenName, .role, .text]
    case .listBox, .tree: [.hiddenName, .role, .text]
    case .separator, .math: [.text, .role]
    case .option, .treeItem, .staticText: [.text, .states]
    case .plain, .describedBlock, .listItem, .term, .definition, .row, .cell, .header, .caption, .code, .deletion,
      .insertion, .mark, .menu, .menuBar, .toolbar, .tabList, .tabPanel, .radioGroup, .group, .list, .table, .landmark,
      .region, .form, .dialog, .alert, .status, .log, .note, .tooltip, .article, .figure, .blockquote, .frame,
      .document, .application:
      [.text]
    }
  }

  /// 2020 and 2021: alerts and statuses have no lines of their own.
  private func edges(of role: SpokenRole) -> Rule {
    switch role {
    case .group, .radioGroup, .log: Rule(enter: [.framed(.start, .role), .name], leave: [.framed(.end, .role), .name])
    // 2021: a description list counts its terms, and the outermost list has no level.
    case .list:
      Rule(
        enter: [.name, .unbroken(.role, .itemOrTermCount), .nestingLevel],
        leave: [.framed(.end, .word(.list)), .nestingLevel])
    // 2021: a table's name is not said by arrow.
    case .table: Rule(enter: [.unbroken(.role, .size)], leave: [.framed(.end, .role)])
    case .landmark, .region, .form, .dialog, .note, .article, .figure, .blockquote, .frame, .menu, .menuBar, .toolbar,
      .tabPanel, .application, .describedBlock:
      Rule(enter: [.nameOrCaption, .roleOnLine], leave: [.framed(.end, .nameOrCaption, .roleOnLine)])
    default: Rule()
    }
  }

  private func asAncestor(_ role: SpokenRole) -> [Field] {
    let about = Field.all([.name, .role, .required, .invalid, .error, .description])
    return switch role {
    case .landmark, .region, .form, .group, .dialog, .listBox, .tree, .menu, .menuBar, .toolbar, .application: [about]
    // 2025: a table without a name is not mentioned.
    case .radioGroup, .log, .table, .tabPanel, .tabList, .frame, .note: [.when(\.isDescribed, about)]
    case .list: [.name, .unbroken(.role, .listSize)]
    case .cell, .header: [.newHeaders]
    default: []
    }
  }

  private func asObject(_ role: SpokenRole) -> [Field] {
    switch role {
    case .heading: [.nameOrText, .headingLevel]
    case .link:
      [.name, .linkRole, .state(.wrapsImage, .image), .states, .enclosingHeading, .description, .columnInGrid]
    case .button, .toggleButton, .checkbox, .switch, .image, .separator, .math, .describedInline:
      [.name, .enclosingHeading, .role, .states, .description, .shortcut, .columnInGrid]
    case .radio, .tab, .menuItem, .checkMenuItem, .radioMenuItem: [.name, .role, .states, .position, .description]
    case .option, .treeItem:
      [.when(\.isAtNewLevel, .level), .name, .notSelected, .expansion, .checked, .disabled, .position, .description]
    // 2025: an empty field is "blank", but for a password.
    case .field, .editableComboBox:
      [.name, .role, .states, .either(.value, .placeholder, .unless(\.isSecure, .word(.blank))), .description]
    // 2021: a text area does not read its text.
    case .multilineField, .editor:
      [
        .name, .role, .states,
        .either(.when({ $0.hasValue || $0.view.text != nil }, .word(.containsText)), .placeholder, .word(.blank)),
        .description,
      ]
    case .spinButton, .comboBox, .progress: [.name, .role, .states, .value, .description]
    case .slider: [.name, .slider, .states, .value, .description]
    case .cell, .header:
      [
        .newHeaders, .nameOrText, .states, .when({ $0.role == .header }, .role), .when(\.isInNewColumn, .column),
        .when(\.isOnlyInNewRow, .row),
      ]
    case .plain, .staticText, .listItem, .term, .definition, .row, .caption, .code, .deletion, .insertion, .mark:
      [.nameOrText, .when({ $0.role == .staticText }, .value), .states, .level, .position, .description]
    case .list: [.name, .unbroken(.role, .listSize), .firstLine]
    case .describedBlock, .listBox, .tree, .menu, .menuBar, .toolbar, .tabList, .tabPanel, .radioGroup, .group, .table,
      .landmark, .region, .form, .dialog, .alert, .status, .log, .note, .tooltip, .article, .figure, .blockquote,
      .frame, .document, .application:
      [.name, .role, .unless(\.isNamed, .firstLine), .description]
    }
  }

  /// 2025: the key for a table gives its size, its name and its first cell.
  private func asTarget(_ role: SpokenRole) -> [Field] {
    switch role {
    case .table: [.bareSize, .name, .firstCell]
    case .listItem, .term, .definition: [.firstLine]
    case .blockquote, .article, .frame: [.name, .role, .firstLine]
    default: asObject(role)
    }
  }
}

extension Field {
  fileprivate static let states = adding { visit, parts in
    let (states, element) = (visit.states, visit.element)
    parts.add(element.popup)
    parts.add(element.switchState)
    // 2025: a mixed toggle is "partially checked, not pressed".
    parts.add(element.checkState)
    parts.add(element.pressedState)
    parts.add([.selected: .selected, .expanded: .expanded], in: states)
    // 2025: a select says that it is collapsed only on its line.
    parts.add(.collapsed, if: states[.collapsed] && (element.term != .select || visit.cause == .line))
    parts.add([.disabled: .dimmed, .readOnly: .readOnly, .required: .required, .invalid: .invalid], in: states)
    parts.addCurrentAndSort(in: states)
    parts.add(.hasDetails, if: states[.hasDetails])
    parts.add(element.details)
  }

  fileprivate static let slider = unbroken(orientation, role)

  /// 2025: a slider's minimum and maximum are left out where its value is the author's own words.
  fileprivate static let limits = adding { visit, parts in
    guard let range = visit.element.range, visit.element.percentage(inStepsPerPercent: 1) != nil else { return }
    parts.add(.minimum, around: [.number(range.lowerBound)])
    parts.add(.maximum, around: [.number(range.upperBound)])
  }

  /// 2022: by Tab every landmark is a "region", and on a line these three are not.
  fileprivate static let roleOnLine = Field { visit in
    let own: [ReaderTerm?: ReaderTerm] = [
      .banner: .bannerEdge, .contentInfo: .contentInfoEdge, .complementary: .complementaryEdge,
    ]
    return visit.element.roleWord(own[visit.term] ?? visit.term)
  }

  fileprivate static let listSize = adding { $1.add(.withItems, count: $0.termCount ?? $0.itemCount) }
  fileprivate static let newHeaders = all([when(\.isInNewRow, rowHeaders), when(\.isInNewColumn, columnHeaders)])

  /// 2025: a button in a heading says that between its name and its role.
  fileprivate static let enclosingHeading = adding { visit, parts in
    if let heading = visit.view.ancestors.first(where: \.node.isHeading) { parts.addHeading(of: heading.node) }
  }

  /// 2026: what has the focus in a grid is followed by its column.
  fileprivate static let columnInGrid = adding { visit, parts in
    guard visit.view.ancestors.contains(where: \.node.roles[.grid]), visit.cause == .focus else { return }
    parts.add(.column, count: visit.text.cell(around: visit.view.identity)?.entry.columns.lowerBound)
  }

  fileprivate static let bareSize = Field { visit in
    let size = visit.text.table(visit.view).size
    return [.counted(.bareTableSize, size.rows, of: size.columns)]
  }

  fileprivate static let firstCell = Field { visit in
    guard let first = visit.text.table(visit.view).entries.first else { return [] }
    return [.counted(.column, first.columns.lowerBound, of: nil), .counted(.row, first.rows.lowerBound, of: nil)]
      + visit.read(visit.text.extent(of: first.node))
  }
}

extension Visit {
  fileprivate var isOnlyInNewRow: Bool { isInNewRow && !isInNewColumn }
}
