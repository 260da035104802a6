import Documents
import SpokenText
import Support
import UITree

/// Reading uiautomator's and Appium's dumps.
extension AndroidView {
  /// By the values of `View.ACCESSIBILITY_LIVE_REGION_*`.
  private static let liveRegionModes: [String: Liveness] = ["1": .polite, "2": .assertive]
  private static let statesByFlag: [String: Trait] = [
    "clickable": .clickable, "long-clickable": .longClickable, "selected": .selected, "heading": .header,
    "content-invalid": .invalid,
  ]
  /// A view's actions imply its state: one that can be expanded is collapsed.
  private static let statesByAction: [Substring: Trait] = ["ACTION_EXPAND": .collapsed, "ACTION_COLLAPSE": .expanded]
  /// The descriptions that Material's views and Chrome give to roles that utter has words for.
  private static let describedRoles: [String: Traits] = [
    "tab": [.tabBarItem], "link": [.link], "button": [.button], "heading": [.header], "graphic": [.image],
  ]

  /// The view, or if TalkBack is never shown it, those inside it.
  static func views(in xml: XMLElement, options: DumpOptions, areVirtual: Bool = false) -> [AndroidView] {
    let isStatusBar = xml["resource-id"]?.hasPrefix("com.android.systemui:id/status_bar") == true
    guard xml.flag("displayed") != false, xml.flag("visible-to-user") != false,
      !isStatusBar || options.includesStatusBar
    else { return [] }

    var view = AndroidView(xml)
    let drawsItsChildren = view.isWebView || xml.className.hasSuffix("ComposeView")
    view.children = xml.children.flatMap { views(in: $0, options: options, areVirtual: areVirtual || drawsItsChildren) }
    // `a11y-important` hides only a real view. A virtual one has no drawing order, and often lacks the flag.
    let isReal = !areVirtual && xml["drawing-order"] != "0"
    guard isReal, xml.flag("a11y-important") == false else { return [view] }
    let isLandmark = view.isToolbar || view.scrolling != nil || view.isWebView
    return isLandmark || view.isSecure ? [view] : view.children
  }

  private init(_ xml: XMLElement) {
    let has = { (flag: String) in xml.flag(flag) == true }
    self.init(className: xml.className, isChecked: has("checkable") || has("checked") ? has("checked") : nil)
    line = xml.line
    id = xml["resource-id"]
    frame = xml.androidFrame
    contentDescription = RichText(androidDescription: xml["content-desc"])
    tooltip = RichText(dumped: xml["tooltip-text"])
    error = RichText(dumped: xml["error"])
    paneTitle = RichText(dumped: xml["pane-title"])
    live = Self.liveRegionModes[xml["live-region"] ?? ""]
    saysItIsFocusable = has("focusable") || has("screen-reader-focusable")
    hasInputFocus = has("focused")
    hasAccessibilityFocus = has("a11y-focused")
    isToolbar = ["/toolbar", "/action_bar"].contains(where: (id ?? "").hasSuffix)
    for (flag, state) in Self.statesByFlag { states[state] = has(flag) }
    states[.notEnabled] = xml.flag("enabled") == false
    for action in xml["actions"]?.split(whereSeparator: ", ".contains) ?? [] {
      if let state = Self.statesByAction[action] { states[state] = true }
    }
    readText(of: xml)
    readExtras(xml["extras"] ?? "")
    // An empty field copies its prompt into its text.
    let isEmpty = text == prompt || (text == contentDescription && text?.shown.asksForSecret == true)
    detectSecret(isMasked: has("password"), holding: isEmpty ? [] : [text?.shown])
    readScrolling(of: xml)
  }

  private mutating func readText(of xml: XMLElement) {
    let shown = RichText(dumped: xml["text"])
    let showsPrompt = xml.flag("showing-hint") == true
    // Appium gives a range's position without its ends, so the share that TalkBack says is not known.
    let isBarePosition = role.containsAny(of: [.adjustable, .progress]) && xml["text"].flatMap(Double.init) != nil
    prompt = RichText(dumped: xml["hint"]) ?? (showsPrompt ? shown : nil)
    text = showsPrompt || isBarePosition ? nil : shown
  }

  /// `KEY=VALUE;KEY=VALUE`, with Appium's `includeExtrasInPageSource`.
  private mutating func readExtras(_ extras: String) {
    for pair in extras.split(separator: ";") {
      let key = pair.prefix { $0 != "=" }
      guard let value = RichText(dumped: String(pair.dropFirst(key.count + 1))), value != "null" else { continue }
      if key.hasSuffix(".roleDescription") { describeRole(as: value) }
      if key.hasSuffix(".STATE_DESCRIPTION_KEY") { stateDescription = value }
      if key.hasSuffix("AccessibilityNodeInfo.hint") { prompt = prompt ?? value }
    }
  }

  private mutating func describeRole(as description: RichText) {
    let name = description.shown.lowercased().filter(\.isLetter)
    if let known = Self.describedRoles[name] { role = known } else if role.isEmpty { roleDescription = description }
  }

  private mutating func readScrolling(of xml: XMLElement) {
    let isInput = isSecure || role.containsAny(of: [.textEntry, .comboBox])
    // Flutter calls a row scrollable if it can be swiped away.
    let isRow = isActionable && (contentDescription ?? text) != nil
    if isInput {
      scrolling = nil
    } else if xml.flag("is-collection") == true, !xml.className.hasSuffix("ViewPager") {
      scrolling = .list
    } else if scrolling == nil, xml.flag("scrollable") == true, !isRow {
      scrolling = .other
    }
  }
}

extension XMLElement {
  var androidFrame: Frame? { Frame(edges: self["bounds"]?.numbers ?? []) }

  /// Appium alters tag names to make them legal, so the attribute is the one to trust.
  fileprivate var className: String { self["class"] ?? name }
}
