import Documents
import SpokenText
import Support
import TreeFormats
import UITree

/// The tree of one document and its frames, kept true by reading again only the nodes that have changed.
///
/// Chromium tells which nodes are different, whatever the cause: a style sheet, a custom element's state, a distant
/// label. The script adds the nodes that were edited, since Chromium passes over what it does not show, such as an id.
struct LiveTree {
  /// What one frame has to be read again for.
  private struct Edits {
    let edited: [NodeID]
    /// Those of the edited nodes whose whole subtrees are to be fetched again.
    let subtrees: [NodeID]
    var nodes: [String: AXNode] = [:]
  }

  /// Chromium holds its notices back for the first 250 ms of a document.
  private static let timeUntilNotices: Duration = .milliseconds(300)
  /// Some earlier versions hold every notice back for that long, and no earlier one was tried.
  private static let oldestChromiumWithPromptNotices = 156
  /// Once more than one node in this many has changed, it is quicker to read the whole page.
  private static let nodesForEachChange = 5

  private(set) var tree = Tree(Branch(Node()))
  /// Grows whenever the tree may have changed.
  private(set) var revision = 0
  /// The nodes that had the focus when they were last read. It can be on a part of a control that no script can see.
  private(set) var focusedNodes: Set<NodeID> = []

  private let tab: Tab
  private let readsDrawnLines: Bool
  private var frames: [WholePageReader.Frame] = []
  private var worlds: [String: World] = [:]
  private var isLoaded = false
  private var startOfNewestDocument = Instant.now
  private var secretsInClear: [NodeID: RichText] = [:]
  private var unreachableNodes: Set<NodeID> = []
  private var ids = AuthorsIDs()
  private var withdrawals = 0

  init(of tab: Tab, readsDrawnLines: Bool) throws {
    (self.tab, self.readsDrawnLines) = (tab, readsDrawnLines)
    try readWholePage()
  }

  /// Whether Chromium may know of changes that it has not told of, although it has been asked to.
  var mayLag: Bool {
    tab.devTools.version ?? 0 < Self.oldestChromiumWithPromptNotices
      || .now - startOfNewestDocument < Self.timeUntilNotices
  }

  /// `suspects` are read again whether or not anything has told of them.
  mutating func catchUp(wholly: Bool, suspects: [ElementKey]) throws {
    // Edits are taken before they are read, so an attempt that fails must not pass for one that found nothing.
    var isDone = false
    defer { if !isDone { tab.updatedNodes.giveUp() } }
    if try wholly || !readChanges(suspects: suspects + focusedNodes.map(ElementKey.init)) { try readWholePage() }
    // A text that only repeated a half-typed password is no secret after all.
    if withdrawals != tab.secretsSeen.withdrawals, !tree.nodes(where: { $0.label?.isPrivate == true }).isEmpty {
      try readWholePage()
    }
    (withdrawals, isDone) = (tab.secretsSeen.withdrawals, true)
  }

  private mutating func readWholePage() throws {
    let isFirst = frames.isEmpty
    // A page that is stuck is found out sooner by this small question.
    isLoaded = try tab.loadState().isLoaded
    worlds = tab.worldsByFrame
    var whole = WholePageReader(of: tab, isFinal: false, readsDrawnLines: readsDrawnLines)
    let (capture, root) = try whole.read()
    var reader = FrameReader(keepsFocus: false)
    let page = try reader.page(capture, root: root, isLoaded: isLoaded)
    let isKnown = { [frames] (new: WholePageReader.Frame) in
      frames.contains { $0.id == new.id && $0.document == new.document }
    }
    startOfNewestDocument = whole.frames.filter { !isKnown($0) }.map(\.firstAnswer).max() ?? startOfNewestDocument
    (frames, focusedNodes, unreachableNodes) = (whole.frames, [], [])
    if isFirst || page.root.identity != tree.root.identity {
      tree = Tree(
        page.root, title: page.title, platform: .web,
        secrets: tab.secretsSeen.adding(reader.secrets, passwords: whole.passwords))
      try takeNote(of: reader, isFirst: isFirst)
    } else {
      try apply(reader, title: page.title, passwords: whole.passwords)
    }
  }

  /// Returns false if the whole page has to be read.
  private mutating func readChanges(suspects: [ElementKey]) throws -> Bool {
    guard tab.updatedNodes.isComplete, worlds == tab.worldsByFrame, let edits = try takeEdits(suspects: suspects) else {
      return false
    }
    var reader = FrameReader(updating: tree, keepsFocus: false)
    var (title, passwords) = (tree.title, Set<String>())
    for (frame, edits) in zip(frames, edits) where !edits.nodes.isEmpty {
      guard let capture = try capture(edits, of: frame, passwords: &passwords) else { return false }
      let depth = { [tree] (id: String) in tree[capture.key(of: id).identity]?.ancestors.count { _ in true } ?? 0 }
      for (_, id) in edits.nodes.keys.map({ (depth($0), $0) }).sorted(by: <) { try reader.reread(id, in: capture) }
      if frame.number == 0, let root = capture.nodes.values.first(where: \.isDocument) {
        title = RichText(pageTitle: root.name, language: tree.root.node.language)
      }
    }
    guard !reader.readings.isEmpty else { return true }
    // The page goes on while it is read, so its answers can contradict each other.
    return (try? apply(reader, title: title, passwords: passwords)) != nil
  }

  /// The edits of each frame, or `nil` if the whole page has to be read.
  private func takeEdits(suspects: [ElementKey]) throws -> [Edits]? {
    let asked = frames.map { frame in
      (
        edits: worlds[frame.id].map { tab.ask("utter.takeEdits()", in: $0) },
        flush: fetcher(for: frame).ask(about: frame.document)
      )
    }
    var all: [Edits] = []
    for (frame, questions) in zip(frames, asked) {
      // Only the main frame has to answer.
      let timeout = frame.session == tab.session ? Timeout.answer : Timeout.brief
      let answer = Result { try questions.edits.map { try tab.values(of: $0, within: timeout) } ?? [] }
      guard let values = frame.number == 0 ? try answer.get() : try? answer.get() else { return nil }
      let facts = values.first ?? nil
      let hasJustLoaded = frame.number == 0 && facts?["isLoaded"]?.bool == !isLoaded
      guard facts?["needsWholePage"]?.bool != true, !hasJustLoaded else { return nil }
      _ = try fetcher(for: frame).nodes(answering: questions.flush)
      let edited = values.dropFirst().map { ElementKey(frame: frame.number, node: $0?.domNode ?? 0).identity }
      all.append(Edits(edited: edited, subtrees: Array(edited.dropFirst(facts?["changed"]?.integer ?? 0))))
    }
    guard tab.updatedNodes.isComplete else { return nil }
    let updated = tab.updatedNodes.nodes
    tab.updatedNodes = UpdatedNodes()
    for (index, frame) in frames.enumerated() {
      let edited = all[index].edited.compactMap { tree[$0] }
      guard
        let nodes = try changedNodes(
          in: frame, updated: updated[frame.session] ?? [:], edited: edited, suspects: suspects)
      else { return nil }
      all[index].nodes = nodes
    }
    return all
  }

  /// The known nodes of a frame that may be different, as they now are. `nil` if they are too many.
  private func changedNodes(
    in frame: WholePageReader.Frame, updated: [String: AXNode], edited: [NodeView], suspects: [ElementKey]
  ) throws -> [String: AXNode]? {
    let fetcher = fetcher(for: frame)
    let view = { (id: String) in Int(id).flatMap { tree[ElementKey(frame: frame.number, node: $0).identity] } }
    // Chromium tells of all the text on a line when any of it changes.
    var nodes = updated.filter { id, node in
      view(id).map { !node.isSameText(as: $0.node) || node.isRewrapped(since: $0.node, ofAllText: readsDrawnLines) }
        ?? false
    }
    let others = dependents(of: edited + nodes.keys.compactMap(view)) + edited.map(\.identity)
    let wanted = Set(others.map(ElementKey.init) + suspects).filter {
      $0.frame == frame.number && $0.node > 0 && tree[$0.identity] != nil
    }
    // Of a child that comes to be ignored, or ceases to be, Chromium tells only by naming its parent.
    let parents = nodes.values.filter { node in
      let hasNewChildren = node.childIDs.count != view(node.id)?.childIDs.count
      let isLongListThatChanged = hasNewChildren && node.childIDs.count > NodeFetcher.manySiblings
      return !node.isLeaf && !node.childIDs.isEmpty && !isLongListThatChanged
    }
    guard nodes.count + wanted.count <= mostNodesReadAlone else { return nil }
    let aboutNodes = wanted.map { fetcher.ask(about: $0.node) }
    let aboutChildren = parents.map(fetcher.ask(aboutChildrenOf:))
    for node in try aboutNodes.flatMap(fetcher.nodes) where view(node.id) != nil { nodes[node.id] = node }
    for node in try aboutChildren.flatMap(fetcher.nodes)
    where view(node.id).map({ isTransformed($0, into: node) }) == true {
      nodes[node.id] = node
    }
    return nodes
  }

  /// The nodes whose names or values can be made from these. Chromium does not tell of them all.
  private func dependents(of changed: [NodeView]) -> [NodeID] {
    guard !changed.isEmpty else { return [] }
    var holders: Set<NodeID> = []
    for view in changed { _ = view.lineage.first { !holders.insert($0.identity).inserted } }
    let madeFromContent = holders.filter {
      tree[$0].map { $0.node.isControl || $0.node.nameSource == .contents } == true
    }
    let borrowers = tree.referringNodes.filter {
      ($0.node.relations[.labelledBy] + $0.node.relations[.describedBy]).contains(where: holders.contains)
    }
    return Array(madeFromContent) + borrowers.map(\.identity)
  }

  /// `nil` if the whole page has to be read.
  private func capture(_ edits: Edits, of frame: WholePageReader.Frame, passwords: inout Set<String>) throws
    -> FrameCapture?
  {
    var capture = FrameCapture(number: frame.number)
    (capture.nodes, capture.address) = (edits.nodes, frame.address)
    let view = { (node: Int) in tree[ElementKey(frame: frame.number, node: node).identity] }
    var stale: Set<NodeID> = []
    let transformed = edits.nodes.values.compactMap { node in
      node.domNode.flatMap(view).flatMap { isTransformed($0, into: node) ? $0.identity : nil }
    }
    for subtree in edits.subtrees + transformed where !stale.contains(subtree) {
      tree[subtree]?.forEachNode { stale.insert($0.identity) }
    }
    try fetcher(for: frame).fill(&capture) { Int($0).flatMap(view).map { !stale.contains($0.identity) } ?? false }
    try fetcher(for: frame).addWraps(to: &capture)
    let nodes = capture.nodes.values.filter { $0.domNode != nil }
    let hasNewFrame = nodes.contains { $0.mayHoldFrame && $0.domNode.flatMap(view)?.node.role != $0.role }
    guard !hasNewFrame, nodes.count <= mostNodesReadAlone, let world = worlds[frame.id] else { return nil }
    let domNodes = nodes.compactMap(\.domNode)
    let description = try tab.describe(domNodes, in: world)
    let owner = view(frame.document)?.parent?.node.origin.selector.map { $0 + Selectors.boundary }
    for (domNode, markup) in zip(domNodes, description["markup"]?.array ?? []) where !markup.isNull {
      capture.sources[domNode] = DOMSource(json: markup, selectorOfFrame: owner ?? "")
    }
    passwords.formUnion(description["passwords"]?.asList.compactMap(\.string) ?? [])
    return capture.sources.values.contains(where: \.isSkippable) ? nil : capture
  }

  /// Whether a node's change can have changed all that is inside it, of which Chromium tells nothing.
  private func isTransformed(_ old: NodeView, into new: AXNode) -> Bool {
    let hasNewChoice = old.node.roles[.select] && old.node.value?.shown != new.value
    return old.node.role != new.role || unreachableNodes.contains(old.identity) != new.isUnreachable || hasNewChoice
  }

  private mutating func apply(_ reader: FrameReader, title: RichText?, passwords: Set<String>) throws {
    var secrets = tab.secretsSeen.adding(reader.secrets, passwords: passwords)
    for reading in reader.readings where !secretsInClear.isEmpty { secretsInClear[reading.identity] = nil }
    secrets.inClear.merge(secretsInClear) { new, _ in new }
    try tree.apply(TreeUpdate(from: tree, to: reader.readings, title: title), secrets: secrets)
    try takeNote(of: reader, isFirst: false)
  }

  private mutating func takeNote(of reader: FrameReader, isFirst: Bool) throws {
    revision += 1
    try ids.settle(among: reader.readings, in: &tree)
    tab.secretsSeen.note(tree.splitCodes)
    secretsInClear = secretsInClear.merging(reader.secrets.inClear) { $1 }.filter { tree[$0.key] != nil }
    let renewed = { [tree] (nodes: Set<NodeID>, found: [NodeID]) in
      nodes.subtracting(nodes.isEmpty ? [] : reader.readings.map(\.identity)).union(found).filter { tree[$0] != nil }
    }
    (focusedNodes, unreachableNodes) = (
      renewed(focusedNodes, reader.focusedNodes), renewed(unreachableNodes, reader.unreachableNodes)
    )
    for identity in reader.implicitRegions {
      guard let node = tree[identity]?.node, let element = tab.frameNode(for: ElementKey(identity)) else { continue }
      let holder: JSON = [
        "role": .keyword(node.role), "live": .keyword(node.live), "atomic": node.isAtomic ? "true" : "false",
      ]
      _ = try? tab.call("followRegion", with: [element], and: [holder, JSON(.bool(!isFirst))]).map {
        try tab.answer(to: $0)
      }
    }
  }

  private var mostNodesReadAlone: Int { max(DevTools.mostOpenQuestions, tree.count / Self.nodesForEachChange) }

  private func fetcher(for frame: WholePageReader.Frame) -> NodeFetcher {
    NodeFetcher(
      tab: tab, frame: frame.id, session: frame.session, deadline: .now + Timeout.answer,
      readsDrawnLines: readsDrawnLines)
  }
}

extension AXNode {
  fileprivate func isRewrapped(since node: Node, ofAllText: Bool) -> Bool {
    (ofAllText || isEditable) && (mayWrap || !node.drawn.wraps.isEmpty)
  }

  fileprivate func isSameText(as node: Node) -> Bool {
    role == .text && node.role == .text && node.label?.key == name.map { RichText($0).key }
  }
}
