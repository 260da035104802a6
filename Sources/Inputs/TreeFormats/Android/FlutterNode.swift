import SpokenText
import Support
import UITree

/// One node of Flutter's semantics tree.
struct FlutterNode: PrintedNode {
  /// Flutter breaks a line that would be longer.
  private static let wrapWidth = 65
  private static let joinedTexts = ["label", "hint", "tooltip"]
  /// The first that a node has counts.
  private static let roles: KeyValuePairs<String, Traits> = [
    "isTextField": [.textEntry], "hasToggledState": [.button, .switchButton],
    "hasCheckedState": [.checkbox], "isSlider": [.adjustable], "increase": [.adjustable], "isLink": [.link],
    "tab": [.tabBarItem], "isButton": [.button], "isImage": [.image],
  ]
  private static let statesByName: [String: Trait] = [
    "tap": .clickable, "longPress": .longClickable, "isSelected": .selected, "isCheckStateMixed": .mixed,
    "isRequired": .required, "isReadOnly": .readOnly, "isExpanded": .expanded,
  ]
  private static let scrollActions = ["hasImplicitScrolling", "scrollUp", "scrollDown"]

  /// Within its parent.
  private(set) var frame: Frame?
  private(set) var children: [FlutterNode] = []
  private(set) var hasUnclosedText = false
  private let line: Int
  /// Written `name: value`.
  private var properties: [String: String] = [:]
  /// Its flags, its actions, its role, and the remarks that have no value.
  private var names: Set<String> = []

  init(_ entry: Outline.Entry, children: [FlutterNode]) {
    line = entry.line
    for property in Self.wholeProperties(in: entry.body) { read(property) }
    for child in children {
      if child.names.contains("merged up") { absorb(child) } else { self.children.append(child) }
    }
  }

  /// A property goes on in the lines that are indented further than its first.
  private static func wholeProperties(in body: [Substring]) -> [String] {
    var properties: [String] = []
    var lastWidth = 0
    let usualColumn = body.first?.prefix(while: Outline.marks.contains).count
    for line in body {
      let margin = line.prefix { $0 == " " || $0 == "│" }
      let text = String(line[margin.endIndex...]).trimmed
      guard !text.isEmpty, let usualColumn else { continue }
      if margin.count == usualColumn {
        properties.append(text)
      } else if margin.count > usualColumn, let begun = properties.popLast() {
        let wouldHaveFitted = lastWidth + 1 + text.prefix { $0 != " " }.count < wrapWidth
        properties.append(begun + (wouldHaveFitted ? "\n" : " ") + text)
      }
      lastWidth = margin.count + text.count
    }
    return properties
  }

  private mutating func read(_ property: String) {
    if property.hasPrefix("Rect.fromLTRB(") {
      frame = Frame(edgesInParentheses: property[...])
      return
    }
    let key = String(property.prefix { $0.isLetter || $0 == " " }).trimmed
    let value = String(property.drop { $0 != ":" }.dropFirst()).trimmed
    switch key {
    case "flags", "actions", "role": names.formUnion(value.split { !$0.isLetter }.map(String.init))
    case _ where value.isEmpty: names.insert(key)
    default:
      properties[key] = value.unquoted
      let isText = key == "value" || Self.joinedTexts.contains(key)
      if isText, value.hasPrefix("\""), !value.dropFirst().contains("\"") { hasUnclosedText = true }
    }
  }

  /// Merges a child that is marked "merged up" into this node, whose texts come first.
  private mutating func absorb(_ child: FlutterNode) {
    names.formUnion(child.names.subtracting(["merged up", "invisible"]))
    for (key, value) in child.properties {
      let isJoined = Self.joinedTexts.contains(key)
      properties[key] = properties[key].map { isJoined ? $0 + "\n" + value : $0 } ?? value
    }
    children += child.children
  }

  /// The views that Flutter gives Android. `x` and `y` are the parent's origin.
  func views(x: Double, y: Double, language: String? = nil) -> [AndroidView] {
    guard !names.contains("invisible") else { return [] }
    var view = ownView
    view.frame = frame.flatMap { Frame([x + $0.x, y + $0.y, $0.width, $0.height]) }
    view.language = view.language ?? language
    view.children = children.flatMap { $0.views(x: view.frame?.x ?? x, y: view.frame?.y ?? y, language: view.language) }
    return [view]
  }

  private var ownView: AndroidView {
    let has = names.contains
    var view = AndroidView(
      line: line, id: properties["identifier"], role: Self.roles.first { has($0.key) }?.value ?? [])
    // A segmented button is in an exclusive group too, but is selected and never checked.
    if view.role[.checkbox], has("isInMutuallyExclusiveGroup") { view.role = [.radio] }
    view.language = properties["locale"].flatMap(LanguageTag.wellFormed)
    for (name, state) in Self.statesByName { view.states[state] = has(name) }
    view.states[.header] = has("isHeader") || properties["headingLevel"].map { $0 != "0" } == true
    view.states[.notEnabled] = has("hasEnabledState") && !has("isEnabled")
    view.states[.collapsed] = has("hasExpandedState") && !has("isExpanded")
    view.isChecked = has("hasCheckedState") || has("hasToggledState") ? has("isChecked") || has("isToggled") : nil
    view.hasInputFocus = has("isFocused")
    view.live = has("isLiveRegion") ? .polite : nil
    view.actions = properties["customActions"]?.split(separator: ", ").compactMap { RichText(dumped: String($0)) } ?? []
    if Self.scrollActions.contains(where: has), !has("tap") {
      view.scrolling = properties["scrollChildren"] == nil ? .other : .list
    }
    addTexts(to: &view)
    view.detectSecret(isMasked: has("isObscured") ? true : nil, holding: [properties["value"]])
    if has("namesRoute") { view.paneTitle = view.contentDescription }
    // A route's label only names it.
    if has("scopesRoute") { view.contentDescription = nil }
    view.saysItIsFocusable = (view.text ?? view.contentDescription) != nil || !view.role.isEmpty
    return view
  }

  private func addTexts(to view: inout AndroidView) {
    let (label, value) = (RichText(androidDescription: properties["label"]), RichText(dumped: properties["value"]))
    let tooltip = RichText(dumped: properties["tooltip"])
    view.tooltip = RichText.joiningDistinct([RichText(dumped: properties["hint"]), tooltip].compactMap(\.self))
    // An icon button is named by its tooltip.
    view.contentDescription = label ?? tooltip
    if view.role.containsAny(of: [.textEntry, .adjustable]) {
      view.text = value
      view.prompt = view.role[.textEntry] ? label : nil
    } else {
      view.stateDescription = value
    }
  }
}

extension String {
  /// Up to the last quote, since attributes can follow it.
  fileprivate var unquoted: String {
    guard hasPrefix("\""), let end = dropFirst().lastIndex(of: "\"") else { return self }
    return String(self[..<end].dropFirst())
  }
}
