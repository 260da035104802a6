import Documents
import SpokenText
import Support
import UITree

/// One frame's nodes, or some of them, as DevTools describes them.
package struct FrameCapture {
  /// Tells the frame from the page's others. The main frame's is 0.
  package let number: Int
  package var nodes: [String: AXNode] = [:]
  package var address: String?
  /// For a whole frame of a live page.
  package var document: DOMDocument?
  /// For part of a frame: what the page's script has said of each DOM node.
  package var sources: [Int: DOMSource] = [:]
  /// The fields that hold a password, although their markup may no longer say so.
  package var maskedFields: Set<Int> = []
  /// Each inner frame with the id of its root, by the element that holds it.
  package var frames: [Int: (capture: FrameCapture, root: String)] = [:]
  /// Why an inner frame was not captured, by the element that holds it.
  package var missingFrames: [Int: Unread] = [:]

  package init(number: Int) { self.number = number }

  package func key(of id: String) -> ElementKey { ElementKey(frame: number, node: nodes[id]?.domNode ?? Int(id) ?? 0) }
}

/// Translates Chromium's accessibility nodes, one for one, into a tree's.
package struct FrameReader {
  private static let longestIDQuoted = 20

  /// Children come before their parents.
  package private(set) var readings: [TreeUpdate.NodeReading] = []
  package private(set) var warnings: [Diagnostic] = []
  package private(set) var secrets: SourceSecrets = SourceSecrets()
  package private(set) var focusedNodes: [NodeID] = []
  package private(set) var unreachableNodes: [NodeID] = []
  /// The live regions that no attribute names, as `ElementInternals` makes them.
  package private(set) var implicitRegions: [NodeID] = []

  /// What has been read before. A child that is there, and not among a capture's nodes, stays as it is.
  private let known: Tree?
  private let keepsFocus: Bool
  private var isSavedDump = false
  private var visited: Set<NodeID> = []
  private var dumpIdentities: [String: NodeID] = [:]

  /// Without `keepsFocus` no node is marked as focused, so that a move of the focus changes no node.
  package init(updating known: Tree? = nil, keepsFocus: Bool = true) {
    (self.known, self.keepsFocus) = (known, keepsFocus)
  }

  /// Reads `Accessibility.getFullAXTree`: a flat list of nodes that name their children.
  static func capture(_ json: JSON) -> Capture? {
    guard let list = (json["nodes"] ?? json).array, let first = list.first, first["nodeId"] != nil,
      (first["role"] ?? first["ignored"] ?? first["childIds"]) != nil
    else { return nil }
    return Capture(format: .cdp) { _, warnings in
      let nodes = list.map(AXNode.init)
      let root = nodes.first { $0.parentID == nil } ?? nodes[0]
      var frame = FrameCapture(number: 0)
      frame.address = root.url
      for node in nodes where !node.isInlineTextBox { frame.nodes[node.id] = node }
      var reader = FrameReader()
      reader.isSavedDump = true
      let page = try reader.page(frame, root: root.id, isLoaded: true)
      warnings += reader.warnings
      return Tree(page.root, title: page.title, platform: .web, secrets: reader.secrets).guessingCaptions()
    }
  }

  /// Reads a whole page, with the controls that only the audit asks for.
  package mutating func page(_ main: FrameCapture, root: String, isLoaded: Bool) throws -> (
    root: Branch, title: RichText?
  ) {
    let language = main.document?.language
    _ = try read(root, in: main, at: DOMDocument.Placement(), language: language, depth: 0)
    var top = readings.popLast() ?? TreeUpdate.NodeReading(NodeID(0), Node(.document, flow: .block), children: [])
    (top.node.language, top.node.frame) = (language, main.document?.bounds)
    if !isLoaded { top.node.unread = .loading }
    if let controls = main.document?.hiddenControls, !controls.isEmpty {
      let hidden = controls.map { TreeUpdate.NodeReading(ElementKey.identity(ofHiddenControl: $0), $1, children: []) }
      var wrapper = TreeUpdate.NodeReading(
        ElementKey.identity(ofHiddenControl: 0), Node(.generic, flow: .block), children: hidden.map(\.identity))
      wrapper.node.isHidden = true
      readings += hidden + [wrapper]
      top.children.append(wrapper.identity)
    }
    readings.append(top)
    var waiting: [Branch] = []
    for reading in readings {
      let children = Array(waiting.suffix(reading.children.count))
      waiting.removeLast(children.count)
      waiting.append(Branch(reading.node, children: children, identity: reading.identity))
    }
    let title = main.nodes[root].flatMap { $0.isDocument ? $0.name : nil }
    return (waiting[0], RichText(pageTitle: title, language: language))
  }

  /// Reads a node of the known tree again, with whatever of the capture is beneath it.
  package mutating func reread(_ id: String, in frame: FrameCapture) throws {
    guard let old = known?[frame.key(of: id).identity], !visited.contains(old.identity) else { return }
    let language = old.lineage.dropFirst(old.parent == nil ? 0 : 1).lazy.compactMap(\.node.language).first
    _ = try read(id, in: frame, at: DOMDocument.Placement(), language: language, depth: 0)
  }

  private mutating func read(
    _ id: String, in frame: FrameCapture, at placement: DOMDocument.Placement, language outer: String?, depth: Int
  ) throws -> NodeID? {
    let key = frame.key(of: id)
    guard let ax = frame.nodes[id] else { return known?[key.identity]?.identity }
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: isSavedDump ? ax.line : nil) }
    let identity = isSavedDump ? identity(inDumpOf: ax) : key.identity
    guard visited.insert(identity).inserted else {
      let cause = "node \(id.prefix(Self.longestIDQuoted)) is the child of several nodes, or of itself"
      if isSavedDump { warnings.note(Diagnostic(cause, remedy: "it is read once", line: ax.line).harmless) }
      return known?[identity]?.identity
    }
    var source = ax.domNode.flatMap { frame.document?.source(of: $0, at: placement) ?? frame.sources[$0] }
    if ax.domNode.map(frame.maskedFields.contains) == true { source?.wasMasked = true }
    var node = node(for: ax, as: identity, from: source, in: frame)
    let language = source?.language ?? outer
    if language != outer { node.language = language }
    var children =
      ax.isLeaf
      ? [] : try ax.childIDs.compactMap { try read($0, in: frame, at: placement, language: language, depth: depth + 1) }
    if ax.mayBeNamedByOnlyChild, let only = children.first {
      let isFresh = readings.last?.identity == only
      let text = isFresh ? readings.last?.node : known?[only]?.node
      if text?.role == .text, text?.language == nil, text?.drawn.wraps.isEmpty == true {
        children = []
        if isFresh { readings.removeLast() }
      }
    }
    if isSavedDump, !ax.isLeaf, ax.childIDs.contains(where: { frame.nodes[$0] == nil && !$0.hasPrefix("-") }) {
      // Drawn lines have negative ids, and are often stripped from a dump.
      warnings.note(
        Diagnostic(
          "some of this node's children are not in the dump", remedy: "capture the whole tree, without a depth",
          line: ax.line))
    }
    node.unread = reasonUnread(ax, source: source, in: frame, hasChildren: !ax.childIDs.isEmpty)
    if let owner = ax.domNode, let (inner, root) = frame.frames[owner] {
      let place = frame.document?.placement(inside: owner, from: placement) ?? placement
      children = try read(root, in: inner, at: place, language: language, depth: depth + 1).map { [$0] } ?? []
    }
    if let old = known?[identity], frame.document == nil {
      keep(wholePageFactsOf: old, as: ax, in: &node, children: &children)
    }
    if node.role != .presentation || node.unread != nil { node.origin.selector = source?.selector }
    readings.append(TreeUpdate.NodeReading(identity, node, children: children))
    return identity
  }

  private mutating func node(for ax: AXNode, as identity: NodeID, from source: DOMSource?, in frame: FrameCapture)
    -> Node
  {
    var (node, secret) = ax.node(onPageAt: frame.address, from: source)
    source?.keepPrivate(&node)
    if let secret { secrets.inClear[identity] = secret }
    node.id = source?.id ?? ax.domNode.map { ElementKey(frame: frame.number, node: $0).transientID }
    node.frame = source?.frame
    node.isFocused = keepsFocus && ax.isFocused
    if ax.role == .presentation, ax.isUnreachable { unreachableNodes.append(identity) }
    if ax.isFocused { focusedNodes.append(identity) }
    if node.live != nil, source?.namesLiveRegion == false { implicitRegions.append(identity) }
    for (relation, nodes) in node.isText ? [] : ax.relatedNodes {
      node.relations[relation] = nodes.map { ElementKey(frame: frame.number, node: $0).identity }
    }
    return node
  }

  /// A saved dump's ids can be anything, so a node without a DOM node is numbered as it is first met.
  private mutating func identity(inDumpOf ax: AXNode) -> NodeID {
    if let known = dumpIdentities[ax.id] { return known }
    let ofDOMNode = ax.domNode.map { ElementKey(frame: 0, node: $0).identity }.flatMap {
      visited.contains($0) ? nil : $0
    }
    let identity = ofDOMNode ?? ElementKey(frame: 1, node: dumpIdentities.count).identity
    dumpIdentities[ax.id] = identity
    return identity
  }

  private func keep(wholePageFactsOf old: NodeView, as ax: AXNode, in node: inout Node, children: inout [NodeID]) {
    if ax.mayHoldFrame, ax.childIDs.isEmpty {
      (children, node.unread) = (old.childIDs, node.unread ?? old.node.unread.flatMap { $0 == .busy ? nil : $0 })
    }
    guard old.parent == nil else { return }
    (node.language, node.unread) = (old.node.language, old.node.unread)
    children += old.childIDs.filter { $0 == ElementKey.identity(ofHiddenControl: 0) }
  }

  private func reasonUnread(_ ax: AXNode, source: DOMSource?, in frame: FrameCapture, hasChildren: Bool) -> Unread? {
    guard !isSavedDump else { return ax.holdsFrame && !hasChildren ? .frameNotInDump : nil }
    guard let domNode = ax.domNode, let source else { return nil }
    // The browser ignores `<html>` and `<body>`, whatever they say.
    guard ax.role != .presentation else { return ["html", "body"].contains(source.tag) && source.isBusy ? .busy : nil }
    if let reason = frame.missingFrames[domNode] { return reason }
    if let inner = frame.frames[domNode]?.capture.document {
      if inner.isErrorPage { return .frameFailed }
      if inner.isInitial, source.namesDocument { return .frameNotLoaded }
    }
    if source.isSkippable, !hasChildren { return .offscreen }
    // A progress bar that is busy is only a spinner, and waits for no content of its own.
    return source.isBusy && ![.progressbar, .image].contains(ax.role) ? .busy : nil
  }
}
