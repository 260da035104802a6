import Documents
import Support
import TreeFormats
import UITree

/// Fetches all of a page, with its frames.
struct WholePageReader {
  /// A frame that was read, and how to ask it again.
  struct Frame {
    let id: String
    let session: String
    let number: Int
    /// The DOM node of its document.
    let document: Int
    let address: String?
    let firstAnswer: Instant
  }

  private static let mostFrames = 100

  private(set) var frames: [Frame] = []
  /// What the page's password fields hold, by which their copies are known.
  private(set) var passwords: Set<String> = []

  private let tab: Tab
  /// A final reading is of one instant, and gives each element its place and its size. Any other can be overtaken by the
  /// page, and has Chromium tell of each later change.
  private let isFinal: Bool
  private let readsDrawnLines: Bool
  /// One snapshot holds all the frames of a session.
  private var documents: [String: [DOMDocument]] = [:]
  private let deadline = Instant.now + Timeout.reading

  init(of tab: Tab, isFinal: Bool, readsDrawnLines: Bool = false) {
    (self.tab, self.isFinal, self.readsDrawnLines) = (tab, isFinal, readsDrawnLines)
  }

  mutating func read() throws -> (capture: FrameCapture, root: String) {
    try frame(tab.id, in: tab.session, depth: 0)
  }

  private mutating func frame(_ id: String, in session: String, depth: Int) throws -> (
    capture: FrameCapture, root: String
  ) {
    let document = try document(of: id, in: session)
    let fetcher = NodeFetcher(
      tab: tab, frame: id, session: session, deadline: deadline, readsDrawnLines: readsDrawnLines)
    var root = try fetcher.root()
    if depth == 0, !isFinal {
      // Whatever changes from here on is told of again, or is in what is fetched.
      _ = try fetcher.nodes(answering: fetcher.ask(about: root.domNode ?? 0))
      tab.updatedNodes = UpdatedNodes()
      root = try fetcher.root()
    }
    let firstAnswer = Instant.now
    var capture = FrameCapture(number: tab.number(ofFrame: id))
    (capture.document, capture.address, capture.nodes) = (document, root.url, [root.id: root])
    if isFinal {
      capture.nodes.merge(try fetcher.allNodes().map { ($0.id, $0) }) { $1 }
    } else {
      try fetcher.fill(&capture)
      try fetcher.addWraps(to: &capture)
    }
    frames.append(
      Frame(
        id: id, session: session, number: capture.number, document: root.domNode ?? 0, address: root.url,
        firstAnswer: firstAnswer))
    passwords.formUnion(document.passwords)
    if let world = tab.worldsByFrame[id] {
      // Asked last, so that it knows of every password that the tree may show.
      let values = try tab.values(of: tab.ask("utter.maskedFields()", in: world))
      passwords.formUnion((values.first ?? nil)?.asList.compactMap(\.string) ?? [])
      capture.maskedFields = Set(values.dropFirst().compactMap { $0?.domNode })
    }
    for owner in capture.nodes.values.filter(\.mayHoldFrame).compactMap(\.domNode).sorted() {
      guard frames.count <= Self.mostFrames, depth < Tab.deepestFrame else {
        capture.missingFrames[owner] = .framePastLimit
        continue
      }
      do {
        capture.frames[owner] = try frame(heldBy: owner, in: session, depth: depth + 1)
      } catch {
        capture.missingFrames[owner] = .frameNotAnswering
      }
    }
    return (capture, root.id)
  }

  private mutating func frame(heldBy owner: Int, in session: String, depth: Int) throws -> (
    capture: FrameCapture, root: String
  )? {
    let question = tab.devTools.ask("DOM.describeNode", ["backendNodeId": .integer(owner)], in: session)
    guard let id = try tab.answer(to: question)["node"]?["frameId"]?.string else { return nil }
    return try frame(id, in: tab.sessionsByFrame[id] ?? session, depth: depth)
  }

  private mutating func document(of frame: String, in session: String) throws -> DOMDocument {
    if documents[session] == nil {
      for world in tab.worldsByFrame.values where world.session == session {
        tab.devTools.tell(
          "Runtime.evaluate", world.evaluating(isFinal ? "utter.reveal()" : "utter.takeEdits(), utter.reveal()"),
          in: session)
      }
      let styles = JSON.list(DOMDocument.styles.map(JSON.string))
      let question = tab.devTools.ask("DOMSnapshot.captureSnapshot", ["computedStyles": styles], in: session)
      // Chromium builds its accessibility tree for this, while the snapshot is being parsed.
      tab.devTools.tell("Accessibility.getRootAXNode", in: session)
      let snapshot = try tab.answer(to: question, within: max(Timeout.brief, deadline - .now))
      documents[session] = DOMDocument.all(in: snapshot, withBounds: isFinal)
    }
    guard let document = documents[session]?.first(where: { $0.frameID == frame }) else {
      throw DevTools.Failure.refused("the frame has gone")
    }
    guard let world = tab.worldsByFrame[frame], adoptClosedTrees(of: document, in: world), document.hasSkippableContent
    else { return document }
    // Only now can the script reveal what is in them.
    documents[session] = nil
    return try self.document(of: frame, in: session)
  }

  /// The script cannot find a closed shadow root, but can watch one that it is handed. Says whether any was new.
  private func adoptClosedTrees(of document: DOMDocument, in world: World) -> Bool {
    let nodes = document.nodesInClosedTrees.map { FrameNode(world: world, node: $0) }
    let new = nodes.filter { !tab.adoptedNodes.contains($0) }
    tab.adoptedNodes = tab.adoptedNodes.filter { $0.world != world }.union(nodes)
    _ = try? tab.call("adopt", with: new)
    return !new.isEmpty && Instant.now < deadline
  }
}

extension Tab {
  /// The whole page as it is now, with each element's place and size.
  func wholeTree() throws -> Tree {
    // A page that is stuck is found out sooner by this small question.
    let isLoaded = try loadState().isLoaded
    var whole = WholePageReader(of: self, isFinal: true)
    let (capture, root) = try whole.read()
    var reader = FrameReader()
    let page = try reader.page(capture, root: root, isLoaded: isLoaded)
    var tree = Tree(
      page.root, title: page.title, platform: .web,
      secrets: secretsSeen.adding(reader.secrets, passwords: whole.passwords))
    var ids = AuthorsIDs()
    try ids.settle(among: reader.readings, in: &tree)
    return tree
  }
}
