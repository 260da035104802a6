import SpokenText
import UITree

extension Screen {
  /// The id of the element or the group that a step is at. A caption and a marker have none.
  package func id(at step: Step) -> String? {
    switch step.kind {
    case .element, .focus: stops[step.stop].node.id
    case .entrance(let level), .whole(let level), .exit(let level):
      enclosure(of: step.stop, atLevel: level)?.identity.flatMap { tree[$0]?.id }
    case .legend, .caption, .marker: nil
    }
  }

  /// What a listener meets at a step. `groups` are all those around its stop.
  func node(at step: Step, inside groups: [Group], stoppingAt own: OwnStops) -> Node {
    var node = stops[step.stop].node
    switch step.kind {
    case .entrance, .exit, .focus: break
    case .legend(let level): return node.plainText(groups[level].caption, in: nil)
    case .caption: return node.plainText(node.markup.caption, in: node.cell)
    case .marker: return node.plainText(node.markup.marker, in: node.cell)
    case .element: if own.contains(.markers) { node.label = node.labelAfterMarker ?? node.label }
    case .whole(let level):
      guard let whole = groups[level].identity.flatMap({ tree[$0] }) else { break }
      node = node.plainText(whole.label, in: node.cell)
      (node.value, node.hint, node.markup.control) = (whole.value, whole.hint, whole.markup.control)
      node.traits = stops[step.stop].node.states.intersection([.invalid, .notEnabled])
    }
    return node
  }
}

extension Step {
  /// What is said at the way into or out of a group, or `nil` at any other step.
  func edge(in screen: Screen, by arrangement: any Arrangement) -> [Part]? {
    switch kind {
    case .entrance(let level): screen.enclosure(of: stop, atLevel: level).map(arrangement.entrance)
    case .exit(let level): screen.enclosure(of: stop, atLevel: level).map(arrangement.exit)
    case .legend, .caption, .marker, .element, .focus, .whole: nil
    }
  }
}

extension Node {
  /// `nil` unless it is text that starts with a marker.
  var labelAfterMarker: RichText? { isControl ? nil : markup.marker.flatMap { label?.dropping(prefix: $0) } }

  fileprivate func plainText(_ text: RichText?, in cell: Cell?) -> Node {
    var node = Node(label: text)
    (node.language, node.cell) = (language, cell)
    return node
  }
}
