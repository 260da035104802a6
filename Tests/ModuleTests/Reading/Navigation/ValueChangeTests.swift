import Navigation
import SpokenText
import TestSupport
import Testing
import TreeFormats
import UITree

struct ValueChangeTests {
  @Test(arguments: 0..<100)
  func anUpdatedScreenIsTheOneThatItsTreeWouldGiveAfresh(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    var root = Branch.random(using: &random)
    root.changeEachNode { vary(&$0, using: &random) }
    var screen = Screen(Tree(root))
    for _ in 0..<20 {
      var nodes: [NodeID] = []
      screen.tree.root.forEachNode { nodes.append($0.identity) }
      screen.apply(randomChange(using: &random), to: random.pick(nodes))

      let afresh = Screen(screen.tree)
      try #require(screen.stops == afresh.stops)
      #expect(screen.groups == afresh.groups && screen.modal == afresh.modal)
      #expect(screen.liveStops == afresh.liveStops && screen.secrets.ofFields.isSuperset(of: afresh.secrets.ofFields))
      for label in screen.stops.compactMap(\.node.label?.unwrapped).prefix(3) {
        #expect(screen.find(.label(label, nth: 1)) == afresh.find(.label(label, nth: 1)))
      }
    }
  }

  @Test func aCombinedRowKeepsTheDirectionThatItInherits() {
    let left = Branch("Left", id: "left").with(\.frame, Frame(x: 0, y: 0, width: 9, height: 9))
    let right = Branch("Right").with(\.frame, Frame(x: 50, y: 0, width: 9, height: 9))
    var screen = Screen(of: Branch(children: [.combining(left, right)]).with(\.direction, .rtl))
    screen.apply(Node.Change(value: "Done"), to: 0, id: "left")
    #expect(screen.stops[0].node.label == "Right, Left, Done")
  }

  private func vary(_ node: inout Branch, using random: inout SeededRandom) {
    node.grouping = random.pick([nil, nil, nil, .combine, .ignore])
    node.id = "id\(random.below(30))"
    node.identity = NodeID(random.below(30))
    switch random.below(20) {
    case 0: node.relations[.labelledBy] = [NodeID(random.below(30))]
    case 1: node.traits = [.adjustable]
    case 2: node.live = .polite
    case 3: node.cell = Cell(row: 1, column: 1)
    case 4: node.keepSecret(random.pick([.private, .secure]))
    case 5: (node.label, node.value, node.traits) = (nil, "Typed", [.textEntry])
    default: break
    }
  }

  private func randomChange(using random: inout SeededRandom) -> Node.Change {
    let text = RichText("t\(random.below(50))")
    var renaming = Node.Change()
    renaming.label = text
    return random.pick([
      Node.Change(value: text), Node.Change(value: text.madePrivate()), renaming,
      Node.Change(traits: random.pick([[.selected], [.link], [.secureTextField]])),
    ])
  }
}
