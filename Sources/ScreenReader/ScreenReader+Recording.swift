import Documents
import UITree

extension ScreenReader {
  /// The event as it may be stored: without secure or private text, and still fit to replay. It is `nil` if the event
  /// would be refused, or is only a question. Call this before the event is handled.
  package func storable(_ event: Event) -> Event? {
    guard (try? check(event)) != nil else { return nil }
    let screen = event.dump?.screen ?? cursor.screen
    let inline = event.target.flatMap { try? cursor.inline?.resolve($0) }.flatMap { cursor.inline?.stops[$0] }
    let index = event.target.flatMap { try? screen.resolve($0) }
    let stop = index.map { screen.stops[$0] }

    switch event {
    case .subscribe, .status, .wait:
      return nil
    case .typed(_, let isDeleted) where cursor.isEditingSecureField || cursor.node?.isPrivate == true:
      return .typed("•", isDeleted: isDeleted)
    case .valueChanged(let target, var change):
      // Nothing is known of a hidden node, so its value is taken for a secret.
      var node = Node(value: change.value ?? nil, traits: change.traits ?? [])
      node.isPrivate = (inline ?? stop).map(\.holdsPrivateText) ?? true
      if (inline ?? stop)?.holdsSecureText == true { node.traits[.secureTextField] = true }
      change.value = change.value.map { _ in node.redacted.value }
      return .valueChanged(Self.storable(target, naming: stop, at: index), change)
    default:
      return event.replacing(tree: \.redacted) { Self.storable($0, naming: stop, at: index) }
    }
  }

  /// A private label cannot be what finds its element again.
  private static func storable(_ target: Target, naming stop: Stop?, at index: Int?) -> Target {
    guard case .label = target, stop?.holdsPrivateText != false else { return target }
    return .stop((index ?? 0) + 1)
  }
}

extension Stop {
  fileprivate var holdsPrivateText: Bool { holds(\.isPrivate) || node.label?.isPrivate == true }
  fileprivate var holdsSecureText: Bool { holds { $0.traits[.secureTextField] } }

  private func holds(_ test: (Node) -> Bool) -> Bool {
    var found = test(node)
    for child in coveredChildren { child.forEachNode { found = found || test($0) } }
    return found
  }
}
