import Navigation
import UITree

/// What a node is, in the distinctions that the desktop readers make. Each style's table has a row for every case.
enum SpokenRole: CaseIterable {
  /// A paragraph, a span, or anything else that only holds text.
  case plain
  /// A plain node that has an `aria-roledescription`.
  case describedBlock, describedInline
  /// An app's element that has no role.
  case staticText
  case heading, link, image, separator, math, progress
  case button, toggleButton, checkbox, `switch`, radio, tab, menuItem, checkMenuItem, radioMenuItem, option, treeItem
  case slider, spinButton, comboBox, editableComboBox, field, multilineField
  /// An editor that has no role of its author's.
  case editor
  case listBox, tree, menu, menuBar, toolbar, tabList, tabPanel, radioGroup, group
  case list, listItem, term, definition, table, row, cell, header, caption
  case landmark, region, form, dialog, alert, status, log, note, tooltip, article, figure, blockquote, code
  case frame, document, application
  case deletion, insertion, mark

  init(_ view: NodeView) {
    let node = view.node
    if let own = Self.control(view) ?? Self.structure(view) {
      self = own
    } else if node.roleDescription != nil {
      self = node.flow == .block ? .describedBlock : .describedInline
    } else {
      self = view.childIDs.isEmpty && node.role == .generic && node.nameSource == nil ? .staticText : .plain
    }
  }

  private static func control(_ view: NodeView) -> SpokenRole? {
    let (node, roles) = (view.node, view.node.roles)
    if roles[.menuitem] { return roles[.checkbox] ? .checkMenuItem : roles[.radio] ? .radioMenuItem : .menuItem }
    if roles[.combobox] { return node.states[.editable] ? .editableComboBox : .comboBox }
    if roles[.spinbutton] { return .spinButton }
    if roles.containsAny(of: .dates), !view.childIDs.isEmpty { return .group }
    if node.states[.contentEditable] { return .editor }
    if node.isField { return roles[.textArea] ? .multilineField : .field }
    if roles[.separator], node.states[.acceptsFocus], node.value != nil { return .slider }
    let kinds: KeyValuePairs<Role, SpokenRole> = [
      .switch: .switch, .checkbox: .checkbox, .radio: .radio, .tab: .tab, .option: .option, .treeitem: .treeItem,
      .adjustable: .slider, .progressbar: .progress, .toggleButton: .toggleButton, .link: .link, .button: .button,
      .backButton: .button, .image: .image, .separator: .separator, .heading: .heading,
    ]
    return kinds.first { roles[$0.key] }?.value ?? (node.isHeading ? .heading : nil)
  }

  private static func structure(_ view: NodeView) -> SpokenRole? {
    let (node, roles) = (view.node, view.node.roles)
    let isNamed = node.label != nil || node.roleDescription != nil
    if roles[.form] { return .form }
    if roles[.region] { return isNamed ? .region : .plain }
    if roles[.code] || node.states[.preformatted] {
      let isInCode = view.ancestors.contains { $0.node.states[.preformatted] }
      return node.flow == .block && !isInCode ? .code : nil
    }
    let kinds: KeyValuePairs<Role, SpokenRole> = [
      .listbox: .listBox, .tree: .tree, .menu: .menu, .menubar: .menuBar, .toolbar: .toolbar, .tablist: .tabList,
      .tabpanel: .tabPanel, .radiogroup: .radioGroup, .list: .list, .descriptionList: .list, .feed: .list,
      .listitem: .listItem, .term: .term, .definition: .definition, .table: .table, .row: .row, .cell: .cell,
      .gridcell: .cell, .columnheader: .header, .rowheader: .header, .caption: .caption, .figcaption: .caption,
      .landmark: .landmark, .dialog: .dialog, .alertdialog: .dialog, .alert: .alert, .status: .status, .log: .log,
      .note: .note, .tooltip: .tooltip, .article: .article, .figure: .figure, .blockquote: .blockquote, .iframe: .frame,
      .application: .application, .deletion: .deletion, .insertion: .insertion, .mark: .mark, .math: .math,
    ]
    if let kind = kinds.first(where: { roles[$0.key] })?.value { return kind }
    if roles[.document] { return view.parent?.node.role == .iframe ? .plain : .document }
    return roles.containsAny(of: [.group, .series]) && isNamed ? .group : nil
  }

  /// The reader's word, for the roles that an element's own `term` does not tell apart.
  var term: ReaderTerm? {
    switch self {
    case .checkMenuItem: .checkMenuItem
    case .radioMenuItem: .radioMenuItem
    case .editor: .editor
    case .group: .group
    case .tabList: .tabList
    case .listItem: .listItem
    case .row: .tableRow
    case .cell: .cell
    case .caption: .caption
    case .blockquote: .blockquote
    case .code: .code
    case .document: .document
    case .application: .application
    case .deletion: .deleted
    case .insertion: .inserted
    case .mark: .highlighted
    case .math: .math
    default: nil
    }
  }
}
