/// What a screen reader does with a node. This is the one place that decides what is a stop.
enum Disposition {
  case skip
  case stop
  case descend
}

extension Node {
  var disposition: Disposition {
    if isHidden { return .skip }
    if grouping == .combine || grouping == .ignore || traits[.secureTextField] { return .stop }
    if children.isEmpty { return hasSomethingToSay ? .stop : .skip }
    return isControl && grouping != .contain ? .stop : .descend
  }

  var hasSomethingToSay: Bool {
    let hasText = label != nil || value != nil || hint != nil || placeholder != nil || labelledBy != nil
    let hasSpokenTrait = !traits.subtracting(.silent).isEmpty
    return hasText || hasSpokenTrait || cell != nil || hasActions || !content.isEmpty
  }

  /// The kind of container that this node is, by whichever key says so.
  var containerKind: Container? {
    if let container { return container }
    if traits[.tabBar], !children.isEmpty { return .tabBar }
    return grouping == .contain ? .group : nil
  }

  /// The stand-in, in this node's place on the screen, or `nil` if there is none.
  var placedStandIn: Node? {
    guard var node = standIn.first else { return nil }
    node.identity = identity
    node.id = id ?? node.id
    node.frame = frame ?? node.frame
    node.language = node.language ?? language
    node.live = node.live ?? live
    node.cell = node.cell ?? cell
    node.isHidden = node.isHidden || isHidden
    node.isModal = node.isModal || isModal
    node.isFocused = node.isFocused || isFocused
    return node
  }

  /// What a listener meets in this node's place: the node itself, unless it has a stand-in.
  var orStandIn: Node { placedStandIn?.orStandIn ?? self }
}
