import Navigation
import Phrasing
import SpokenText
import UITree

/// An event's text can be secret because of where it goes, although the event does not say so.
extension Cursor {
  /// Notes the secrets that an event brings, and gives it with no text in the clear that must be kept secret. Speech,
  /// recordings and audits all start from this.
  mutating func admit(_ event: Event) -> Event {
    if case .update(let update) = event, let ofSource = update.secretsSeen {
      secretsSeen = ofSource
      return event
    }
    secretsSeen.note(event.screen?.heldSecrets ?? heldSecrets(in: event))
    return guarded(event).concealing(secretsSeen.copies)
  }

  private func heldSecrets(in event: Event) -> [HeldSecret] {
    switch event {
    case .focusNode(let part), .liveRegionChanged(_, let part, _, _): return part.heldSecrets
    case .update(let update): return screen.heldSecrets(in: update.tree)
    case .valueChanged(let target, let change):
      let holder = isInlineFocus(target) ? inline : screen
      return holder?.heldSecret(in: change, to: target).map { [$0] } ?? []
    case .typed(let text, _) where text.characterCount > 1 && node?.isField == true && !typingSecrecy.isEmpty:
      return [HeldSecret(text)]
    default: return []
    }
  }

  /// The event with its text under the secrecy of the place where it goes.
  private func guarded(_ event: Event) -> Event {
    switch event {
    case .typed(let text, let isDeleted):
      let secrecy = typingSecrecy
      if secrecy.contains(.secure) { return .typed(RichText(Secrecy.bullet), isDeleted: isDeleted) }
      return .typed(text.madePrivate(if: !secrecy.isEmpty), isDeleted: isDeleted)
    case .valueChanged(let target, let change):
      return .valueChanged(target, change.guarded(by: secrecy(of: change, for: target)))
    case .screenChanged(let screen, let title?, let target):
      return .screenChanged(screen, title: title.madePrivate(if: (screen ?? self.screen).isPrivate), target: target)
    default:
      return event
    }
  }

  /// Whether a character that the app is given now could end up in a field, or be part of a secret.
  var mayBeTyping: Bool {
    guard let focus = browseState.focus.flatMap({ screen.tree[$0] }) else { return true }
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
