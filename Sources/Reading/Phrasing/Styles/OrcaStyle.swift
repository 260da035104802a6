import Navigation
import SpokenText
import UITree

/// Orca 51 on Chromium, as its source has it. The name comes before the role in every mode, and lines are as they are drawn.
struct OrcaStyle: DesktopStyle {
  let lineRules = LineRules(followsDrawing: true, separatesPunctuation: true)
  let liveBehaviour = LiveBehaviour(saysWholeLine: false, removals: .unsaid, speaksByRegion: true)
  let mergesLabels = true
  let namesCharacters = false

  func presentation(of view: NodeView) -> Presentation {
    if view.isNamelessImage { return .absent }
    if view.isReducedToChoice { return .whole }
    guard view.isObject else { return .flowing }
    if view.node.isField || view.node.states[.editable] { return .object }
    guard view.node.roles[.link] else { return .whole }
    let isOnlyImage = view.content.count == 1 && view.content[0].node.roles[.image]
    return view.node.nameSource == .attribute || isOnlyImage ? .whole : .object
  }

  func scope(of role: SpokenRole, cause: Cause) -> Scope {
    switch cause {
    case .line, .detail, .edge, .readAll: .text
    case .cell, .query, .focusQuery, .lineQuery: .object
    case .tab, .focus: [.plain, .heading].contains(role) ? .firstLine : .object
    case .jump:
      role == .table
        ? .firstCell
        : [.multilineField, .editor, .list, .landmark, .region, .form, .frame, .blockquote].contains(role)
          ? .firstLine : .text
    }
  }

  func rule(for role: SpokenRole, cause: Cause) -> Rule {
    switch cause {
    case .detail: Rule()
    case .line, .edge, .readAll, .jump:
      // Only the first thing on a line says where it is, unless it is in a list.
      Rule(
        enter: [.listBox, .tabPanel].contains(role)
          ? []
          : [
            .when(
              { $0.opensUtterance || $0.isInList || $0.role == .list || $0.role.isPhrase }, .all(entrance(to: role)))
          ],
        content: onLine(role),
        leave: [.when({ ($0.opensUtterance && $0.tellsOfLeaving) || $0.role.isPhrase }, .all(exit(from: role)))])
    case .tab, .focus:
      Rule(enter: entrance(to: role), content: asObject(role), leave: [.when(\.tellsOfLeaving, .all(exit(from: role)))])
    case .cell:
      Rule(content: [.newHeaders, .either(.text, .word(.blank)), .when({ $0.role == .header }, .role), .coordinates])
    case .query, .focusQuery, .lineQuery:
      Rule(
        content: role == .cell
          ? [.rowHeaders, .columnHeaders, .text, .unbroken(.columnOfTotal, .rowOfTotal)] : asObject(role))
    }
  }

  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] {
    guard new.term == .radio else { return new.news(since: old) }
    return old.checkState == new.checkState ? [] : [.term(new.checkState == .checked ? .selected : .notSelected)]
  }

  private func entrance(to role: SpokenRole) -> [Field] {
    switch role {
    case .landmark: [.role, .name]
    case .form: [.when(\.isNamed, .role, .name), .unless(\.isNamed, .role)]
    case .region, .article, .code, .menu, .tabPanel, .describedBlock, .note, .status: [.name, .role]
    case .group, .radioGroup, .figure:
      [.when(\.isDescribed, .name), .when({ $0.isDescribed && $0.leadsToWidget }, .role)]
    case .dialog, .alert: [.name, .role, .description]
    case .list: [.name, .listSize, .nestingLevel]
    case .listBox: [.name, .state(.multiSelectable, .multiSelect), .listSize]
    case .table:
      [
        .unless({ $0.view.holdsOwnLabel || $0.view.content.first?.node.role == .caption }, .name),
        .unbroken(.role, .size),
      ]
    case .cell: [.unless({ $0.holdsOwnText && $0.cause != .focus && $0.cause != .tab }, .placeOfOuterCell)]
    case .blockquote: [.role, .nestingLevel]
    case .deletion, .insertion, .mark: [.framed(.start, .role)]
    case .plain, .describedInline, .staticText, .heading, .link, .image, .separator, .math, .progress, .button,
      .toggleButton, .checkbox, .switch, .radio, .tab, .menuItem, .checkMenuItem, .radioMenuItem, .option, .treeItem,
      .slider, .spinButton, .comboBox, .editableComboBox, .field, .multilineField, .editor, .menuBar, .tabList,
      .listItem, .term, .definition, .row, .header, .caption, .toolbar, .tree, .log, .tooltip, .frame, .document,
      .application:
      []
    }
  }

  private func exit(from role: SpokenRole) -> [Field] {
    switch role {
    case .landmark, .region: [.unless(\.wasInnermost, .framed(.outOf, .plainRole))]
    case .form, .article, .code, .blockquote: [.framed(.outOf, .plainRole)]
    case .group, .radioGroup, .figure: [.when(\.isDescribed, .framed(.outOf, .plainRole))]
    case .list: [.when(\.isOutermostListLeft, .framed(.outOf, .word(.list)), .outerList)]
    case .table: [.framed(.outOf, .word(.table))]
    case .deletion, .insertion, .mark: [.framed(.end, .role)]
    default: []
    }
  }

  private func onLine(_ role: SpokenRole) -> [Field] {
    switch role {
    case .heading: [.text, .unless({ $0.cause == .readAll }, .unless(\.continuesFromLastLine, .headingLevel))]
    case .link: [.text, .unless(\.continuesFromLastLine, .imageOfLink, .role), .expansion, .suffix]
    case .field, .multilineField, .editableComboBox, .spinButton:
      [
        .unless(\.continuesFromLastLine, .label, .readOnly, .role, .placeholder), .text, .required, .invalidAndError,
        .suffix,
      ]
    case .editor: [.unless(\.wasInside, .name), .text]
    case .cell: [.when(\.holdsOwnText, .unless({ $0.cause == .readAll }, .newHeaders)), .text]
    case .header:
      [
        .text, .when({ $0.isAlone || $0.node.role == .columnheader }, .role), .currentAndSort,
        .unless(\.opensUtterance, .listedColumn),
      ]
    case .caption, .describedInline: [.text, .role]
    case .term: [.text, .word(.term)]
    case .definition: [.text, .word(.definition)]
    case .code: [.text, .when(\.endsHere, .framed(.end, .role))]
    case .plain: [.text, .state(.clickHandler, .clickable)]
    case .staticText, .image, .separator, .math, .progress, .button, .toggleButton, .checkbox, .switch, .radio, .tab,
      .menuItem, .checkMenuItem, .radioMenuItem, .option, .treeItem, .slider, .comboBox, .listBox, .tree:
      asObject(role)
    case .describedBlock, .listItem, .row, .deletion, .insertion, .mark, .menu, .menuBar, .toolbar, .tabList, .tabPanel,
      .radioGroup, .group, .list, .table, .landmark, .region, .form, .dialog, .alert, .status, .log, .note, .tooltip,
      .article, .figure, .blockquote, .frame, .document, .application:
      [.text]
    }
  }

  private func asObject(_ role: SpokenRole) -> [Field] {
    let own: [Field] =
      switch role {
      case .heading: [.nameOrText, .headingLevel]
      case .link: [.nameOrText, .role, .expansion]
      case .image, .describedInline: [.name, .role]
      case .separator: [.role, .name]
      case .math: [.nameOrText]
      case .progress: [.name, .when({ $0.term == .meter }, .role), .either(.percent, .value, .role)]
      case .button, .tab: [.name, .unless(\.isSummary, .expansion), .role, .when(\.isSummary, .expansion), .disabled]
      case .toggleButton: [.name, .role, .either(.expansion, .pressed), .disabled]
      case .checkbox, .checkMenuItem:
        [.label, .readOnly, .unbroken(.role, .checked), .required, .invalidAndError, .disabled]
      case .switch: [.name, .unbroken(.onOrOff, .role), .disabled]
      case .radio: [.label, .unbroken(.chosen, .role), .disabled]
      case .radioMenuItem: [.name, .role, .chosen, .disabled]
      case .menuItem: [.name, .expansion, .disabled]
      case .option: [.name, .checked, .when({ $0.cause == .focus }, .notSelected)]
      case .treeItem: [.nameOrText, .expansion, .when(\.isAtNewLevel, .level)]
      case .slider: [.label, .unbroken(.orientation, .role), .value, .percent, .disabled]
      case .comboBox: [.label, .role, .value, .required, .invalidAndError]
      case .spinButton: [.label, .role, .value, .required, .invalidAndError, .disabled]
      case .field, .multilineField, .editableComboBox, .editor:
        [
          .label, .readOnly, .role, .either(.lineAtCaret, .placeholder), .when(\.isAllSelected, .word(.selected)),
          .required, .invalidAndError,
        ]
      case .listBox: [.name, Field.adding { $1.add($0.view.chosenItem?.node.label) }, .either(.listSize, .role)]
      case .tree: [.name, .role]
      case .cell: [.newHeaders, .either(.nameOrText, .word(.blank)), .expansion]
      case .header: [.nameOrText, .role]
      case .plain, .staticText, .listItem, .term, .definition, .row, .caption, .code, .deletion, .insertion, .mark:
        [.nameOrText, .when({ $0.role == .staticText }, .value), .expansion]
      case .landmark, .region, .form: [.unless(\.isQuery, .all(entrance(to: role))), .firstLine]
      case .describedBlock, .menu, .menuBar, .toolbar, .tabList, .tabPanel, .radioGroup, .group, .list, .table, .dialog,
        .alert, .status, .log, .note, .tooltip, .article, .figure, .blockquote, .frame, .document, .application:
        [.name, .role, .unless(\.isNamed, .firstLine)]
      }
    return own + [.suffix, .when(\.comesFromCell, .when(\.isInNewRow, .row), .when(\.isInNewColumn, .column))]
  }
}

extension SpokenRole {
  fileprivate var isPhrase: Bool { [.deletion, .insertion, .mark].contains(self) }
}

extension Field {
  /// Only what has the focus is described.
  fileprivate static let suffix = all([
    currentAndSort, when({ $0.narrator.subject == $0.view.identity }, description), popup,
    when({ $0.term == .select }, word(.menuPopup)),
  ])

  /// A control without a name is called by the text beside it.
  fileprivate static let label = either(name, adding { $1.add($0.narrator.range == nil ? $0.textBeside : nil) })
  fileprivate static let plainRole = Field { $0.term.map { [.term($0)] } ?? [] }
  fileprivate static let chosen = adding { $1.add($0.element.checkState == .checked ? .selected : .notSelected) }
  fileprivate static let invalidAndError = all([invalid, error])
  fileprivate static let imageOfLink = when(
    { $0.states[.wrapsImage] && $0.node.nameSource != .attribute }, word(.image))

  fileprivate static let percent = adding { visit, parts in
    let share = visit.element.percentage(inStepsPerPercent: 1) ?? (visit.role == .progress ? visit.node.value : nil)
    parts.add(.percent, count: share.flatMap { $0.shown.hasSuffix("%") ? Int($0.shown.dropLast()) : nil })
  }

  fileprivate static let listSize = Field { visit in
    if let terms = visit.termCount {
      return [.unbroken([.term(.descriptionList), .counted(.withTerms, terms, of: nil)])]
    }
    return visit.itemCount.map { count in [.unbroken([.term(.list)] + Parts.of { $0.add(items: count) })] } ?? []
  }

  /// The list that a listener comes back to from one inside it.
  fileprivate static let outerList = Field { visit in
    guard let outer = visit.view.ancestors.first(where: \.node.roles[.list]),
      let destination = visit.narrator.destination,
      visit.text.extent(of: outer.identity)?.contains(destination) == true
    else { return [] }
    return visit.narrator.visit(to: outer.identity).map(all([name, listSize, nestingLevel]).parts) ?? []
  }

  fileprivate static let newHeaders = all([
    when({ $0.isInNewRow && !$0.headers(.row).isEmpty && $0.opensUtterance }, unbroken(rowHeaders, word(.rowHeader))),
    when(
      { $0.isInNewColumn && !$0.headers(.column).isEmpty && $0.role == .cell },
      unbroken(columnHeaders, word(.columnHeader))),
  ])

  fileprivate static let placeOfOuterCell = all([newHeaders, when(\.isInNewRow, row), when(\.isInNewColumn, column)])
  fileprivate static let listedColumn = adding { $1.add(.column, count: $0.cell?.entry.listedColumn) }

  fileprivate static let coordinates = adding { visit, parts in
    guard let entry = visit.cell?.entry else { return }
    parts.add(all([row, column]).parts(visit))
    switch (entry.rows.count, entry.columns.count) {
    case (1, 1): break
    case (let rows, 1): parts.add(.spansRows, count: rows)
    case (1, let columns): parts.add(.spansColumns, count: columns)
    case (let rows, let columns): parts.add([.counted(.spansBoth, rows, of: columns)])
    }
  }
}

extension Visit {
  fileprivate var continuesFromLastLine: Bool { !startsHere && wasInnermost }
  fileprivate var wasInnermost: Bool { narrator.previous.last == view.identity }
  /// Nothing is left on the way to a tab, or to anything in a dialog, or among a desktop's own widgets.
  fileprivate var tellsOfLeaving: Bool {
    guard !text.screen.isNativeWidget(view) else { return false }
    let destination = narrator.destination.flatMap(text.position(at:)).flatMap { text[$0.node] }
    return destination?.lineage.contains { $0.node.roles.containsAny(of: [.tab, .dialog, .alertdialog]) } != true
  }

  /// Of several lists that are left at once, one is spoken of.
  fileprivate var isOutermostListLeft: Bool {
    let outer = view.ancestors.first(where: \.node.roles[.list]).flatMap { text.extent(of: $0.identity) }
    return outer.map { narrator.destination.map($0.contains) == true } ?? true
  }

  fileprivate var isSummary: Bool { term == .summary }
  fileprivate var comesFromCell: Bool { cell?.previous != nil }
  fileprivate var holdsOwnText: Bool { view.content.contains { $0.node.isText && $0.node.label?.isBlank == false } }
  fileprivate var isAllSelected: Bool { !selectedText.isEmpty && selectedText == element.contentOrBullets }

  /// Whether the listener is coming to a control in the group, or to a label.
  fileprivate var leadsToWidget: Bool {
    guard let range = narrator.range else { return narrator.subject.flatMap { text[$0]?.node.isControl } == true }
    guard let first = text.position(at: range.lowerBound) else { return false }
    return text.control(at: first) != nil || text.control(labelledBy: first.node) != nil
  }

  /// The text after a check box or a radio button on its line, and before any other control.
  fileprivate var textBeside: RichText? {
    guard let own = text.extent(of: view.identity), let line = text.range(of: .line, at: own.lowerBound) else {
      return nil
    }
    let isBox = node.roles.containsAny(of: .boxes)
    guard let beside = text.range(of: .object, moving: isBox ? .next : .previous, from: own.lowerBound),
      line.overlaps(beside),
      text.position(at: beside.lowerBound).flatMap(text.control) == nil
    else { return nil }
    return text.plainText(in: beside)?.withSpacesCollapsed
  }
}
