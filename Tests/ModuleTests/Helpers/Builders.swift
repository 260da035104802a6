import Navigation
import Scheduler
import ScreenReader
import SpokenText
import TestSupport
import TreeFormats
import UITree

/// Short ways to write the nodes and events of a test.
extension Branch {
  init(_ label: RichText?, id: String? = nil, value: RichText? = nil, _ traits: Traits = []) {
    self.init(label: label, value: value, traits: traits)
    self.id = id
  }

  func with<Property>(_ property: WritableKeyPath<Branch, Property>, _ value: Property) -> Branch {
    var node = self
    node[keyPath: property] = value
    return node
  }

  static func combining(_ children: Branch...) -> Branch { Branch(children: children).with(\.grouping, .combine) }

  /// Up to four levels of labelled nodes, some of them hidden, modal or containers.
  static func random(using random: inout SeededRandom, depth: Int = 0) -> Branch {
    var node = Branch(RichText("n\(random.below(50))"), depth == 0 ? [] : random.pick([[], [], [.header], [.button]]))
    node.frame = Frame(x: Double(random.below(40)), y: Double(random.below(40)), width: 9, height: 9)
    node.container = random.pick([nil, nil, .list, .group])
    (node.isHidden, node.isModal) = (depth > 0 && random.below(9) == 0, random.below(30) == 0)
    node.children = (0..<(depth < 3 ? random.below(6) : 0)).map { _ in .random(using: &random, depth: depth + 1) }
    return node
  }
}

extension Screen {
  init(of nodes: Branch...) { self.init(Tree(Branch(children: nodes))) }
}

extension Node.Change {
  init(value: RichText? = nil, traits: Traits? = nil) {
    self.init()
    if let value { self.value = value }
    self.traits = traits
  }
}

extension Event {
  static func announcement(
    _ text: RichText, priority: Priority = .default, queues: Bool = false, key: String? = nil, expires: Duration? = nil
  ) -> Event {
    .announcement(Announcement(text: text, priority: priority, queues: queues, key: key, expires: expires))
  }

  static func screenChanged(to screen: Screen, title: RichText? = nil, target: Target? = nil) -> Event {
    .screenChanged(screen, title: title, target: target)
  }

  static func layoutChanged(to screen: Screen, text: RichText? = nil) -> Event {
    .layoutChanged(screen, text: text, target: nil)
  }

  static func focus(on node: Branch) -> Event { .focusNode(Screen(Tree(node))) }

  static func move(_ movement: Movement, by rotor: Rotor.Standard = .element) -> Event {
    .move(movement, by: Rotor.standard(rotor))
  }

  static func valueChanged(_ id: String, to value: RichText? = nil, traits: Traits? = nil) -> Event {
    .valueChanged(.id(id), Node.Change(value: value, traits: traits))
  }
}
