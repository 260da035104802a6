import Documents
import TreeFormats

/// The page's title and its focus, at one moment.
struct Sight {
  let title: String?
  let attention: Attention?
}

/// Looking up the focus, which takes a moment on a page of any size.
extension Tab {
  func sight() throws -> Sight {
    var frame = id
    var title: String?
    for _ in 0..<Self.deepestFrame {
      guard let world = worldsByFrame[frame] else { break }
      let values = try values(of: ask("utter.sight()", in: world))
      // The script gives its facts, the element that has the focus, and that element's active descendant.
      guard values.count == 3, let facts = values[0] else { break }
      let (element, descendant) = (values[1], values[2])
      title = title ?? facts["title"]?.string
      guard let inner = element?["frameId"]?.string else {
        let attention = try attention(on: element?.domNode, descendant: descendant?.domNode, in: frame, facts)
        return Sight(title: title, attention: attention)
      }
      frame = inner
    }
    return Sight(title: title, attention: nil)
  }

  /// An element that need not have the focus.
  func glimpse(of key: ElementKey) throws -> Glimpse? {
    guard let world = world(of: key) else { return nil }
    let element = FrameNode(world: world, node: key.node)
    guard let facts = try unlessGone({ try self.facts(about: element) }) else { return nil }
    return try axNode(answering: askAbout(key.node, in: world.session)).flatMap { Glimpse($0, key: key, facts: facts) }
  }

  /// The nodes around an element, innermost first.
  func ancestors(of key: ElementKey) throws -> [JSON] {
    guard let world = world(of: key) else { return [] }
    let question = devTools.ask(
      "Accessibility.getAXNodeAndAncestors", ["backendNodeId": .integer(key.node)], in: world.session)
    return Array(try unlessGone { try answer(to: question)["nodes"]?.array }?.dropFirst() ?? [])
  }

  /// Whether the element that holds a frame is hidden from screen readers. A frame cannot tell that of itself.
  func hides(frame: String) -> Bool {
    guard frame != id, isReachable, let session = ownersSessions[frame] ?? worldsByFrame[frame]?.session else {
      return false
    }
    let question = devTools.ask("DOM.getFrameOwner", ["frameId": .string(frame)], in: session)
    guard let owner = try? answer(to: question).domNode else { return false }
    return (try? axNode(answering: askAbout(owner, in: session)))?["ignored"]?.bool == true
  }

  func world(of key: ElementKey) -> World? { frame(numbered: key.frame).flatMap { worldsByFrame[$0] } }

  private func attention(on node: Int?, descendant: Int?, in frame: String, _ facts: JSON) throws -> Attention? {
    guard let node, let world = worldsByFrame[frame] else { return nil }
    let questions = [node, descendant].compactMap(\.self).map { (node: $0, question: askAbout($0, in: world.session)) }
    let glimpses = try zip(questions, facts["elements"]?.array ?? []).map { asked, facts in
      let key = ElementKey(frame: number(ofFrame: frame), node: asked.node)
      return try axNode(answering: asked.question).flatMap { Glimpse($0, key: key, facts: facts) }
    }
    let whole = glimpses.first ?? nil
    let mayBeInPart = facts["isAnchor"]?.bool != true && descendant == nil && whole?.mayHaveFocusInPart != false
    let part = mayBeInPart ? try focusedPart(of: node, in: frame, isSecure: whole?.isSecure == true) : nil
    guard let owner = part ?? whole else { return nil }
    return Attention(
      owner: owner, descendant: glimpses.dropFirst().first ?? nil, hasDescended: facts["hasDescended"]?.bool == true,
      moves: facts["moves"]?.integer ?? 0, edits: facts["edits"]?.integer ?? 0)
  }

  /// What has the focus inside a control that the browser draws, or in a closed shadow root. No script can see there.
  private func focusedPart(of node: Int, in frame: String, isSecure: Bool) throws -> Glimpse? {
    let session = worldsByFrame[frame]?.session
    let question = devTools.ask("Accessibility.queryAXTree", ["backendNodeId": .integer(node)], in: session)
    let nodes = try unlessGone { try answer(to: question)["nodes"]?.array } ?? []
    return Glimpse(
      focusedPartAmong: nodes, of: ElementKey(frame: number(ofFrame: frame), node: node), isSecure: isSecure)
  }

  private func facts(about element: FrameNode) throws -> JSON? {
    guard let question = try call("facts", with: [element]).first else { return nil }
    return try values(of: question).first ?? nil
  }

  private func askAbout(_ node: Int, in session: String) -> DevTools.Question {
    let parameters: JSON = ["backendNodeId": .integer(node), "fetchRelatives": .bool(false)]
    return devTools.ask("Accessibility.getPartialAXTree", parameters, in: session)
  }

  private func axNode(answering question: DevTools.Question) throws -> JSON? {
    try unlessGone { try answer(to: question)["nodes"]?.array?.first }
  }

  /// The page goes on while it is asked, so an element can be gone before the answer.
  private func unlessGone<Answer>(_ answer: () throws -> Answer?) throws -> Answer? {
    do { return try answer() } catch DevTools.Failure.refused { return nil }
  }
}
