import Documents
import Support
import UITree

/// Reads Chrome DevTools' `Accessibility.getFullAXTree`: a flat list of nodes that name their children.
struct CDPReader {
  /// Chromium's internal roles, as the ARIA roles that they amount to.
  private static let roles = [
    "StaticText": "text", "LineBreak": "text", "ListMarker": "text", "image": "img", "Abbr": "abbr",
    "DisclosureTriangle": "button", "DisclosureTriangleGrouped": "button", "PopUpButton": "combobox",
    "ColorWell": "button", "Date": "textbox", "DateTime": "textbox", "InputTime": "textbox", "Iframe": "iframe",
    "MenuListOption": "option",
  ]
  private static let flags: [String: Trait] = [
    "selected": .selected, "required": .required, "disabled": .notEnabled, "readonly": .readOnly,
    "multiline": .textArea,
  ]
  private static let mostWarnings = 10
  private static let longestIDQuoted = 20
  private static let mostNodesInMessage = 1000

  private var nodes: [String: JSON] = [:]
  private var idsByDOMNode: [String: String] = [:]
  private var visited: Set<String> = []

  static func capture(_ json: JSON) -> Capture? {
    guard let list = (json["nodes"] ?? json).array, let first = list.first, first["nodeId"] != nil,
      (first["role"] ?? first["ignored"] ?? first["childIds"]) != nil
    else { return nil }
    return Capture(format: .cdp) { _, warnings in
      var reader = CDPReader(list)
      let root = list.first { $0["parentId"] == nil } ?? first
      let elements = try reader.elements(for: root["nodeId"]?.scalar ?? "", depth: 0, warnings: &warnings)
      return WebPage.tree(from: elements, title: root["name"]?["value"]?.string)
    }
  }

  private init(_ list: [JSON]) {
    for node in list {
      guard let id = node["nodeId"]?.scalar else { continue }
      nodes[id] = node
      if let domNode = node["backendDOMNodeId"]?.scalar { idsByDOMNode[domNode] = id }
    }
  }

  /// The element for a node, or for an ignored node those of its children.
  private mutating func elements(for id: String, depth: Int, warnings: inout [Diagnostic]) throws -> [WebElement] {
    guard let node = nodes[id], node["role"]?["value"]?.string != "InlineTextBox" else { return [] }
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: node.line) }
    guard visited.insert(id).inserted else {
      let cause = "node \(id.prefix(Self.longestIDQuoted)) is the child of several nodes, or of itself"
      if warnings.count < Self.mostWarnings {
        warnings.append(Diagnostic(cause, remedy: "it is read once", line: node.line))
      }
      return []
    }
    let children = try childIDs(of: node).flatMap { try elements(for: $0, depth: depth + 1, warnings: &warnings) }
    return node["ignored"]?.bool == true ? children : [element(node, children: children)]
  }

  private func childIDs(of node: JSON) -> [String] { node["childIds"]?.array?.compactMap(\.scalar) ?? [] }

  private func element(_ node: JSON, children: [WebElement]) -> WebElement {
    var properties: [String: JSON] = [:]
    for property in node["properties"]?.array ?? [] { properties[property["name"]?.string ?? ""] = property["value"] }
    let property = { (name: String) in properties[name]?["value"] }
    let role = node["role"]?["value"]?.string ?? ""

    var element = WebElement(
      role: Self.roles[role] ?? role, name: contentName(node, role: role),
      description: node["description"]?["value"]?.string, level: property("level")?.scalar.flatMap { Int($0) },
      live: property("live")?.string.flatMap(Liveness.init), isModal: property("modal")?.bool == true,
      children: children)
    element.value = value(of: node, role: role, property)
    for (name, trait) in Self.flags { element.states[trait] = property(name)?.bool == true }
    element.states[.checked] = property("checked")?.bool == true
    element.states[.pressed] = property("pressed")?.bool == true
    element.states[.toggleButton] = property("pressed") != nil
    element.states[.mixed] = (property("checked") ?? property("pressed"))?.string == "mixed"
    element.states[.expanded] = property("expanded")?.bool == true
    element.states[.collapsed] = property("expanded")?.bool == false
    element.states[.hasPopup] = property("hasPopup").map { $0.bool != false } == true && element.role != "combobox"
    element.states[.invalid] = property("invalid").map { $0.bool != false } == true
    // An empty password field has no bullets to give it away.
    let isEmpty = element.value?.isEmpty ?? true
    element.states[.secureTextField] =
      role == "textbox" && (isEmpty ? element.isNamedForSecret : element.value?.isBullets == true)
    if element.states[.invalid] {
      let related = properties["errormessage"]?["relatedNodes"]?.array ?? []
      element.error = related.compactMap { idsByDOMNode[$0["backendDOMNodeId"]?.scalar ?? ""] }.map(text).joined(
        separator: " ")
    }
    return element
  }

  /// The root's name is the page's title, which is not part of its content.
  private func contentName(_ node: JSON, role: String) -> String? {
    role == "RootWebArea" ? nil : node["name"]?["value"]?.scalar
  }

  private func value(of node: JSON, role: String, _ property: (String) -> JSON?) -> String? {
    if let text = property("valuetext")?.string, !text.isEmpty { return text }
    guard let value = node["value"]?["value"], value.string == nil, let number = value.double else {
      return node["value"]?["value"]?.string
    }
    if role == "progressbar", let low = property("valuemin")?.double, let high = property("valuemax")?.double,
      high > low,
      let percentage = String(percentage: (number - low) / (high - low))
    {
      return percentage
    }
    // These have been through 32 bits: 0.1 arrives as 0.10000000149.
    return Int(exactly: number).map(String.init) ?? String(Float(number))
  }

  /// The text beneath a node.
  private func text(under id: String) -> String {
    var (pending, seen, text) = ([id], Set<String>(), "")
    while let next = pending.popLast(), seen.count < Self.mostNodesInMessage {
      guard seen.insert(next).inserted, let node = nodes[next] else { continue }
      if node["role"]?["value"]?.string == "StaticText" {
        text += node["name"]?["value"]?.string ?? ""
      } else {
        pending += childIDs(of: node).reversed()
      }
    }
    return text
  }
}
