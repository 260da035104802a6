import SpokenText
import UITree

extension Screen {
  /// The id of the element or the group that a step is at. A caption and a marker have none.
  package func id(at step: Step) -> String? {
    switch step.kind {
    case .element, .focus, .text: stops[step.stop].node.id
    case .edge(let position): tree[position.node]?.node.id
    case .entrance(let level), .whole(let level):
      enclosure(of: step.stop, atLevel: level).flatMap { tree[$0.identity]?.node.id }
    case .composite(let id), .node(let id): tree[id]?.node.id
    case .legend, .caption, .marker: nil
    }
  }

  /// Where the app's focus puts the listener, or `nil` if the target names no stop or several.
  package func step(focusing target: Target) -> Step? {
    guard let stop = find(target) else { return nil }
    guard !composites.isEmpty, let id = node(namedBy: target)?.identity, composites[id] != nil else {
      return .focus(on: stop)
    }
    return Step(.composite(id), at: stop)
  }

  /// The place in a table of a step. A row's has no column.
  package func cell(at step: Step) -> Cell? {
    if case .composite(let id) = step.kind { element(ofComposite: id)?.cell } else { stops[step.stop].node.cell }
  }

  /// The element that has the focus at a step.
  package func element(at step: Step) -> Node { node(at: step, inside: enclosures(of: step.stop), stoppingAt: []) }

  /// What a listener meets at a step. `groups` are all those around its stop.
  package func node(at step: Step, inside groups: [Group], stoppingAt extras: ExtraSteps) -> Node {
    var node = stops[step.stop].node
    switch step.kind {
    case .entrance, .focus, .text, .edge, .node: break
    case .legend(let level): return node.plainText(groups[level].caption, in: nil)
    case .caption: return node.plainText(node.drawn.caption, in: node.cell)
    case .marker: return node.plainText(node.drawn.marker, in: node.cell)
    case .element: if extras.contains(.markers) { node.label = node.labelAfterMarker ?? node.label }
    case .whole(let level):
      guard let whole = tree[groups[level].identity]?.node else { break }
      node = node.plainText(whole.label, in: node.cell)
      (node.value, node.hint) = (whole.isSecure ? nil : whole.value, whole.hint)
      node.setRoles(whole.roles.intersection(.htmlControls), among: [])
      node.states = stops[step.stop].node.states.intersection([.invalid, .disabled])
    case .composite(let id): return element(ofComposite: id) ?? node
    }
    return node
  }
}

extension Node {
  /// `nil` unless the node is text that starts with a list's marker.
  package var labelAfterMarker: RichText? { isControl ? nil : drawn.marker.flatMap { label?.dropping(prefix: $0) } }

  fileprivate func plainText(_ text: RichText?, in cell: Cell?) -> Node {
    var node = Node(label: text)
    (node.language, node.cell) = (language, cell)
    return node
  }
}
