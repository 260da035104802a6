import SpokenText
import Support
import UITree

/// An element as any of the iOS tools reports it.
struct IOSElement {
  /// XCUITest's name for its type, without the prefix: `Button`, `StaticText`.
  var type: String
  var line: Int?
  var identifier: String?
  var label: String?
  var value: String?
  var placeholder: String?
  var hint: String?
  var frame: Frame?
  var traits: Traits = []
  var actions: [String] = []
  var isVisible = true
  /// Whether a value of 1 may only be the tool's way to say that it is selected.
  var marksSelectionByValue = false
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
    // Both would be said, where a device says only "tab" or "search field".
    if all[.tabBarItem] { all[.button] = false }
    if all[.searchField] { all[.textEntry] = false }
    return all.subtracting([.toggleButton])
  }

  var isSecure: Bool { allTraits[.secureTextField] }
  var isScrollable: Bool { ["ScrollView", "Table", "CollectionView", "WebView"].contains(type) }

  var holdsVisibleWords: Bool {
    (isVisible && label != nil && !isDecoration && !allTraits.containsAny(of: .controls))
      || children.contains(where: \.holdsVisibleWords)
  }

  /// Has a label in the dump, but is not there for VoiceOver.
  var isDecoration: Bool {
    let takesNoRoom = frame?.isEmpty == true && children.isEmpty && isVisible
    if type == "ScrollBar" || takesNoRoom { return true }
    guard isAccessible != true else { return false }
    if type == "Image" { return identifier?.hasPrefix("chevron") == true }
    return label == "chevron" || isUntypedScrollBar
  }

  /// A scroll bar's label is "Vertical scroll bar, 2 pages", or the like in another language.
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

  private var evidence: FieldEvidence {
    FieldEvidence(
      isMasked: isSecure, names: [label, placeholder], identifiers: [identifier], isSearch: allTraits[.searchField],
      value: value)
  }

  /// Whether the value is itself a secret, and not a prompt that an empty field reports. A label that repeats it is one too.
  private var holdsSecret: Bool {
    guard let value, !value.asksForSecret else { return false }
    let hasDigit = value.contains(where: \.isNumber)
    let hasOtherPrompt = placeholder != nil && placeholder != value
    let looksLikeCode = hasDigit && !value.contains(" ")
    let isNoPrompt = isSecure ? hasDigit || hasOtherPrompt : looksLikeCode
    let evidence =
      isNoPrompt
      ? FieldEvidence(isMasked: isSecure, names: [placeholder], identifiers: [identifier], value: value)
      : FieldEvidence(isMasked: false, names: [], value: value)
    return !evidence.secrecy.isEmpty
  }

  /// On any other control, a 0 or a 1 is a count.
  private func isValueOnlySelection(of node: Branch) -> Bool {
    guard node.isControl, !node.traits.containsAny(of: [.switchButton, .adjustable]) else { return false }
    let isChoice = node.traits.containsAny(of: [.checkbox, .radio, .tabBarItem])
    let couldBeMark = marksSelectionByValue || node.traits[.selected]
    let saysSelected = value == "1" && (isChoice || couldBeMark)
    let saysUnselected = value == "0" && isChoice
    return saysSelected || saysUnselected
  }

  /// This element alone, with the values that the tools make up taken out again.
  var node: Branch {
    var node = Branch(label: RichText(dumped: label), traits: allTraits)
    var text = RichText(dumped: value)
    let secrecy = node.isField ? evidence.secrecy : []
    // WebDriverAgent can give a field its value for a name.
    node.id = !secrecy.isEmpty && identifier == value ? nil : identifier
    node.placeholder = RichText(dumped: placeholder)
    node.hint = RichText(dumped: hint)
    node.frame = frame
    node.origin.line = line
    node.actions = actions.compactMap(RichText.init(dumped:))

    if node.isField {
      // An empty field reports its placeholder as its value.
      if isSecure, node.label == nil, value?.asksForSecret == true { node.placeholder = text }
      if text == node.placeholder { text = nil }
    } else if isValueOnlySelection(of: node) {
      node.traits[node.traits[.checkbox] ? .checked : .selected] = value == "1" || node.traits[.selected]
      text = nil
    }
    let repeatsLabel = text == node.label && !node.traits[.switchButton]
    node.value = repeatsLabel ? nil : text
    if repeatsLabel, node.isField, holdsSecret { node.label = node.label?.madePrivate() }
    if node.placeholder == node.label { node.placeholder = nil }
    node.keepSecret(secrecy)
    if type == "Key", label == " " { node.label = RichText(dumped: identifier) }
    if type == "Button", identifier == "BackButton" { node.traits[.backButton] = true }
    return node
  }
}

extension Traits {
  /// UIKit's private traits, which the tools print beside the public ones.
  private static let byPrivateName: [String: Traits] = [
    "TabButton": [.tabBarItem], "Toggle": [.button, .switchButton], "RadioButton": [.radio],
    "PopupButton": [.button, .hasPopup], "PickerElement": [.adjustable],
  ]

  init(ofiOS names: [String]) {
    self = names.reduce(Traits(dumped: names)) { $0.union(Self.byPrivateName[$1] ?? []) }
  }
}
