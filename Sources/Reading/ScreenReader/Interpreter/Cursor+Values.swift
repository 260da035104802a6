import Navigation
import UITree

/// Where a new value goes, and how secret it is there.
extension Cursor {
  enum ValuePlace {
    case inline
    case onScreen(stop: Int)
    /// Text that is no stop, since another node borrows it as its label.
    case caption(NodeID)
  }

  /// Where a new value for a target goes. It is `nil` for a node that has no value to say: one that is hidden, or a
  /// container.
  func place(ofValueFor target: Target) throws -> ValuePlace? {
    if let inline, isInlineFocus(target) { return inline.stop(Self.inlineStop, is: target) ? .inline : nil }
    guard !screen.hides(target) else { return screen.caption(namedBy: target).map(ValuePlace.caption) }
    let stop = try screen.resolve(target)
    return screen.stop(stop, is: target) ? .onScreen(stop: stop) : nil
  }

  func isInlineFocus(_ target: Target) -> Bool { inline?.find(target) == Self.inlineStop }

  /// Nothing is known of a node that is no stop, so its value is taken for a secret.
  func secrecy(of change: Node.Change, for target: Target) -> Secrecy {
    switch try? place(ofValueFor: target) {
    case nil: .private
    case .inline: inline?.secrecy(of: change, at: Self.inlineStop, id: target.id) ?? .private
    case .caption(let id): screen.tree[id]?.deepSecrecy ?? .private
    case .onScreen(let stop): screen.secrecy(of: change, at: stop, id: target.id)
    }
  }
}
