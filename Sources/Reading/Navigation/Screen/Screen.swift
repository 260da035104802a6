import SpokenText
import Support
import UITree

/// A tree as a listener meets it: its stops in reading order, and the groups around them.
///
/// The tree is kept, and the stops are derived from it. A stop is known by its index, which holds until the nodes are
/// rearranged, and by its node's identity, which holds after that too.
package struct Screen: Sendable {
  /// Some two hundred nodes.
  static let smallSize = Int.kilobytes(32)

  package static let empty: Screen = Screen(Tree(Branch(Node())))

  package internal(set) var tree: Tree
  package internal(set) var stops: [Stop] = []
  package internal(set) var groups: [Group] = []
  /// The stops of the modal element, if there is one.
  package internal(set) var modal: Range<Int>?
  /// The stop that the tree gives as the app's own focus.
  package internal(set) var focusedStop: Int?
  package internal(set) var liveStops: [Int] = []
  package internal(set) var warnings: [Diagnostic] = []
  /// The nodes that a listener could reach, and whose content the source could not give in full.
  package internal(set) var unreadNodes: [Node] = []
  package internal(set) var secrets: ScreenSecrets = ScreenSecrets()

  package internal(set) var composites: [NodeID: Composite] = [:]

  let ignored: Ignored
  var scriptHints = ScriptHints()
  var stopsByNode: [NodeID: Int] = [:]
  var stopsOfAtomicNodes: [NodeID: Range<Int>] = [:]
  /// The nodes of an app whose words others borrow, and those of them that are therefore no stops.
  var labelSources: Set<NodeID> = []
  var captions: Set<NodeID> = []
  /// The text nodes of a page whose runs `ignored` names.
  var ignoredTexts: Set<NodeID> = []
  var index = StopIndex()

  /// The bytes that are said again in other stops than their own, as labels and as headers.
  package internal(set) var borrowedSize: Int = 0
  /// About how many bytes the screen holds. Counting stops once it passes `smallSize`.
  var size = 0

  package init(_ tree: Tree, ignoring ignored: Ignored = Ignored()) {
    self = ScreenBuilder.build(ignored.hiding(in: tree), ignoring: ignored)
  }

  init(withoutStops tree: Tree, ignoring ignored: Ignored) { (self.tree, self.ignored) = (tree, ignored) }

  package var title: RichText? { tree.title?.defaulting(language: scriptHints.language(of: tree.title)) }
  package var platform: Platform? { tree.platform }

  /// Whether a node is one of a desktop toolkit's, and in no document.
  package func isNativeWidget(_ view: NodeView) -> Bool {
    platform == .desktop && !view.lineage.contains { $0.node.role == .document }
  }

  /// True if every node on the screen is private.
  package var isPrivate: Bool { tree.root.node.secrecy.contains(.private) }

  /// Whether whatever is asked of the screen is sure to take only a moment.
  package var isSmall: Bool { size + borrowedSize <= Self.smallSize }

  /// The groups around a stop that are not minor, outermost first.
  package func groups(around stop: Int) -> [Group] { enclosures(of: stop).filter { !$0.isMinor } }

  /// All the groups around a stop, outermost first.
  package func enclosures(of stop: Int) -> [Group] {
    guard let innermost = stops[stop].enclosure else { return [] }
    return sequence(first: groups[innermost]) { $0.parent.map { groups[$0] } }.reversed()
  }

  /// One of `enclosures(of:)`, without copying the rest.
  package func enclosure(of stop: Int, atLevel level: Int) -> Group? {
    guard let innermost = stops[stop].enclosure else { return nil }
    let outwards = Array(sequence(first: innermost) { groups[$0].parent })
    return outwards.reversed().dropFirst(level).first.map { groups[$0] }
  }

  /// The cells that head a stop's row or column. A cell is never its own header.
  package func headers(_ axis: Cell.Header, of stop: Int) -> [Node] {
    guard let cell = stops[stop].node.cell, let line = cell.line(axis),
      let table = groups(around: stop).last(where: { $0.isTable })
    else { return [] }
    let headers = axis == .row ? table.rowHeaders : table.columnHeaders
    return headers[line].map { stops[$0].node }.filter { $0.cell != cell }
  }

  /// The stop that is this node, or that covers it.
  package func stop(covering id: NodeID) -> Int? {
    stopsByNode[id] ?? tree[id]?.ancestors.lazy.compactMap { stopsByNode[$0.identity] }.first
  }

  /// The stop that is this node, or else the first inside it, or else the one that covers it.
  func stop(for id: NodeID) -> Int? {
    func firstStop(in view: NodeView) -> Int? {
      if let own = stopsByNode[view.identity] { return own }
      let inside = view.children.lazy.compactMap(firstStop)
      // A page is read in the order of its tree.
      return view.node.flow == nil ? inside.min() : inside.first { _ in true }
    }
    return tree[id].flatMap(firstStop) ?? stop(covering: id)
  }

  /// Where a stop of an earlier state of this tree is now, or `nil` if it has gone.
  package func place(of stop: Stop) -> Int? {
    ([stop.identity] + stop.laterTexts).lazy.compactMap(self.stop(covering:)).first
  }

  /// The node that a stop is made from, with the children that it covers.
  package func source(of stop: Stop) -> NodeView { tree[stop.identity] ?? tree.root }

  /// Whether the target is the stop or a node that it covers, and not merely a container that begins with it.
  package func stop(_ stop: Int, is target: Target) -> Bool {
    if case .node(let id) = target { return self.stop(covering: id) == stop }
    guard let id = target.id, id != stops[stop].node.id else { return true }
    return source(of: stops[stop]).includesNode { $0.id == id }
  }

  /// The node of an app that a target names, if it is no stop because another borrows its words.
  package func caption(namedBy target: Target) -> NodeID? {
    guard !captions.isEmpty, let view = node(namedBy: target) else { return nil }
    let isCaption = view.lineage.contains { captions.contains($0.identity) }
    return isCaption && stop(covering: view.identity) == nil ? view.identity : nil
  }
}
