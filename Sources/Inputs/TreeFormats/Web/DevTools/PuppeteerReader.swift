import Documents
import Support
import UITree

/// Reads `page.accessibility.snapshot()`. It is Chromium's tree, nested, with each property as a plain key.
enum PuppeteerReader {
  private static let rootRoles = ["RootWebArea", "WebArea"]
  private static let keysOfNode = ["role", "name", "value", "description", "children"]
  private static let chromiumNames = ["haspopup": "hasPopup"]

  static func capture(_ json: JSON) -> Capture? {
    guard let role = json["role"]?.string, rootRoles.contains(role), json["traits"] == nil else { return nil }
    return Capture(format: .puppeteer) { _, _ in try tree(of: [json]) }
  }

  static func tree(of roots: [JSON]) throws -> Tree {
    let document = roots.first { $0["role"]?.string.map(rootRoles.contains) == true }
    let content = try roots.flatMap { try elements(for: $0, isInRun: false, depth: 0) }
    var page = WebElement(role: "document", name: document?["name"]?.scalar, children: content)
    page.markLinks(within: document?["url"]?.string)
    return WebPage.tree(of: page)
  }

  /// `isInRun` is for the children of an element that holds one run of text.
  private static func elements(for json: JSON, isInRun: Bool, depth: Int) throws -> [WebElement] {
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: json.line) }
    let role = json["role"]?.string ?? ""
    guard role != "InlineTextBox" else { return [] }
    let holdsBlocks = rootRoles.contains(role) || WebElement.containers[role] != nil
    let isIgnored = role == "none" || role == "ignored"
    let children = try (json["children"]?.array ?? []).flatMap {
      try elements(for: $0, isInRun: isIgnored ? isInRun : !holdsBlocks, depth: depth + 1)
    }
    if isIgnored || rootRoles.contains(role) { return children }
    var element = AXNode(asChromiumHasIt(json)).element(children: children)
    element.id = json["id"]?.string
    element.judge(isMasked: element.states[.secureTextField] ? true : nil)
    if element.role == "iframe", children.isEmpty { element.unread = .frameNotInDump }
    // DevTools MCP repeats an option's name as its value.
    if element.role == "option" { element.value = nil }
    // Unless it is asked for all, it leaves out paragraphs, so nothing shows which texts belong together.
    return element.role == "text" && !isInRun ? [WebElement(role: "paragraph", children: [element])] : [element]
  }

  private static func asChromiumHasIt(_ json: JSON) -> JSON {
    let wrapped = { (value: JSON?) in value.map { ["value": $0] as JSON } }
    let properties = (json.members ?? []).filter { !keysOfNode.contains($0.key) }.map { member -> JSON in
      ["name": .string(chromiumNames[member.key] ?? member.key), "value": wrapped(member.value)]
    }
    var node: JSON = [
      "role": wrapped(json["role"]), "name": wrapped(json["name"]), "value": wrapped(json["value"]),
      "description": wrapped(json["description"]), "properties": .list(properties),
    ]
    node.line = json.line
    return node
  }
}
