import SpokenText
import Support
import UITree

/// The state that a walk passes from a node to its children.
struct Surroundings {
  var inherited = Inheritance()
  /// The innermost group, as an index into the screen's groups.
  var group: Int?
  var cell: Cell?
}

/// Collects the stops and the groups that `AppWalker` and `PageWalker` find, and makes a screen of them.
final class ScreenBuilder {
  /// This bounds the work for captions inside captions.
  private static let mostStopsInCaption = 32

  let tree: Tree
  let ignored: Ignored
  var stops: [Stop] = []
  var groups: [Group] = []
  var composites: [NodeID: Composite] = [:]
  /// The nodes of an app that only name another, and so are no stops.
  var captions: Set<NodeID> = []
  var labelSources: Set<NodeID> = []
  var ignoredTexts: Set<NodeID> = []
  var warnings: [Diagnostic] = []
  var borrowedSize = 0

  private var screen: Screen

  init(_ tree: Tree, ignoring ignored: Ignored, scriptHints: ScriptHints) {
    (self.tree, self.ignored) = (tree, ignored)
    screen = Screen(withoutStops: tree, ignoring: ignored)
    screen.scriptHints = scriptHints
  }

  static func build(_ tree: Tree, ignoring ignored: Ignored) -> Screen {
    let builder = ScreenBuilder(tree, ignoring: ignored, scriptHints: ScriptHints(of: tree.root))
    builder.stops.reserveCapacity(tree.root.childIDs.count)
    AppWalker(for: builder).visit(tree.root, in: Surroundings())
    return builder.finishedScreen()
  }

  func add(_ element: consuming Node, madeFrom view: NodeView, in surroundings: Surroundings) {
    var element = element
    screen.scriptHints.settleLanguage(of: &element)
    stops.append(Stop(element, madeFrom: view, in: majorGroup(from: surroundings.group), enclosure: surroundings.group))
  }

  func noteUnread(_ view: NodeView) {
    if view.node.unread != nil, !view.node.isHidden { screen.unreadNodes.append(view.node) }
  }

  /// Records whether a node's stops, which start at `first`, are atomic, modal or focused.
  func finish(_ view: NodeView, from first: Int, isStop: Bool) {
    let range = first..<stops.count
    if view.node.isAtomic { screen.stopsOfAtomicNodes[view.identity] = range }
    guard !range.isEmpty else { return }
    let holdsModal = screen.modal.map { $0.upperBound > first } ?? false
    if view.node.isModal, !holdsModal { screen.modal = range }
    let holdsFocus = screen.focusedStop.map(range.contains) ?? false
    let hasFocus = isStop ? view.includesNode { $0.isFocused } : view.node.isFocused
    if hasFocus, !holdsFocus { screen.focusedStop = first }
  }

  /// The stops that a walk would give, which are not kept.
  func preview(_ walk: () -> Void) -> [Stop] {
    let (first, groupCount) = (stops.count, groups.count)
    let before = (screen.modal, screen.focusedStop, screen.stopsOfAtomicNodes, composites)
    walk()
    defer { stops.removeSubrange(first...) }
    groups.removeSubrange(groupCount...)
    (screen.modal, screen.focusedStop, screen.stopsOfAtomicNodes, composites) = before
    return Array(stops[first...])
  }

  func majorGroup(from group: Int?) -> Int? {
    guard let group, groups[group].isMinor else { return group }
    return majorGroup(from: groups[group].parent)
  }

  /// `node` is the view's node without what the group must not say. Without a `kind`, the group is minor.
  func openGroup(_ node: Node, of view: NodeView, kind: Container?, in outer: Surroundings) -> Int {
    var node = node
    let language = node.language ?? outer.inherited.language
    node.label = node.label?.defaulting(language: language ?? screen.scriptHints.language(of: node.label))
    node.hint = node.hint?.defaulting(language: language)
    groups.append(Group(node, identity: view.identity, kind: kind, parent: outer.group))
    return groups.count - 1
  }

  func closeGroup(_ group: Int?, from first: Int) {
    guard let group else { return }
    let (range, parent) = (first..<stops.count, groups[group].parent)
    guard !range.isEmpty else { return groups.removeSubrange(group...) }
    groups[group].stops = range
    if groups[group].kind == .list, groups[group].itemCount == nil {
      groups[group].itemCount = stops[first].node.position?.count
    }
    if groups[group].kind == .table { measureTable(group) }
    if groups[group].role == .figcaption, let parent {
      let words = stops[range].prefix(Self.mostStopsInCaption).compactMap { $0.holdsField ? nil : $0.node.label }
      groups[parent].figureCaption = RichText(joining: words, separator: " ")
    }
  }

  private func measureTable(_ group: Int) {
    let cells = groups[group].stops.compactMap { stop in stops[stop].node.cell.map { (stop: stop, cell: $0) } }
    groups[group].rowCount = cells.lazy.compactMap(\.cell.row).max() ?? 0
    groups[group].columnCount = cells.lazy.compactMap(\.cell.lastColumn).max() ?? 0
    let (rows, columns) = (Headers(.row, among: cells), Headers(.column, among: cells))
    (groups[group].rowHeaders, groups[group].columnHeaders) = (rows, columns)
    for (stop, cell) in cells {
      let headers = (cell.row.map { rows[$0] } ?? []) + (cell.column.map { columns[$0] } ?? [])
      for header in headers where header != stop {
        borrowedSize += (stops[header].node.label?.size ?? 0) + (stops[header].node.value?.size ?? 0)
      }
    }
  }

  private func finishedScreen() -> Screen {
    screen.stopsByNode.reserveCapacity(stops.count)
    for (index, stop) in stops.enumerated() {
      if stop.node.hasClippedText { warnings.note(.clippedText(line: stop.node.origin.line)) }
      if stop.node.live != nil { screen.liveStops.append(index) }
      screen.stopsByNode[stop.identity] = index
      for text in stop.laterTexts { screen.stopsByNode[text] = index }
      screen.secrets.note(stop, at: index, on: tree.platform)
    }
    screen.secrets.ofAllNodes = tree.nodes { !$0.secrecy.isEmpty }.reduce([]) { $0.union($1.node.secrecy) }
    screen.size = screen.title?.size ?? 0
    _ = tree.root.firstNode { node in
      screen.size += node.size
      return screen.size > Screen.smallSize
    }
    (screen.stops, screen.groups, screen.composites) = (stops, groups, composites)
    (screen.captions, screen.labelSources, screen.ignoredTexts) = (captions, labelSources, ignoredTexts)
    (screen.warnings, screen.borrowedSize) = (warnings, borrowedSize)
    return screen
  }
}

extension Node {
  var hasClippedText: Bool {
    let isClipped = { (text: RichText?) in text?.isClipped == true }
    return isClipped(label) || isClipped(value) || isClipped(hint) || isClipped(placeholder) || isClipped(error)
  }
}

extension Diagnostic {
  fileprivate static func clippedText(line: Int?) -> Diagnostic {
    Diagnostic(
      "a text is read only as far as its first \(Limits.textBytes) bytes",
      remedy: "split it, or leave it out with --within", line: line)
  }
}
