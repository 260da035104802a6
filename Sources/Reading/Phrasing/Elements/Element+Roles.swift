import Navigation
import SpokenText
import Support
import UITree

/// What an element is, in the distinctions that the web's screen readers make.
extension Element {
  private static let termsOfControls: [Role: ReaderTerm] = [
    .select: .select, .datalist: .datalist, .summary: .summary, .colorPicker: .colorPicker, .datePicker: .datePicker,
    .timePicker: .timePicker, .dateTimePicker: .dateTimePicker,
  ]
  private static let termsOfPopups: [Popup: ReaderTerm] = [
    .menu: .menuPopup, .listbox: .listBoxPopup, .tree: .treePopup, .grid: .gridPopup, .dialog: .dialogPopup,
  ]

  /// The term for the element's role, or `nil` for plain text. A style's vocabulary gives the word.
  var term: ReaderTerm? {
    if let control = node.htmlControl { return Self.termsOfControls[control] }
    if let ownRole { return ownRole.term }
    if roles[.combobox] { return states[.editable] ? .editableComboBox : .comboBox }
    return generalTerm
  }

  /// A container's role is its group's, and is said on the way in.
  var ownRole: Role? { node.container == nil ? node.specificRole : nil }

  /// `term`, for the readers that tell a link within the page from others.
  var termTellingLinks: ReaderTerm? { states[.samePage] ? .samePageLink : term }

  /// The author's word for the role, or else the reader's.
  func roleWord(_ term: ReaderTerm?) -> [Part] {
    node.roleDescription.map { [.text($0, context: nil)] } ?? term.map { [.term($0)] } ?? []
  }

  /// What the element opens. A combo box's list goes without saying, so it is not given here.
  var popup: ReaderTerm? { states[.hasPopup] ? Self.termsOfPopups[node.popup ?? .menu] : nil }

  var isButtonNamedByItsText: Bool { node.nameSource == .contents && (term == .button || term == .toggleButton) }
  var isEmptyCell: Bool { node.states[.acceptsFocus] && node.cell != nil && node.label == nil && term == nil }

  /// Whether the element is one to type in, even if it is disabled.
  var takesText: Bool { node.isField || states[.editable] }
  var isComboBox: Bool { roles[.combobox] }
  var holdsValue: Bool { takesText || roles.containsAny(of: [.combobox, .adjustable, .progressbar]) || isSplitter }
  private var isSplitter: Bool { roles[.separator] && states[.acceptsFocus] }
  /// Whether a desktop reader says its value: that of a button or a link goes unsaid.
  var isValueSaid: Bool { holdsValue || term == nil }
  /// Whether its position is among others that arrows choose from, and not merely in a list.
  var isChoice: Bool { [.radio, .tab, .menuItem, .option, .treeItem].contains(term) || roles[.menuitem] }

  /// The author's description where it is `aria-description`, which some readers say in a place of its own.
  var ariaDescription: RichText? { states[.ariaDescription] ? node.hint : nil }
  var otherDescription: RichText? { states[.ariaDescription] ? nil : node.hint }

  /// For a toggle button. One that is mixed is not pressed.
  var pressedState: ReaderTerm? {
    guard term == .toggleButton else { return nil }
    return states[.pressed] ? .pressed : .notPressed
  }

  /// Whether a phone opens a sheet to set the control.
  var isPicker: Bool { [.datePicker, .timePicker, .dateTimePicker, .colorPicker].contains(term) }

  var headerTerm: ReaderTerm? { node.cell?.header.map { $0 == .row ? .rowHeader : .columnHeader } }

  /// The term for the most particular of the roles that every platform has.
  var generalTerm: ReaderTerm? {
    let terms: KeyValuePairs<Role, ReaderTerm> = [
      .switch: .switchButton, .checkbox: .checkbox, .radio: .radio, .menuitem: .menuItem, .tab: .tab,
      .combobox: .comboBox, .searchbox: .searchField, .textArea: .textArea, .textbox: .textField,
      .adjustable: .adjustable, .progressbar: .progress, .toggleButton: .toggleButton, .link: .link, .button: .button,
      .backButton: .button, .image: .image,
    ]
    let first = terms.first { roles[$0.key] }
    return isSecure && first.map { Roles.fields[$0.key] } == true ? .secureTextField : first?.value
  }
}

extension Role {
  /// Each of `Roles.specific` has one.
  var term: ReaderTerm? {
    switch self {
    case .banner: .banner
    case .navigation: .navigation
    case .main: .main
    case .complementary: .complementary
    case .contentinfo: .contentInfo
    case .search: .search
    case .form: .form
    case .region: .region
    case .radiogroup: .radioGroup
    case .listbox: .listBox
    case .menu: .menu
    case .menubar: .menuBar
    case .toolbar: .toolbar
    case .tabpanel: .tabPanel
    case .tree: .tree
    case .grid: .grid
    case .article: .article
    case .figure: .figure
    case .spinbutton: .spinButton
    case .option: .option
    case .treeitem: .treeItem
    case .meter: .meter
    case .separator: .separator
    case .alertdialog: .alertDialog
    case .iframe: .frame
    case .status: .status
    case .log: .log
    case .note: .note
    case .tooltip: .tooltip
    case .descriptionList: .descriptionList
    case .term: .term
    case .definition: .definition
    case .figcaption: .caption
    default: nil
    }
  }
}
