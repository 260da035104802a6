import SpokenText
import Support
import UITree

/// The elements that are one stop, whatever is inside them.
extension WebPage {
  /// An element by itself, without what is inside it.
  static func node(for element: WebElement) -> Node {
    var node = Node(label: RichText(dumped: element.name), value: RichText(dumped: element.value))
    node.traits = (WebElement.widgets[element.role] ?? []).union(element.states)
    node.markup = element.markup
    node.markup.shownText = element.textThatNameHides
    node.markup.features[.wrapsImage] = element.role == "link" && element.children.map(\.role) == ["img"]
    if element.takesTab != node.usuallyTakesTab, !element.mayBeActiveDescendant {
      node.markup.takesTab = element.takesTab
    }
    node.identify(as: element)
    node.role = Role(rawValue: element.role)
    node.roleDescription = RichText(dumped: element.roleDescription)
    node.hint = node.unlessSaid(element.description)
    node.error = RichText(dumped: element.error)
    node.placeholder = node.unlessSaid(element.placeholder)
    node.position = element.position
    if element.hasPrivateValue { node.keepSecret(.privateValue) }
    if node.traits[.switchButton] {
      let onOrOff = node.traits[.checked] ? Node.onValue : Node.offValue
      node.value = node.traits[.mixed] ? Node.mixedValue : onOrOff
      node.traits = node.traits.subtracting([.checked, .mixed])
    }
    return node
  }

  static func widget(_ element: WebElement) -> [Node] {
    var node = node(for: element)
    if element.role == "separator", node.label == nil { return [] }
    let submenus = element.children.filter { ["menu", "group", "listbox"].contains($0.role) }
    let holdsValue = node.isField || node.traits.containsAny(of: [.comboBox, .adjustable, .progress])
    if node.label == nil, !holdsValue, submenus.isEmpty { node.label = text(of: nodes(inside: element).unpacked) }
    if let heading = element.children.first(where: { $0.role == "heading" }) { node.makeHeading(level: heading.level) }
    return [node] + (node.traits[.collapsed] ? [] : submenus.flatMap(nodes(for:)))
  }

  static func heading(_ element: WebElement) -> [Node] {
    let inner = nodes(inside: element).unpacked
    var heading = Node(label: RichText(dumped: element.name) ?? text(of: inner))
    var controls = inner.filter(\.isControl)
    heading.identify(as: element)
    heading.roleDescription = RichText(dumped: element.roleDescription)
    if let whole = controls.firstIndex(where: { $0.label == heading.label }) { heading = controls.remove(at: whole) }
    heading.makeHeading(level: element.level)
    return [heading] + controls
  }

  private static func text(of nodes: [Node]) -> RichText? {
    RichText(joining: nodes.compactMap(\.label), separator: " ")
  }
}

extension WebElement {
  private static let rolesNamedByTheirText: Set<String> = [
    "button", "link", "tab", "menuitem", "checkbox", "radio", "switch",
  ]

  /// Whether the Tab key can bring the listener to it although it cannot take the focus itself.
  fileprivate var mayBeActiveDescendant: Bool {
    let isInComposite = ["option", "treeitem", "radio"].contains(role) || role.hasPrefix("menuitem")
    return isInComposite && !isAnchor && !states[.notEnabled]
  }

  /// The words that are drawn in a control, unless its name has them.
  fileprivate var textThatNameHides: RichText? {
    func texts(in element: WebElement) -> [String] {
      if element.role == "text" { return [element.name ?? ""] }
      return element.container == nil ? element.children.flatMap(texts) : []
    }
    guard Self.rolesNamedByTheirText.contains(role), let name, !name.isEmpty else { return nil }
    let drawn = children.flatMap(texts).joined(separator: " ").withSpacesCollapsed
    return drawn == name || name.contains(drawn) ? nil : RichText(dumped: drawn)
  }
}

extension Node {
  fileprivate mutating func makeHeading(level: Int?) {
    traits[.header] = true
    headingLevel = level.map(Self.headingLevels.clamp)
  }
}
