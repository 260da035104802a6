import Navigation
import Phrasing
import SpokenText
import UITree

/// An event's text can be secret because of where it goes, although the event does not say so.
extension Cursor {
  /// The event with its text under the secrecy of the place where it goes. Speech and recordings both start from this.
  func guarded(_ event: Event) -> Event {
    switch event {
    case .typed(let text, let isDeleted):
      let secrecy = typingSecrecy
      if secrecy.contains(.secure) { return .typed(RichText(Secrecy.bullet), isDeleted: isDeleted) }
      return .typed(text.madePrivate(if: !secrecy.isEmpty), isDeleted: isDeleted)
    case .valueChanged(let target, let change):
      return .valueChanged(target, change.guarded(by: secrecy(of: change, for: target), besides: screen.secrets.values))
    case .screenChanged(let screen, let title?, let target):
      let shown = screen ?? self.screen
      let title = SecretCopies(of: shown.secrets.values + self.screen.secrets.values)?.concealing(title) ?? title
      return .screenChanged(screen, title: title.madePrivate(if: shown.isPrivate), target: target)
    default:
      return event
    }
  }

  /// Whether a character that the app is given now could end up in a field, or be part of a secret.
  var mayBeTyping: Bool {
    guard let focus = bearings.focus.flatMap({ screen.tree[$0] }) else { return true }
    let isInField = focus.lineage.contains { $0.node.takesText || !$0.node.secrecy.isEmpty }
    // An option can be the active descendant of a field.
    return isInField || focus.node.roles.containsAny(of: [.option, .gridcell]) || !screen.secrets.ofFields.isEmpty
      || !typingSecrecy.isEmpty
  }

  /// Whether the event that has just been handled named a container, and so put the focus on its first stop.
  func hasFocusedContainer(_ event: Event) -> Bool {
    if case .valueChanged = event { return false }
    if case .activate = event { return false }
    guard let target = event.target ?? event.focusAfterUpdate, let stop else { return false }
    return !screen.stop(stop, is: target)
  }

  func storableTarget(of event: Event) -> Target? {
    guard let target = event.target else { return nil }
    var screen = event.screen ?? self.screen
    if case .valueChanged = event, let inline, isInlineFocus(target) { screen = inline }
    return screen.storable(target)
  }

  /// Nothing is known of a node that is no stop, so its value is taken for a secret.
  private func secrecy(of change: Node.Change, for target: Target) -> Secrecy {
    switch try? place(ofValueFor: target) {
    case nil: .private
    case .inline: inline?.secrecy(of: change, at: Self.inlineStop, id: target.id) ?? .private
    case .caption(let id): screen.tree[id]?.deepSecrecy ?? .private
    case .onScreen(let stop): screen.secrecy(of: change, at: stop, id: target.id)
    }
  }
}

extension Screen {
  /// A stop's number in place of a target that names a private label, which a recording must not hold.
  func storable(_ target: Target) -> Target {
    guard case .label(let label, _) = target else { return target }
    // A label that is no stop's may be that of a private group, or of a node that has gone.
    let found = matches(for: .label(label, nth: nil))
    guard found.isEmpty || found.contains(where: { stops[$0].node.label?.isPrivate == true }) else { return target }
    // One that is ambiguous names no stop, and nor does this.
    return .stop((find(target) ?? stops.count) + 1)
  }
}
