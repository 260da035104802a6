import SpokenText
import UITree

/// A row, a cell or a list's item that is said as one when it has the focus. Swipes go through the stops inside it.
package struct Composite: Equatable, Sendable {
  package let stops: Range<Int>
  let position: Position?
  let takesTab: Bool
}

extension Screen {
  /// This bounds the work for an item that holds a whole page.
  private static let mostStopsInComposite = 200

  /// The composite that the Tab key comes to in place of a stop.
  package func composite(takingTabAt stop: Int) -> NodeID? {
    guard !composites.isEmpty, let view = tree[stops[stop].identity] else { return nil }
    return view.lineage.map(\.identity).last { id in
      composites[id].map { $0.takesTab && $0.stops.first == stop } == true
    }
  }

  /// A composite as one element: its author's name for it, or else the words in it up to its first control. One that
  /// starts with a control is that control, with the composite's states.
  package func element(ofComposite id: NodeID) -> Node? {
    guard let composite = composites[id], let view = tree[id], let first = stops[composite.stops].first else {
      return nil
    }
    var element = view.node
    if !view.node.hasOwnName, first.node.isControl {
      element = first.node
      element.states.formUnion(view.node.states.intersection(.changing))
      element.level = view.node.level
    } else {
      let words = stops[lead(of: composite)].flatMap { [$0.node.label, $0.node.value].compactMap(\.self) }
      if !element.hasOwnName { element.label = RichText(joining: words) }
      element.language = Inheritance(of: view).passing(through: element).language
    }
    element.cell = view.node.roles.containsAny(of: .cells) ? first.node.cell : nil
    if view.node.role == .row { element.cell = first.node.cell.map { Cell(row: $0.row, column: nil) } }
    element.position = composite.position ?? element.position
    return element
  }

  /// The elements that are said after a composite's own, since a control's role and states cannot be part of a name.
  package func elements(afterComposite id: NodeID) -> [Node] {
    guard let composite = composites[id], let node = tree[id]?.node else { return [] }
    let inside = stops[composite.stops.prefix(Self.mostStopsInComposite)].map(\.node)
    guard node.hasOwnName else { return Array(inside.dropFirst(max(1, lead(of: composite).count))) }
    return node.roles[.listitem] ? [] : inside.filter(\.isControl)
  }

  /// The stops before the first control.
  private func lead(of composite: Composite) -> Range<Int> {
    composite.stops.prefix(Self.mostStopsInComposite).prefix { !stops[$0].node.isControl }
  }
}

extension Node {
  /// Whether an author has named it, and not the browser from its content.
  var hasOwnName: Bool { label != nil && nameSource != .contents }
}
