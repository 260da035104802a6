import Navigation
import SpokenText
import UITree

/// Decides what a recording holds of each event.
extension Interpreter {
  /// The event as it may be stored, and still fit to replay. It is `nil` if the event would be refused, is only a
  /// question, or needs an app. Call this before the event is handled.
  package func storable(_ event: Event) -> Event? {
    let event = concealingSecrets(in: event)
    switch event {
    case .subscribe, .status, .wait, .activate, .adjust, .keypad(.pressed): return nil
    case .keypad(.answered): return kiosk.owesAnswer ? .tone(.boundary) : nil
    case .direct(let request): return request.nearestEvent
    case .key(let key, let isLive):
      var handler = KeyHandler(mover: mover, hasApp: isLive || options.isAttached)
      guard let outcome = try? handler.press(key) else { return nil }
      return .key(outcome.mayBeSecret ? .hidden : key, isLive: handler.hasApp)
    case .update(let update): return storable(update).map(Event.update)
    case .liveRegionChanged(let before, let after, let key, let state):
      return .liveRegionChanged(
        before: before.withoutPrivateTexts(replacedIn: after), after: after, key: key, state: state)
    default:
      guard (try? check(event)) != nil else { return nil }
      return storableTarget(of: event).map(event.aimed) ?? event
    }
  }

  /// Secrecy can spread to nodes that the update does not name, and the recording must follow it there.
  private func storable(_ update: Event.Update) -> Event.Update? {
    var (update, tree) = (update, cursor.screen.tree)
    guard (try? tree.apply(update.tree)) != nil else { return nil }
    update.tree = TreeUpdate(from: cursor.screen.tree, to: tree)
    let storable = { (target: Target) in if case .label = target { Screen(tree).storable(target) } else { target } }
    switch update.focus {
    case .moved(let target): update.focus = .moved(to: storable(target))
    case .stayed(let target, let wasTypedIn): update.focus = .stayed(on: storable(target), wasTypedIn: wasTypedIn)
    case .lost, nil: break
    }
    return update
  }

  private func storableTarget(of event: Event) -> Target? {
    guard let target = event.target else { return nil }
    var screen = event.screen ?? cursor.screen
    if case .valueChanged = event, let inline = cursor.inline, cursor.isInlineFocus(target) { screen = inline }
    return screen.storable(target)
  }
}

extension Screen {
  /// All private texts are stored alike, so a change from one to another would be replayed as no change.
  fileprivate func withoutPrivateTexts(replacedIn new: Screen) -> Screen {
    let privateLabels = { (screen: Screen) in
      Set(screen.tree.nodes { $0.label?.isPrivate == true }.compactMap(\.node.label?.key))
    }
    let (own, theirs) = (privateLabels(self), privateLabels(new))
    guard !theirs.isSubset(of: own) else { return self }
    let replaced = own.subtracting(theirs)
    return Screen(tree.changingEachNode { if $1.label.map({ replaced.contains($0.key) }) == true { $1.label = nil } })
  }

  /// A stop's number in place of a target that names a private label, which a recording must not hold.
  fileprivate func storable(_ target: Target) -> Target {
    guard case .label(let label, _) = target else { return target }
    // A label that is no stop's may be that of a private group, or of a node that has gone.
    let found = matches(for: .label(label, nth: nil))
    guard found.isEmpty || found.contains(where: { stops[$0].node.label?.isPrivate == true }) else { return target }
    // One that is ambiguous names no stop, and nor does this.
    return .stop((find(target) ?? stops.count) + 1)
  }
}
