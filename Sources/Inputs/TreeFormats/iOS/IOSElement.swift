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

  private static let scrollBarThickness: Double = 30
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
    let takesNoRoom = frame?.isEmpty == true && children.isEmpty && isVisible
    if type == "ScrollBar" || takesNoRoom { return true }
    guard isAccessible != true else { return false }
    if type == "Image" { return identifier?.hasPrefix("chevron") == true }
    return label == "chevron" || isUntypedScrollBar
  }

  /// Its label is "Vertical scroll bar, 2 pages", or the like in another language.
  private var isUntypedScrollBar: Bool {
    guard type == "Other", value?.hasSuffix("%") == true, let label else { return false }
    let thickness = Self.scrollBarThickness
    let isStrip = frame.map { min($0.width, $0.height) <= thickness && max($0.width, $0.height) >= thickness } ?? false
    return label.lowercased().contains("scroll bar") || (isStrip && label.contains(", "))
  }

  /// The view that UIKit lays over the screen behind a sheet, which reaches a whole screen beyond each edge.
  var isDimmingView: Bool {
    if identifier == "PopoverDismissRegion" { return true }
    guard let frame, frame.x < 0, frame.y < 0 else { return false }
    let screensAcross: Double = 3
    return frame.width == screensAcross * -frame.x && frame.height == screensAcross * -frame.y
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
    } else if node.isControl, !node.traits.containsAny(of: [.switchButton, .adjustable]), value == "1" || value == "0" {
      // Such a value is only whether the control is selected.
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
