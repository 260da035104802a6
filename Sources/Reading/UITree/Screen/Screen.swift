import SpokenText
import Support

/// A tree as a listener meets it: its stops in reading order, and the groups around them.
///
/// The tree is kept, and the stops are derived from it. A stop is known by its index, which holds until the nodes are
/// rearranged, and by its node's identity, which holds after that too.
package struct Screen: Sendable {
  /// Some two hundred nodes.
  static let smallSize = Int.kilobytes(32)

  package static let empty: Screen = Screen(withoutStops: Tree(Node()))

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

  var isJapanese = false
  var stopsByNode: [NodeID: Int] = [:]
  var stopsOfAtomicNodes: [NodeID: Range<Int>] = [:]
  /// For each of the author's ids, the stop that it is, that covers it, or that comes first inside it.
  var stopsByID: [String: [Int]] = [:]
  /// Nodes that exist, but are hidden, behind a modal or silent.
  var unreachableIDs: Set<String> = []
  /// Nodes whose words others borrow.
  var captionIDs: Set<String> = []
  var index = StopIndex()

  /// The bytes that are said again in other stops than their own, as labels and as headers.
  package internal(set) var borrowedSize: Int = 0
  /// About how many bytes it holds, counted only as far as tells whether it is small.
  var size = 0

  package init(_ tree: Tree) { self = ScreenBuilder.build(tree) }

  init(withoutStops tree: Tree) { self.tree = tree }

  package var title: RichText? { tree.title?.defaulting(language: assumedLanguage(of: tree.title)) }
  package var platform: Platform? { tree.platform }

  /// Whether the whole of it is.
  package var isPrivate: Bool { tree.root.secrecy.contains(.private) }

  /// Whether whatever is asked of it is sure to take only a moment.
  package var isSmall: Bool { size + borrowedSize <= Self.smallSize }

  /// The groups around a stop that are not minor, outermost first.
  package func groups(around stop: Int) -> [Group] { enclosures(of: stop).filter { !$0.isMinor } }

  /// All the groups around a stop, outermost first.
  package func enclosures(of stop: Int) -> [Group] {
    guard let innermost = stops[stop].enclosure else { return [] }
    return sequence(first: groups[innermost]) { $0.parent.map { groups[$0] } }.reversed()
  }

  /// One of those, without a copy of the rest.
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
    stopsByNode[id] ?? tree.parent(of: id).flatMap(stop(covering:))
  }

  /// Where a stop of an earlier state of this screen is now, or `nil` if it has gone.
  package func place(of stop: Stop) -> Int? { stop.node.identity.flatMap(self.stop(covering:)) }

  /// The node that a stop is made from, with the children that it covers.
  package func source(of stop: Stop) -> Node { treeNode(of: stop)?.orStandIn ?? stop.node }

  func treeNode(of stop: Stop) -> Node? { stop.node.identity.flatMap { tree[$0] } }

  /// Whether the target is the stop or a node that it covers, and not merely a container that begins with it.
  package func stop(_ stop: Int, is target: Target) -> Bool {
    guard let id = target.id, id != stops[stop].node.id else { return true }
    return source(of: stops[stop]).includesNode { $0.id == id }
  }
}
