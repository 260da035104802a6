import SpokenText
import TestSupport
import Testing
import UITree

@testable import Navigation

struct RewordingTests {
  private struct RandomPage {
    private static let roles: [Role] = [
      .paragraph, .paragraph, .generic, .strong, .link, .button, .heading, .textbox, .checkbox, .label, .list,
      .listitem,
      .listitem, .table, .row, .cell, .figure, .figcaption, .status, .group,
    ]

    var random: SeededRandom
    private var count = 0

    init(seed: Int) { random = SeededRandom(seed: seed) }

    mutating func identity() -> NodeID {
      count += 1
      return NodeID(count)
    }

    mutating func chance(_ odds: Int) -> Bool { random.below(odds) == 0 }
    mutating func words() -> RichText { random.pick(["Sow", "Dig", "Rake up", " "]) }
    mutating func text() -> Node { Node(.text, flow: .inline, label: words()) }

    mutating func branch(depth: Int) -> Branch {
      guard depth > 0, !chance(3) else { return Branch(text(), identity: identity()) }
      let role = random.pick(Self.roles)
      var node = Node(role, flow: [.strong, .link, .label].contains(role) ? .inline : .block)
      if node.isControl || chance(5) { node.label = words() }
      if node.isControl, chance(3) { node.relations[chance(3) ? .errorMessage : .labelledBy] = [NodeID(count - 1)] }
      (node.states[.acceptsFocus], node.states[.invalid]) = (chance(6), chance(4))
      (node.id, node.live) = (chance(4) ? "n\(count)" : nil, role == .status ? .polite : nil)
      let identity = identity()
      let children = (0..<random.below(4)).map { _ in branch(depth: depth - 1) }
      return Branch(node, children: children, identity: identity)
    }

    mutating func edit(of tree: Tree) -> TreeUpdate {
      var all: [NodeView] = []
      tree.root.forEachNode { all.append($0) }
      let view = random.pick(Array(all.dropFirst()))
      var (update, node) = (TreeUpdate(), view.node)
      if node.isText, let parent = view.parent, chance(2) {
        let fresh = identity()
        (update.nodes, update.removed) = ([(fresh, text())], chance(2) ? [view.identity] : [])
        update.placements = [TreeUpdate.Placement(fresh, in: parent.identity, at: 0)]
        return update
      }
      if node.isText || chance(2) { node.label = words() } else { node.value = words() }
      if !node.isText { (node.states[.selected], node.states[.invalid]) = (chance(2), chance(2)) }
      update.nodes = [(view.identity, node)]
      return update
    }
  }

  @Test(arguments: 0..<3)
  func anUpdatedScreenIsTheOneThatItsTreeGivesAfresh(seed: Int) throws {
    var page = RandomPage(seed: seed)
    let content = (0..<110).map { _ in page.branch(depth: 3) }
    var screen = Screen(Tree(Branch(Node(.document, flow: .block), children: content, identity: NodeID(0))))
    var shortcuts = 0

    for _ in 0..<100 {
      let update = page.edit(of: screen.tree)
      let updated = try screen.applying(update)
      let fresh = Screen(updated.tree)
      if screen.reworded(by: update, as: updated.tree) != nil { shortcuts += 1 }
      try #require(updated.stops == fresh.stops && updated.groups == fresh.groups, "\(update)")
      try #require(updated.stopsByNode == fresh.stopsByNode && updated.composites == fresh.composites)
      screen = updated
    }
    #expect(shortcuts > 20)
  }
}
