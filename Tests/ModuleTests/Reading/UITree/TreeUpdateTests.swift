import SpokenText
import Support
import TestSupport
import Testing
import TreeFormats
import UITree

struct TreeUpdateTests {
  private var tree = Tree(
    Branch(children: [
      Branch("Beds").with(\.children, [Branch("Pea").with(\.identity, NodeID(2))]).with(\.identity, NodeID(1))
    ])
    .with(\.identity, NodeID(0)))

  private static func update(_ nodes: [Int] = [], placing places: [(Int, Int, Int)] = [], removing removed: [Int] = [])
    -> TreeUpdate
  {
    var update = TreeUpdate()
    update.nodes = nodes.map { (NodeID($0), Node(label: "New")) }
    update.placements = places.map { TreeUpdate.Placement(NodeID($0), in: NodeID($1), at: $2) }
    update.removed = removed.map(NodeID.init)
    return update
  }

  @Test(arguments: [
    (update([7]), "has no place"), (update(placing: [(7, 0, 0)]), "no node 7"),
    (update([7], placing: [(7, 9, 0)]), "no node 9"),
    (update([7], placing: [(7, 0, 2)]), "no free place"),
    (update([7, 8], placing: [(7, 0, 0), (8, 0, 0)]), "no free place"),
    (update([7], placing: [(7, 0, 0), (7, 1, 0)]), "twice"), (update(placing: [(2, 0, 0)], removing: [2]), "twice"),
    (update(placing: [(1, 2, 0)]), "inside itself"),
    (update([7, 8], placing: [(7, 8, 0), (8, 7, 0)]), "inside itself"),
    (update(removing: [0]), "the root"), (update(removing: [2, 7]), "no node 7"),
    (update(Array(3...300), placing: (3...300).map { ($0, $0 - 1, 0) }), "deep"),
  ])
  mutating func anUpdateThatDoesNotFitChangesNothing(update: TreeUpdate, cause: String) {
    let before = tree
    let fault = #expect(throws: Diagnostic.self) { try tree.apply(update) }
    #expect(fault?.cause.contains(cause) == true && tree == before)
  }

  @Test mutating func aNodeThatIsMovedOutlastsItsFormerParent() throws {
    try tree.apply(Self.update(placing: [(2, 0, 0)], removing: [1]))
    #expect(tree.root.children.map(\.node.label) == ["Pea"] && tree.count == 2)
  }

  @Test mutating func aFieldThatHasBeenSecureStaysSoAndKeepsNothingInside() throws {
    var update = Self.update([7], placing: [(7, 2, 0)])
    update.nodes.append((NodeID(2), Branch(nil, value: "quince", [.secureTextField]).node))
    try tree.apply(update)
    update = TreeUpdate()
    update.nodes = [(NodeID(2), Branch(nil, value: "pear", [.textEntry]).node)]
    try tree.apply(update)
    #expect(tree[NodeID(2)]?.node.value == "••••" && tree[NodeID(7)]?.node == Node())
  }

  @Test mutating func aNewSecretIsConcealedInTheNodesThatWereThereBefore() throws {
    var (update, text) = (Self.update([7], placing: [(7, 0, 1)]), TreeUpdate())
    text.nodes = [(NodeID(2), Node(label: "Saved quince"))]
    update.nodes[0].node = Branch("API key", value: "quince", [.textEntry]).node
    try tree.apply(text)
    let before = tree
    try tree.apply(update)
    #expect(TreeUpdate(from: before, to: tree).nodes.map { $0.node.label?.shown } == ["[private]", "API key"])
  }

  @Test func anItemThatIsAddedToALongListIsAllThatTheUpdateHolds() {
    let list = { (items: Range<Int>) in
      Tree(Branch(Node(), children: items.map { Branch("Row").with(\.identity, NodeID($0)) }, identity: NodeID(0)))
    }
    let update = TreeUpdate(from: list(1..<500), to: list(2..<501))
    #expect(
      update.nodes.count == 1 && update.placements == [.init(NodeID(500), in: NodeID(0), at: 498)]
        && update.removed == [NodeID(1)])
  }

  @Test(arguments: 0..<100)
  func theDifferenceOfTwoTreesTurnsOneIntoTheOther(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let trees = (0..<2).map { _ in
      var (root, numbers) = (Branch.random(using: &random), Array(1..<300).shuffled(using: &random))
      root.changeEachNode { $0.identity = numbers.popLast().map(NodeID.init) }
      return Tree(root.with(\.identity, NodeID(0)))
    }
    var tree = trees[0]
    try tree.apply(TreeUpdate(from: tree, to: trees[1]))
    #expect(tree.root.branch == trees[1].root.branch && tree.count == trees[1].count)
  }

  @Test(arguments: 0..<200)
  mutating func anyUpdateLeavesATree(seed: Int) {
    var random = SeededRandom(seed: seed)
    for _ in 0..<20 {
      let places = (0..<random.below(3)).map { _ in (random.below(8), random.below(8), random.below(2)) }
      let (before, removed) = (tree, (0..<random.below(2)).map { _ in random.below(8) })
      if (try? tree.apply(Self.update(places.map(\.0), placing: places, removing: removed))) == nil {
        #expect(tree.root.branch == before.root.branch)
      } else {
        #expect(removed.allSatisfy { tree[NodeID($0)] == nil })
        #expect(
          places.allSatisfy { node, parent, _ in
            tree[NodeID(node)].map { $0.parent?.identity.number == parent } != false
          })
      }
      var reached = 0
      tree.root.forEachNode { view in
        reached += 1
        #expect(
          view.children.allSatisfy { $0.parent?.identity == view.identity }
            && view.children.count == view.childIDs.count)
      }
      #expect(reached == tree.count)
    }
  }
}
