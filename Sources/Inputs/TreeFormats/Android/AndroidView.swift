import Documents
import SpokenText
import Support
import UITree

/// A view in a uiautomator or Appium dump.
struct AndroidView {
  /// By the end of the class's name, so that subclasses are known too. The first match counts.
  private static let roles: [(suffix: String, traits: Traits)] = [
    ("RadioButton", [.radio]), ("ToggleButton", [.button, .switchButton]), ("Switch", [.button, .switchButton]),
    ("SwitchCompat", [.button, .switchButton]), ("SwitchMaterial", [.button, .switchButton]), ("CheckBox", [.checkbox]),
    ("CompoundButton", [.checkbox]), ("Button", [.button]), ("EditText", [.textEntry]),
    ("AutoCompleteTextView", [.textEntry]), ("SeekBar", [.adjustable]), ("RatingBar", [.adjustable]),
    ("ProgressBar", [.progress]), ("Spinner", [.comboBox]), ("ImageView", [.image]), (".Image", [.image]),
    ("$Tab", [.tabBarItem]), ("MenuItem", [.menuItem]),
  ]
  /// By the values of `View.ACCESSIBILITY_LIVE_REGION_*`.
  private static let liveRegionModes: [String: Liveness] = ["1": .polite, "2": .assertive]

  let xml: XMLElement
  let className: String
  let frame: Frame?
  let children: [AndroidView]

  init?(_ xml: XMLElement, options: DumpOptions) {
    let isStatusBar = xml["resource-id"]?.hasPrefix("com.android.systemui:id/status_bar") == true
    guard xml.flag("displayed") != false, xml.flag("visible-to-user") != false,
      !isStatusBar || options.includesStatusBar
    else { return nil }

    self.xml = xml
    // Appium alters tag names to make them legal, so the attribute is the one to trust.
    className = xml["class"] ?? xml.name
    frame = Frame(edges: xml["bounds"]?.numbers ?? [])
    children = xml.children.compactMap { AndroidView($0, options: options) }
  }

  func has(_ flag: String) -> Bool { xml.flag(flag) == true }

  var text: RichText? { spoken("text") }
  var contentDescription: RichText? { spoken("content-desc") }
  var isActionable: Bool { has("clickable") || has("long-clickable") }
  var isSecure: Bool { has("password") }
  var isFocusable: Bool { isActionable || isSecure || saysItIsFocusable }
  private var saysItIsFocusable: Bool { has("focusable") || has("screen-reader-focusable") }
  var isWebView: Bool { className.hasSuffix("WebView") }
  var isToolbar: Bool { ["/toolbar", "/action_bar"].contains(where: (xml["resource-id"] ?? "").hasSuffix) }
  var isList: Bool { ["ListView", "GridView", "RecyclerView"].contains(where: className.hasSuffix) }

  var scrolls: Bool {
    let isInput = isSecure || ["Spinner", "EditText"].contains(where: className.hasSuffix)
    let isScroller = isList || ["ScrollView", "ViewPager"].contains(where: className.hasSuffix)
    return !isInput && (isScroller || has("scrollable"))
  }

  var role: Traits { Self.roles.first { className.hasSuffix($0.suffix) }?.traits ?? [] }

  /// This view alone.
  var node: Node {
    var node = Node(label: contentDescription ?? text, traits: role)
    node.id = xml["resource-id"]
    node.frame = frame
    node.error = spoken("error")
    node.hint = spoken("tooltip-text").flatMap { node.alreadySays($0) ? nil : $0 }
    node.live = Self.liveRegionModes[xml["live-region"] ?? ""]
    node.traits[.clickable] = has("clickable")
    node.traits[.longClickable] = has("long-clickable")
    node.traits[.selected] = has("selected")
    node.traits[.header] = has("heading")
    node.traits[.notEnabled] = xml.flag("enabled") == false
    node.traits[.invalid] = node.error != nil
    if node.traits[.image], has("clickable") { (node.traits[.image], node.traits[.button]) = (false, true) }
    if isSecure {
      node.traits = node.traits.subtracting([.button, .switchButton]).union([.textEntry, .secureTextField])
    }
    addState(to: &node)
    return node
  }

  /// Android keeps a control's state in its text and its flags.
  private func addState(to node: inout Node) {
    if node.traits[.switchButton] {
      node.value = has("checked") ? Node.onValue : Node.offValue
      // A switch with no caption has its state for its text.
      if contentDescription == nil, text.flatMap({ Bool(loosely: $0.shown) }) != nil { node.label = nil }
    } else if has("checkable"), !isSecure {
      node.traits[.checkbox] = !node.traits[.radio]
      node.traits[.checked] = has("checked")
    } else if node.isField {
      // An empty field copies its hint into its text.
      let prompt = spoken("hint") ?? (has("showing-hint") ? text : nil)
      let typed = text == prompt || has("showing-hint") ? nil : text
      node.label = contentDescription ?? (typed == nil ? nil : prompt)
      node.value = typed == node.label ? nil : typed
      node.placeholder = prompt == node.label ? nil : prompt
      node.traits[.isEditing] = has("focused")
    } else if node.traits.containsAny(of: [.adjustable, .progress]) {
      (node.label, node.value) = (contentDescription, text)
    }
  }

  /// Flutter puts line breaks between the parts of one description.
  private func spoken(_ attribute: String) -> RichText? {
    guard attribute == "content-desc", let lines = xml[attribute]?.split(whereSeparator: \.isNewline) else {
      return RichText(dumped: xml[attribute])
    }
    return RichText.joiningDistinct(lines.compactMap { RichText(dumped: String($0)) })
  }
}
