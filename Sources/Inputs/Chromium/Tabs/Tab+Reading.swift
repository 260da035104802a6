import Documents
import Support
import TreeFormats
import UITree

extension Tab {
  /// Reads the whole page, with its frames. Without `withBounds`, no element has a place or a size.
  func capture(after survey: Survey, withBounds: Bool) throws -> PageCapture {
    var reader = TabReader(tab: self, withBounds: withBounds)
    return try PageCapture(try reader.frame(id, in: session, depth: 0), isLoaded: survey.isLoaded)
  }
}

private struct TabReader {
  private static let mostFrames = 100

  let tab: Tab
  let withBounds: Bool
  /// One snapshot holds all the frames of a session.
  private var documents: [String: [DOMDocument]] = [:]
  private var frameCount = 0
  private let deadline = Instant.now + Patience.reading

  init(tab: Tab, withBounds: Bool) { (self.tab, self.withBounds) = (tab, withBounds) }

  mutating func frame(_ id: String, in session: String, depth: Int) throws -> FrameCapture {
    frameCount += 1
    // One snapshot holds all the frames of a session, so all are revealed before it.
    for world in tab.worldsByFrame.values where world.session == session && documents[session] == nil {
      tab.devTools.tell("Runtime.evaluate", world.evaluating("utter.reveal()"), in: session)
    }
    let treeQuestion = tab.devTools.ask("Accessibility.getFullAXTree", ["frameId": .string(id)], in: session)
    let snapshotQuestion = documents[session] == nil ? askForSnapshot(in: session) : nil

    let nodes = try answer(to: treeQuestion)["nodes"]?.array ?? []
    if let snapshotQuestion {
      documents[session] = DOMDocument.all(in: try answer(to: snapshotQuestion), withBounds: withBounds)
    }
    guard let document = documents[session]?.first(where: { $0.frameID == id }) else {
      throw DevTools.Failure.refused("the frame has gone")
    }
    var capture = FrameCapture(number: tab.number(ofFrame: id), axNodes: nodes, document: document)
    if let world = tab.worldsByFrame[id] {
      if adoptClosedTrees(of: document, in: world), document.hasSkippableContent {
        // Only now can the script reveal what is in them.
        (documents[session], frameCount) = (nil, frameCount - 1)
        return try frame(id, in: session, depth: depth)
      }
      // Asked last, so that it knows of every password that the tree may show.
      capture.secrets = Set(try tab.values(of: tab.ask("utter.maskedFields()", in: world)).compactMap { $0?.domNode })
    }

    for owner in PageCapture.frameOwners(among: nodes) {
      guard frameCount <= Self.mostFrames, depth < Tab.deepestFrame else {
        capture.missingFrames[owner] = .framePastLimit
        continue
      }
      do {
        capture.frames[owner] = try frame(heldBy: owner, in: session, depth: depth + 1)
      } catch {
        capture.missingFrames[owner] = .frameNotAnswering
      }
    }
    return capture
  }

  private mutating func frame(heldBy owner: Int, in session: String, depth: Int) throws -> FrameCapture? {
    let question = tab.devTools.ask("DOM.describeNode", ["backendNodeId": .integer(owner)], in: session)
    guard let id = try tab.answer(to: question)["node"]?["frameId"]?.string else { return nil }
    return try frame(id, in: tab.sessionsByFrame[id] ?? session, depth: depth)
  }

  private func askForSnapshot(in session: String) -> DevTools.Question {
    let styles = JSON.list(DOMDocument.styles.map(JSON.string))
    return tab.devTools.ask("DOMSnapshot.captureSnapshot", ["computedStyles": styles], in: session)
  }

  private func answer(to question: DevTools.Question) throws -> JSON {
    try tab.answer(to: question, within: max(Patience.aside, deadline - .now))
  }

  /// The script cannot find a closed shadow root, but can watch one that it is handed. Says whether any was new.
  private func adoptClosedTrees(of document: DOMDocument, in world: World) -> Bool {
    let nodes = document.nodesInClosedTrees.map { FrameNode(world: world, node: $0) }
    let new = nodes.filter { tab.adoptedNodes.insert($0).inserted }
    _ = try? tab.call("adopt", with: new)
    return !new.isEmpty && Instant.now < deadline
  }
}

extension JSON {
  /// For an element that the script has given.
  var domNode: Int? { self["backendNodeId"]?.integer }
}
