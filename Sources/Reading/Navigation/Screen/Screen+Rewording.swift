import SpokenText
import UITree

/// Most updates to a page only change some words or a state. Then only the blocks around them are walked again.
extension Screen {
  private static let mostNodesReworded = 64
  private static let mostNodesInBlock = 256

  /// The screen of the updated tree, or `nil` if the update could bear on the number of stops or on distant ones.
  func reworded(by update: TreeUpdate, as new: Tree) -> Screen? {
    guard !isSmall, ignored.labels.isEmpty, let touched = nodesReworded(by: update, in: new) else { return nil }
    let walker = PageWalker(for: ScreenBuilder(new, ignoring: ignored, scriptHints: scriptHints))
    var screen = self
    (screen.tree, screen.index) = (new, StopIndex())
    for view in touched {
      let blocks = view.enclosingBlocks.lazy.prefix { $0.hasAtMost(Self.mostNodesInBlock) }
      guard let (first, fresh) = blocks.compactMap({ replacements(in: $0, by: walker) }).first else { return nil }
      for (place, stop) in zip(first..., fresh) { screen.replace(place, with: stop) }
    }
    return screen
  }

  /// The elements whose own words or text nodes have changed, or `nil` if anything else has.
  private func nodesReworded(by update: TreeUpdate, in new: Tree) -> [NodeView]? {
    let named = Set(update.nodes.map(\.identity) + update.placements.map(\.node) + update.removed)
    guard named.count <= Self.mostNodesReworded else { return nil }
    var touched: [NodeID: NodeView] = [:]
    for id in named {
      let versions = [tree[id], new[id]].compactMap(\.self)
      guard versions.allSatisfy({ $0.node.flow != nil && $0.node.ideographicWriting == nil }) else { return nil }
      if versions.allSatisfy(\.isBareText) {
        for parent in versions.compactMap(\.parent?.identity) { touched[parent] = new[parent] }
      } else {
        let hasStayed = versions.count == 2 && !update.placements.contains { $0.node == id }
        guard hasStayed, versions[1].node.isRewording(of: versions[0].node) else { return nil }
        touched[id] = versions[1]
      }
    }
    let lenders = Set(new.referringNodes.flatMap { $0.node.relations[.labelledBy] + $0.node.relations[.errorMessage] })
    let lendsWords = named.union(touched.keys).contains { id in
      // A field inside its own label lends that label no words.
      guard new[id]?.node.isField != true || lenders.contains(id) else { return false }
      return new[id]?.lineage.contains { lenders.contains($0.identity) } ?? lenders.contains(id)
    }
    return lendsWords ? nil : Array(touched.values)
  }

  /// A block's new stops, and where they start. `nil` unless the block alone gave the old ones, and the new ones
  /// can take their places one for one.
  private func replacements(in block: NodeView, by walker: PageWalker) -> (first: Int, stops: [Stop])? {
    guard let old = tree[block.identity].map(walker.stops), let first = old.first.flatMap({ stopsByNode[$0.identity] }),
      stops[first...].starts(
        with: old, by: { ($0.node, $0.identity, $0.laterTexts) == ($1.node, $1.identity, $1.laterTexts) })
    else { return nil }
    let fresh = walker.stops(in: block)
    return fresh.elementsEqual(old) { $0.canReplace($1) } ? (first, fresh) : nil
  }

  private mutating func replace(_ place: Int, with fresh: Stop) {
    let old = stops[place]
    for id in [old.identity] + old.laterTexts where stopsByNode[id] == place { stopsByNode[id] = nil }
    stops[place] = Stop(fresh.node, madeFrom: source(of: fresh), in: old.group, enclosure: old.enclosure)
    stops[place].laterTexts = fresh.laterTexts
    for id in [fresh.identity] + fresh.laterTexts { stopsByNode[id] = place }
    secrets.note(stops[place], at: place, on: platform)
  }
}

extension NodeView {
  fileprivate var isBareText: Bool {
    node.role == .text && childIDs.isEmpty && node.secrecy.isEmpty && !node.isFocused && node.unread == nil
      && !node.isAtomic && node.relations.isEmpty
  }

  /// The blocks that can be walked by themselves and hold this node, from the nearest.
  fileprivate var enclosingBlocks: [NodeView] {
    let lineage = Array(lineage)
    let start = lineage.lastIndex { !PageWalker.isTransparent($0.node) } ?? 0
    guard lineage.allSatisfy({ $0.node.flow != nil }) else { return [] }
    return lineage[start...].filter { !$0.node.flowsWithText }
  }

  fileprivate func hasAtMost(_ limit: Int) -> Bool {
    var count = 0
    return !includesNode { _ in
      count += 1
      return count > limit
    }
  }
}

extension Node {
  /// Whether only the node's words and changing states are new. A borrowed name must not change, since it decides which
  /// text is a caption.
  fileprivate func isRewording(of old: Node) -> Bool {
    var restored = self
    (restored.value, restored.hint, restored.frame) = (old.value, old.hint, old.frame)
    (restored.drawn.padding, restored.drawn.wraps) = (old.drawn.padding, old.drawn.wraps)
    restored.states = states.subtracting(.changing).union(old.states.intersection(.changing))
    if label != nil, old.label != nil, relations[.labelledBy].isEmpty { restored.label = old.label }
    if isControl { restored.nameSource = old.nameSource }
    return restored == old
  }
}

extension Stop {
  /// Whether the screen's groups, lists of stops and warnings stay valid if this stop replaces `old`.
  fileprivate func canReplace(_ old: Stop) -> Bool {
    let isInPlace = node.cell == old.node.cell && node.position == old.node.position && node.live == old.node.live
    return isInPlace && isPlainText == old.isPlainText && secrecy == old.secrecy
      && [self, old].allSatisfy { $0.enclosure == nil && !$0.node.hasClippedText }
  }
}
