import Documents
import Support
import UITree

/// Reads Chrome DevTools' `Accessibility.getFullAXTree`: a flat list of nodes that name their children.
struct CDPReader {
  private static let longestIDQuoted = 20
  private static let mostNodesInMessage = 1000

  /// What the readers of a page's frames gather together.
  struct Gathered {
    var warnings: [Diagnostic] = []
    /// Without their children. They are kept only where there is a DOM.
    var elements: [ElementKey: WebElement] = [:]
    fileprivate var authorsIDs: Set<String> = []
  }

  private let frame: FrameCapture
  private let placement: DOMDocument.Placement
  private let root: AXNode?
  private var nodes: [String: AXNode] = [:]
  private var idsByDOMNode: [Int: String] = [:]
  private var visited: Set<String> = []

  static func capture(_ json: JSON) -> Capture? {
    guard let list = (json["nodes"] ?? json).array, let first = list.first, first["nodeId"] != nil,
      (first["role"] ?? first["ignored"] ?? first["childIds"]) != nil
    else { return nil }
    return Capture(format: .cdp) { _, warnings in
      let page = try PageCapture(FrameCapture(number: 0, axNodes: list, document: nil))
      warnings += page.warnings
      return page.tree
    }
  }

  init(_ frame: FrameCapture, at placement: DOMDocument.Placement) {
    let list = frame.axNodes.map(AXNode.init)
    self.frame = frame
    self.placement = placement
    root = list.first { $0.parentID == nil } ?? list.first
    // Each line of drawn text is a node, which only repeats its parent.
    for node in list where node.role != "InlineTextBox" {
      nodes[node.id] = node
      if let domNode = node.domNode { idsByDOMNode[domNode] = node.id }
    }
  }

  var title: String? { root?.name }

  /// `<html>` and `<body>` have no nodes in the tree, so their `aria-busy` is looked for apart.
  var unreadOfDocument: Unread? { frame.document?.isBusy == true ? .busy : nil }

  /// The frame's content, with that of the frames inside it.
  mutating func content(depth: Int, _ gathered: inout Gathered) throws -> [WebElement] {
    var content = try elements(for: root?.id ?? "", depth: depth, &gathered)
    for index in content.indices { content[index].markLinks(within: root?.url) }
    return content
  }

  /// The element for a node, or for an ignored node those of its children.
  private mutating func elements(for id: String, depth: Int, _ gathered: inout Gathered) throws -> [WebElement] {
    guard let node = nodes[id] else { return [] }
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: frame.document == nil ? node.line : nil) }
    guard visited.insert(id).inserted else {
      let cause = "node \(id.prefix(Self.longestIDQuoted)) is the child of several nodes, or of itself"
      gathered.warnings.note(Diagnostic(cause, remedy: "it is read once", line: node.line).harmless)
      return []
    }
    var children = try node.childIDs.flatMap { try elements(for: $0, depth: depth + 1, &gathered) }
    if frame.document == nil, node.role != "StaticText", node.role != "LineBreak",
      node.childIDs.contains(where: isMissing)
    {
      let remedy = "capture the whole tree, without a depth"
      gathered.warnings.note(
        Diagnostic("some of this node's children are not in the dump", remedy: remedy, line: node.line))
    }
    guard !node.isIgnored else { return children }
    let unread = reasonUnread(node, hasChildren: !children.isEmpty)
    if children.isEmpty { children = try content(ofFrameAt: node, depth: depth + 1, &gathered) }
    var element = element(for: node, children: children, &gathered)
    element.unread = unread
    return [element]
  }

  /// Drawn lines have negative ids, and are often stripped from a dump.
  private func isMissing(_ id: String) -> Bool { nodes[id] == nil && !id.hasPrefix("-") }

  private func reasonUnread(_ node: AXNode, hasChildren: Bool) -> Unread? {
    guard let document = frame.document else { return node.holdsFrame && !hasChildren ? .frameNotInDump : nil }
    guard let domNode = node.domNode else { return nil }
    if let reason = frame.missingFrames[domNode] { return reason }
    let source = document.plainSource(of: domNode)
    if let inner = frame.frames[domNode]?.document {
      if inner.isErrorPage { return .frameFailed }
      if inner.isBusy { return .busy }
      if inner.isInitial, source?.namesDocument == true { return .frameNotLoaded }
    }
    if source?.isSkippable == true, !hasChildren { return .offscreen }
    // A progress bar that is busy is only a spinner, and waits for no content of its own.
    let isSpinner = ["progressbar", "image"].contains(node.role)
    return source?.word("aria-busy") == "true" && !isSpinner ? .busy : nil
  }

  private func content(ofFrameAt owner: AXNode, depth: Int, _ gathered: inout Gathered) throws -> [WebElement] {
    guard let domNode = owner.domNode, let inner = frame.frames[domNode] else { return [] }
    var reader = CDPReader(inner, at: frame.document?.placement(inside: domNode, from: placement) ?? placement)
    return try reader.content(depth: depth, &gathered)
  }

  private func element(for node: AXNode, children: [WebElement], _ gathered: inout Gathered) -> WebElement {
    var element = node.element(children: children)
    if element.states[.invalid] {
      element.error = node.errorNodes.compactMap { idsByDOMNode[$0] }.map(text).joined(separator: " ")
    }
    guard let key = node.domNode.map({ ElementKey(frame: frame.number, node: $0) }) else { return element }
    element.id = key.transientID
    guard let document = frame.document else { return element }

    if let source = document.source(of: key.node, at: placement) {
      element.join(source, isSecret: frame.secrets.contains(key.node))
      if let id = source.id, gathered.authorsIDs.insert(id).inserted { (element.id, element.isAnchor) = (id, true) }
    }
    gathered.elements[key] = element.withoutChildren
    return element
  }

  /// The text beneath a node. What is in a field is left out, since it may be a secret.
  private func text(under id: String) -> String {
    var (pending, seen, text) = ([id], Set<String>(), "")
    while let next = pending.popLast(), seen.count < Self.mostNodesInMessage {
      guard seen.insert(next).inserted, let node = nodes[next], !node.isEditable else { continue }
      if node.role == "StaticText" { text += node.name ?? "" } else { pending += node.childIDs.reversed() }
    }
    return text
  }
}
