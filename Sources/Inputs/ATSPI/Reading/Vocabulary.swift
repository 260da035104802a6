import UITree

/// The names of AT-SPI's interfaces.
enum Interface {
  static let accessible = "org.a11y.atspi.Accessible"
  static let action = "org.a11y.atspi.Action"
  static let application = "org.a11y.atspi.Application"
  static let component = "org.a11y.atspi.Component"
  static let table = "org.a11y.atspi.Table"
  static let text = "org.a11y.atspi.Text"
  static let value = "org.a11y.atspi.Value"
}

extension Reference {
  static func root(of owner: String) -> Reference { Reference(owner: owner, path: "/org/a11y/atspi/accessible/root") }

  /// `nil` for AT-SPI's null object.
  init?(_ value: BusValue?) {
    guard let owner = value?[0]?.text, let path = value?[1]?.text, path != "/org/a11y/atspi/null" else { return nil }
    self.init(owner: owner, path: path)
  }

  var isRoot: Bool { self == .root(of: owner) }
  var children: Call { call("GetChildren", of: Interface.accessible) }
  var states: Call { call("GetState", of: Interface.accessible) }
}

extension Answer {
  var references: [Reference] { first?.list.compactMap(Reference.init) ?? [] }
}

/// The states that matter here, by their numbers in `AtspiStateType`.
enum WidgetState: Int {
  case active = 1
  case busy = 3
  case checked = 4
  case defunct = 6
  case editable = 7
  case expandable = 9
  case expanded, focusable, focused
  case modal = 16
  case multiLine, multiSelectable
  case pressed = 20
  case selectable = 22
  case selected, sensitive, showing
  case vertical = 29
  case visible
  case indeterminate = 32
  case required
  case invalid = 36
  case checkable = 41
  case hasPopup, readOnly
}

struct WidgetStates: Equatable {
  private var bits: UInt64 = 0

  init() {}

  /// AT-SPI sends the states as two words of 32 bits.
  init(_ answer: Answer) {
    let word = { UInt64(UInt32(truncatingIfNeeded: answer.first?[$0]?.integer ?? 0)) }
    bits = word(0) | word(1) << 32
  }

  subscript(state: WidgetState) -> Bool {
    get { bits & 1 << state.rawValue != 0 }
    set { bits = newValue ? bits | 1 << state.rawValue : bits & ~(1 << state.rawValue) }
  }
}

/// The roles that matter here, by their numbers in `AtspiRole`. Their names differ from toolkit to toolkit.
enum WidgetRole: Int {
  case other = 0
  case alert = 2
  case animation
  case checkBox = 7
  case checkMenuItem, colorChooser, columnHeader, comboBox
  case dial = 15
  case dialog
  case fileChooser = 19
  case fontChooser = 22
  case frame
  case icon = 26
  case image, internalFrame, label
  case list = 31
  case listItem, menu, menuBar, menuItem
  case pageTab = 37
  case pageTabList, panel, passwordText, popupMenu, progressBar, pushButton, radioButton, radioMenuItem
  case rowHeader = 47
  case scrollBar, scrollPane, separator, slider, spinButton
  case statusBar = 54
  case table, tableCell, tableColumnHeader, tableRowHeader
  case terminal = 60
  case text, toggleButton, toolBar, toolTip, tree, treeTable
  case viewport = 68
  case paragraph = 73
  case entry = 79
  case caption = 81
  case documentFrame, heading
  case form = 87
  case link
  case tableRow = 90
  case treeItem
  case documentText = 94
  case documentWeb, documentEmail
  case listBox = 98
  case grouping
  case notification = 101
  case infoBar, levelBar
  case blockQuote = 105
  case article = 109
  case log = 111
  case math = 113
  case staticText = 116
  case `subscript` = 119
  case superscript, descriptionList, descriptionTerm, descriptionValue
  case deletion = 125
  case insertion, mark
  case menuButton = 129
  case `switch`

  /// The node's role when nothing else is known of the widget.
  var role: Role {
    switch self {
    case .other, .frame, .internalFrame, .scrollPane, .viewport, .panel, .staticText: .generic
    case .alert: .alertdialog
    case .dialog, .colorChooser, .fileChooser, .fontChooser: .dialog
    case .notification, .infoBar: .alert
    case .animation, .icon, .image: .image
    case .pushButton, .menuButton: .button
    case .toggleButton: .toggleButton
    case .switch: .switch
    case .checkBox: .checkbox
    case .radioButton: .radio
    case .comboBox: .combobox
    case .dial, .slider: .slider
    case .scrollBar: .scrollbar
    case .spinButton: .spinbutton
    case .progressBar: .progressbar
    case .levelBar: .meter
    case .text, .entry, .passwordText, .terminal: .textbox
    case .label: .label
    case .link: .link
    case .menu, .popupMenu: .menu
    case .menuBar: .menubar
    case .menuItem: .menuitem
    case .checkMenuItem: .menuitemcheckbox
    case .radioMenuItem: .menuitemradio
    case .pageTab: .tab
    case .pageTabList: .tablist
    case .list: .list
    case .listBox: .listbox
    case .listItem: .listitem
    case .tree: .tree
    case .treeItem: .treeitem
    case .table: .table
    case .treeTable: .treegrid
    case .tableRow: .row
    case .tableCell: .cell
    case .columnHeader, .tableColumnHeader: .columnheader
    case .rowHeader, .tableRowHeader: .rowheader
    case .caption: .caption
    case .separator: .separator
    case .statusBar: .status
    case .toolBar: .toolbar
    case .toolTip: .tooltip
    case .grouping: .group
    case .documentFrame, .documentText, .documentWeb, .documentEmail: .document
    case .paragraph: .paragraph
    case .heading: .heading
    case .form: .form
    case .blockQuote: .blockquote
    case .article: .article
    case .log: .log
    case .math: .math
    case .subscript: .subscript
    case .superscript: .superscript
    case .descriptionList: .descriptionList
    case .descriptionTerm: .term
    case .descriptionValue: .definition
    case .deletion: .deletion
    case .insertion: .insertion
    case .mark: .mark
    }
  }

  /// Whether the widget's content can be scrolled out of sight, and still be reached.
  var scrolls: Bool { role == .document || [.scrollPane, .viewport, .list, .table, .tree, .treeTable].contains(self) }
  var isInMenu: Bool { role == .menu || role.withImplied[.menuitem] }
}

extension Relation {
  /// By their numbers in `AtspiRelationType`.
  static let ofWidgets: [Int: Relation] = [
    2: .labelledBy, 3: .controls, 18: .describedBy, 19: .details, 21: .errorMessage,
  ]
}
