import SpokenText
import Support
import UITree

/// What an element is, in the distinctions that the web's screen readers make.
extension Element {
  private static let termsOfControls: [Markup.Control: ReaderTerm] = [
    .select: .select, .datalist: .datalist, .summary: .summary, .color: .colorPicker, .date: .datePicker,
    .time: .timePicker, .dateTime: .dateTimePicker,
  ]
  private static let termsOfPopups: [Markup.Popup: ReaderTerm] = [
    .menu: .menuPopup, .listbox: .listBoxPopup, .tree: .treePopup, .grid: .gridPopup, .dialog: .dialogPopup,
  ]

  /// A style's grammar goes by this, and its vocabulary gives the word. Plain text has none.
  var term: ReaderTerm? {
    if let control = node.markup.control { return Self.termsOfControls[control] }
    if let ownRole { return ownRole.term }
    if traits[.comboBox] { return has(.editable) ? .editableComboBox : .comboBox }
    return traits.roleTerm
  }

  /// A container's role is its group's, and is said on the way in.
  var ownRole: Role? { node.container == nil ? node.role : nil }

  /// The same, for the readers that tell a link within the page from others.
  var termTellingLinks: ReaderTerm? { has(.samePage) ? .samePageLink : term }

  /// The author's word for what it is, or else the reader's.
  func roleWord(_ term: ReaderTerm?) -> [Part] {
    node.roleDescription.map { [.text($0, context: nil)] } ?? term.map { [.term($0)] } ?? []
  }

  /// What it opens. A combo box's list goes without saying, so it is not given here.
  var popup: ReaderTerm? { traits[.hasPopup] ? Self.termsOfPopups[node.markup.popup ?? .menu] : nil }

  func has(_ feature: Markup.Feature) -> Bool { node.markup.features[feature] }

  /// Whether it can be typed in.
  var takesText: Bool { node.isField || has(.editable) }
  var isComboBox: Bool { traits[.comboBox] }
  var holdsValue: Bool { takesText || traits.containsAny(of: [.comboBox, .adjustable, .progress]) }
  /// Whether a desktop reader says its value: that of a button or a link goes unsaid.
  var isValueSaid: Bool { holdsValue || term == nil }
  /// Whether its position is among others that arrows choose from, and not merely in a list.
  var isChoice: Bool { [.radio, .tab, .menuItem, .option, .treeItem].contains(term) || traits[.menuItem] }

  /// Its name, unless the listener has just read that as its caption.
  var labelUnlessCaptioned: [Part] { holdsValue && node.markup.caption != nil ? [] : label }

  /// The author's description where it is `aria-description`, which some readers say in a place of its own.
  var ariaDescription: RichText? { has(.ariaDescription) ? node.hint : nil }
  var otherDescription: RichText? { has(.ariaDescription) ? nil : node.hint }

  /// For a toggle button. One that is mixed is not pressed.
  var pressedState: ReaderTerm? {
    guard term == .toggleButton else { return nil }
    return traits[.pressed] ? .pressed : .notPressed
  }

  /// For a control that a phone sets in a sheet of its own.
  var isPicker: Bool { [.datePicker, .timePicker, .dateTimePicker, .colorPicker].contains(term) }

  var headerTerm: ReaderTerm? { node.cell?.header.map { $0 == .row ? .rowHeader : .columnHeader } }
  var enclosingTable: Group? { inside.last(where: \.isTable) }
}

extension Traits {
  /// The term for the most particular role among them.
  var roleTerm: ReaderTerm? {
    let terms: KeyValuePairs<Trait, ReaderTerm> = [
      .switchButton: .switchButton, .checkbox: .checkbox, .radio: .radio, .menuItem: .menuItem, .tabBarItem: .tab,
      .comboBox: .comboBox, .secureTextField: .secureTextField, .searchField: .searchField, .textArea: .textArea,
      .textEntry: .textField, .adjustable: .adjustable, .progress: .progress, .toggleButton: .toggleButton,
      .link: .link, .button: .button, .backButton: .button, .image: .image,
    ]
    return terms.first { self[$0.key] }?.value
  }
}

extension Role {
  var term: ReaderTerm {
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
    }
  }
}
