import UITree

/// What a screen reader does with an app's element. This is the one place that decides which of those are stops.
enum Disposition {
  case skip
  case stop
  case descend
}

extension NodeView {
  var disposition: Disposition {
    if node.isHidden { return .skip }
    if node.grouping == .combine || node.grouping == .ignore || node.isSecure { return .stop }
    if childIDs.isEmpty { return node.hasSomethingToSay ? .stop : .skip }
    return node.isControl && node.grouping != .contain ? .stop : .descend
  }

  /// The kind of container that this node is, by whichever key says so.
  var containerKind: Container? {
    if let container = node.container { return container }
    if node.roles[.tabBar], !childIDs.isEmpty { return .tabBar }
    return node.grouping == .contain ? .group : nil
  }
}

extension Node {
  var hasSomethingToSay: Bool {
    let hasText = label != nil || value != nil || hint != nil || placeholder != nil || borrowsLabel
    let hasSpokenRole = roles.containsAny(of: .elements.subtracting([.tabBar])) || isSecure
    let hasSpokenState = states.containsAny(of: .changing.union(.lasting))
    return hasText || hasSpokenRole || hasSpokenState || cell != nil || hasActions || !content.isEmpty
  }

  /// Whether the label is another node's. A browser has already put those words in a page's names.
  var borrowsLabel: Bool { flow == nil && !relations[.labelledBy].isEmpty }
}
