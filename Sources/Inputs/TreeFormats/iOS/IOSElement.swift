import SpokenText
import Support
import UITree

/// An element as any of the iOS tools reports it.
struct IOSElement {
  /// XCUITest's name for its type, without the prefix: `Button`, `StaticText`.
  var type: String
  var identifier: String?
  var label: String?
  var value: String?
  var placeholder: String?
  var hint: String?
  var frame: Frame?
  var traits: Traits = []
  var actions: [String] = []
  var isVisible = true
  /// Whether VoiceOver stops here, where the dump says.
  var isAccessible: Bool?
  var children: [IOSElement] = []

  private static let traitsByType: [String: Traits] = [
    "Button": [.button], "PopUpButton": [.button], "MenuButton": [.button], "Icon": [.button], "Link": [.link],
    "Heading": [.header], "Image": [.image], "Key": [.keyboardKey], "Tab": [.tabBarItem],
    "TextField": [.textEntry], "SecureTextField": [.textEntry, .secureTextField], "TextView": [.textEntry, .textArea],
    "SearchField": [.searchField], "Switch": [.button, .switchButton], "Toggle": [.button, .switchButton],
    "CheckBox": [.checkbox], "RadioButton": [.radio], "ComboBox": [.comboBox], "MenuItem": [.menuItem],
    "Slider": [.adjustable], "PickerWheel": [.adjustable], "PageIndicator": [.adjustable],
    "ProgressIndicator": [.progress], "ActivityIndicator": [.progress],
  ]

  var allTraits: Traits {
    var all = Self.traitsByType[type] ?? []
    all.formUnion(traits.subtracting([.staticText]))
    if all[.toggleButton] { all.formUnion([.button, .switchButton]) }
    // Both would be said, where a device says only "search field".
    if all[.searchField] { all[.textEntry] = false }
    return all.subtracting([.toggleButton])
  }

  var isSecure: Bool { allTraits[.secureTextField] }
  var isScrollable: Bool { ["ScrollView", "Table", "CollectionView", "WebView"].contains(type) }

  /// Has a label in the dump, but is not there for VoiceOver.
  var isDecoration: Bool {
    if type == "ScrollBar" || (frame?.isEmpty == true && children.isEmpty && isVisible) { return true }
    guard isAccessible != true else { return false }
    if type == "Image" { return identifier?.hasPrefix("chevron") == true }
    let isThin = frame.map { min($0.width, $0.height) <= 30 && max($0.width, $0.height) >= 30 } ?? false
    let isScrollBar = label?.lowercased().contains("scroll bar") == true || (isThin && label?.contains(", ") == true)
    return label == "chevron" || (type == "Other" && isScrollBar && value?.hasSuffix("%") != false && value != nil)
  }

  /// The view that UIKit lays over the screen behind a sheet, three screens wide and high.
  var isDimmingView: Bool {
    identifier == "PopoverDismissRegion"
      || frame.map { $0.x < 0 && $0.y < 0 && $0.width == -3 * $0.x && $0.height == -3 * $0.y } == true
  }

  /// This element alone, with the values that the tools make up taken out again.
  var node: Node {
    var node = Node(label: RichText(dumped: label), traits: allTraits)
    var text = RichText(dumped: value)
    // WebDriverAgent can give a field its value for a name.
    node.id = isSecure && identifier == value ? nil : identifier
    node.placeholder = RichText(dumped: placeholder)
    node.hint = RichText(dumped: hint)
    node.frame = frame
    node.actions = actions.compactMap(RichText.init(dumped:))

    if node.isField {
      // An empty field reports its placeholder as its value.
      if isSecure, node.label == nil, value?.asksForSecret == true { node.placeholder = text }
      if text == node.placeholder { text = nil }
    } else if !node.traits.containsAny(of: [.switchButton, .adjustable]), node.isControl, value == "1" || value == "0" {
      node.traits[node.traits[.checkbox] ? .checked : .selected] = value == "1" || node.traits[.selected]
      text = nil
    }
    node.value = text == node.label && !node.traits[.switchButton] ? nil : text
    if node.placeholder == node.label { node.placeholder = nil }
    if type == "Key", label == " " { node.label = RichText(dumped: identifier) }
    if type == "Button", identifier == "BackButton" { node.traits[.backButton] = true }
    return node
  }
}
