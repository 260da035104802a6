import Documents
import Support
import TreeFormats

/// Fetches a frame's accessibility nodes, a parent's children at a time. That is no slower than asking for the whole
/// tree, and it has Chromium tell of every later change to them.
struct NodeFetcher {
  /// With more than this many children for each new one, the new ones are fetched without their siblings.
  static let manySiblings = 32

  let tab: Tab
  let frame: String
  let session: String
  let deadline: Instant
  /// True to find where all text is wrapped, and not only that of editors.
  var readsDrawnLines = false

  func root() throws -> AXNode {
    let question = tab.devTools.ask("Accessibility.getRootAXNode", ["frameId": .string(frame)], in: session)
    guard let json = try answer(to: question)["node"] else { throw DevTools.Failure.refused("the frame has gone") }
    return AXNode(json)
  }

  /// Every node at one instant. Chromium does not report later changes to nodes that are fetched so.
  func allNodes() throws -> [AXNode] {
    let question = tab.devTools.ask("Accessibility.getFullAXTree", ["frameId": .string(frame)], in: session)
    return try answer(to: question)["nodes"]?.array?.map(AXNode.init).filter { !$0.isInlineTextBox } ?? []
  }

  /// Chromium brings its whole tree up to date for this, and tells of what has changed before it answers.
  func ask(about domNode: Int) -> DevTools.Question {
    let parameters: JSON = ["backendNodeId": .integer(domNode), "fetchRelatives": .bool(false)]
    return tab.devTools.ask("Accessibility.getPartialAXTree", parameters, in: session)
  }

  /// The answer goes on through the children that are ignored.
  func ask(aboutChildrenOf node: AXNode) -> DevTools.Question {
    tab.devTools.ask("Accessibility.getChildAXNodes", ["id": .string(node.id), "frameId": .string(frame)], in: session)
  }

  /// None if the node has gone, since the page goes on while it is asked.
  func nodes(answering question: DevTools.Question) throws -> [AXNode] {
    do { return try answer(to: question)["nodes"]?.array?.map(AXNode.init) ?? [] } catch DevTools.Failure.refused {
      return []
    }
  }

  /// Adds all that is beneath the capture's nodes, but for the subtrees that are known.
  func fill(_ capture: inout FrameCapture, isKnown: (String) -> Bool = { _ in false }) throws {
    var pending = capture.nodes.keys.sorted().compactMap { capture.nodes[$0] }[...]
    var open: ArraySlice<(question: DevTools.Question, takesFirstOnly: Bool)> = []
    while !pending.isEmpty || !open.isEmpty {
      while open.count < DevTools.mostOpenQuestions, let node = pending.popFirst() {
        open += questions(about: node, lacking: missingChildren(of: node, in: capture, isKnown: isKnown))
      }
      guard let (question, takesFirstOnly) = open.popFirst() else { continue }
      let found = try nodes(answering: question).prefix(takesFirstOnly ? 1 : .max)
      for node in found where !node.isInlineTextBox && capture.nodes[node.id] == nil && !isKnown(node.id) {
        capture.nodes[node.id] = node
        pending.append(node)
      }
      guard capture.nodes.count <= Limits.nodes else { throw DevTools.Failure.tooLarge }
    }
  }

  func addWraps(to capture: inout FrameCapture) throws {
    let wrapped = capture.nodes.values.filter { $0.mayWrap && $0.domNode != nil && (readsDrawnLines || $0.isEditable) }
    for batch in wrapped.inBatchesOfQuestions {
      let asked = batch.map { node in
        let parameters: JSON = ["backendNodeId": .integer(node.domNode), "role": "InlineTextBox"]
        return (
          node.id,
          node.role == .text
            ? ask(aboutChildrenOf: node) : tab.devTools.ask("Accessibility.queryAXTree", parameters, in: session)
        )
      }
      for (id, question) in asked { capture.nodes[id]?.wraps = try nodes(answering: question).compactMap(\.name).wraps }
    }
  }

  private func missingChildren(of node: AXNode, in capture: FrameCapture, isKnown: (String) -> Bool) -> [String] {
    guard !node.isLeaf else { return [] }
    let showsLines = (readsDrawnLines || node.isEditable) && [.link, .heading].contains(node.role)
    if node.mayBeNamedByOnlyChild, !showsLines, let element = node.domNode, let child = Int(node.childIDs[0]),
      capture.document?.isText(child, directlyIn: element) == true
    {
      return []
    }
    return node.childIDs.filter { capture.nodes[$0] == nil && !isKnown($0) }
  }

  private func questions(about node: AXNode, lacking missing: [String]) -> [(
    question: DevTools.Question, takesFirstOnly: Bool
  )] {
    guard !missing.isEmpty else { return [] }
    let domNodes = missing.compactMap { Int($0) }.filter { $0 > 0 }
    guard domNodes.count == missing.count, missing.count * Self.manySiblings < node.childIDs.count else {
      return [(ask(aboutChildrenOf: node), false)]
    }
    return domNodes.map {
      (tab.devTools.ask("Accessibility.getAXNodeAndAncestors", ["backendNodeId": .integer($0)], in: session), true)
    }
  }

  private func answer(to question: DevTools.Question) throws -> JSON {
    try tab.answer(to: question, within: max(Timeout.brief, deadline - .now))
  }
}

extension [String] {
  /// Where each drawn line starts, among the pieces of one text. The space or the newline at a line's end is a piece too.
  fileprivate var wraps: [Int] {
    var (offset, wraps) = (0, [Int]())
    for (last, piece) in zip(self, dropFirst()) {
      offset += last.count
      if last.last?.isNewline != true, !piece.allSatisfy(\.isWhitespace) { wraps.append(offset) }
    }
    return wraps
  }
}
