import Documents
import Navigation
import Support
import UITree

/// Reads `page.accessibility.snapshot()`. It is Chromium's tree, nested, with each property as a plain key.
struct PuppeteerReader {
  private static let rootRoles = ["RootWebArea", "WebArea"]
  private static let keysOfNode = ["role", "name", "value", "description", "children"]
  private static let chromiumNames = ["haspopup": "hasPopup"]

  private var page = NestedPage()
  private let address: String?

  private init(address: String?) { self.address = address }

  static func capture(_ json: JSON) -> Capture? {
    guard let role = json["role"]?.string, rootRoles.contains(role), json["traits"] == nil else { return nil }
    return Capture(format: .puppeteer) { _, _ in try tree(of: [json]) }
  }

  static func tree(of roots: [JSON]) throws -> Tree {
    let document = roots.first { $0["role"]?.string.map(rootRoles.contains) == true }
    var reader = PuppeteerReader(address: document?["url"]?.string)
    let content = try roots.flatMap { try reader.branches(for: $0, isInRun: false, depth: 0) }
    return reader.page.tree(of: content, title: document?["name"]?.scalar)
  }

  /// `isInRun` is for the children of an element that holds one run of text.
  private mutating func branches(for json: JSON, isInRun: Bool, depth: Int) throws -> [Branch] {
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: json.line) }
    let role = json["role"]?.string ?? ""
    guard role != "InlineTextBox" else { return [] }
    var (node, secret) = AXNode(Self.inDevToolsForm(json)).node(onPageAt: address, marksPasswords: false)
    node.id = json["id"]?.string
    let isDocument = Self.rootRoles.contains(role)
    let isIgnored = role == "none" || role == "ignored"
    let children = try (json["children"]?.array ?? []).flatMap {
      try branches(for: $0, isInRun: isIgnored ? isInRun : !isDocument && node.container == nil, depth: depth + 1)
    }
    if isIgnored || isDocument { return children }
    if node.role == .iframe, children.isEmpty { node.unread = .frameNotInDump }
    // DevTools MCP repeats an option's name as its value.
    if node.role == .option { node.value = nil }
    let branch = page.branch(node, children: children, secret: secret)
    // By default Puppeteer leaves out paragraphs, so nothing shows which texts belong together.
    return node.isText && !isInRun ? [page.branch(Node(.paragraph, flow: .block), children: [branch])] : [branch]
  }

  private static func inDevToolsForm(_ json: JSON) -> JSON {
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
