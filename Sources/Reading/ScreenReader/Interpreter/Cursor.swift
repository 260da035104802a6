import UITree

/// The screen, and where the listener is on it.
package struct Cursor: Sendable {
  package private(set) var screen: Screen
  /// The stop that moves start from.
  package private(set) var stop: Int?
  /// An element that was given the focus without being on the screen.
  private(set) var inline: Screen?
  /// How far a rotor has gone inside the focused element.
  var inside: (rotor: Rotor.Standard, index: Int)?
  /// That of the last field that had the focus. Keys still go there after a swipe to the keyboard, or a refresh.
  /// Until one has had it, they could go to any field on the screen.
  private var fieldSecrecy: Secrecy?

  init(screen: Screen = Screen()) { self.screen = screen }

  /// What has the focus, and the screen that it is on.
  var focus: (screen: Screen, stop: Int)? {
    if let inline { return (inline, 0) }
    return stop.map { (screen, $0) }
  }

  package var node: Node? { focus.map { $0.screen.stops[$0.stop].node } }

  /// The secrecy of a key that is pressed now.
  var typingSecrecy: Secrecy {
    (fieldSecrecy ?? screen.secrets.ofFields).union(focusSecrecy).union(screen.secrets.ofEditedFields)
  }

  private var focusSecrecy: Secrecy { focus.map { $0.screen.stops[$0.stop].secrecy } ?? [] }

  /// Moves as the listener or the app asks.
  mutating func move(to stop: Int?) {
    fieldSecrecy = inputSecrecy
    (self.stop, inline, inside) = (stop, nil, nil)
    noteArrival()
  }

  mutating func focus(onInline element: Screen) {
    fieldSecrecy = inputSecrecy
    (inline, inside) = (element, nil)
    noteArrival()
    if !element.secrets.ofFields.isEmpty { fieldSecrecy = element.secrets.ofFields.union(fieldSecrecy ?? []) }
  }

  /// The app has named a container as its focus, so keys could go to any field.
  mutating func noteFocusOnContainer() {
    if !isOnField { fieldSecrecy = screen.secrets.ofFields.union(fieldSecrecy ?? []) }
  }

  mutating func show(_ screen: Screen) { self = Cursor(screen: screen) }

  /// Replaces the screen with a newer version, and says whether the focus had to leave its element.
  mutating func refresh(_ new: Screen) -> Bool {
    fieldSecrecy = inputSecrecy
    let (old, oldInline) = (screen, inline)
    let same = oldInline.flatMap { new.counterpart(of: 0, in: $0) } ?? stop.flatMap { new.counterpart(of: $0, in: old) }
    let former = stop
    (screen, stop, inline) = (new, same, nil)
    if same == nil || oldInline != nil { inside = nil }
    let nearest = { former.flatMap { new.nearestStop(to: $0, in: old) } }

    // A modal takes the focus when it appears, and whenever the focus would otherwise be lost.
    if let modal = new.modal {
      let hasJustOpened = old.modal == nil
      let isFocusInModal = same.map(modal.contains) ?? false
      let isFocusLost = former != nil && same == nil
      if (hasJustOpened && !isFocusInModal) || isFocusLost {
        let neighbour = hasJustOpened ? nil : nearest()
        (stop, inside) = (neighbour.flatMap { modal.contains($0) ? $0 : nil } ?? modal.lowerBound, nil)
        return true
      }
    }
    guard oldInline == nil else {
      // An inline node belonged to the screen that has gone, and must not be said again.
      stop = same ?? nearest() ?? new.firstStop
      return false
    }
    guard same == nil else { return false }
    stop = nearest()
    return former != nil
  }

  /// Where a new value for a target goes. It is `nil` for a node that has no value to say: one that is hidden, or a
  /// container.
  func place(ofValueFor target: Target) throws -> (stop: Int, isInline: Bool)? {
    if let inline, inline.find(target) == 0 { return inline.stop(0, is: target) ? (0, true) : nil }
    guard !screen.hides(target) else { return nil }
    let stop = try screen.resolve(target)
    return screen.stop(stop, is: target) ? (stop, false) : nil
  }

  /// Nothing is known of a node that is no stop, so its value is taken for a secret.
  func secrecy(ofValueFor target: Target) -> Secrecy {
    guard let (stop, isInline) = try? place(ofValueFor: target) else { return .private }
    return ((isInline ? inline : nil) ?? screen).secrecy(at: stop, id: target.id)
  }

  /// Changes the element that a target names, and gives it as it was and as it is.
  mutating func update(_ target: Target, with change: Node.Change) -> (old: Node, new: Node, stop: Int, hasFocus: Bool)?
  {
    guard let (index, isInline) = try? place(ofValueFor: target) else { return nil }
    if isInline, let old = node {
      if let update = inline?.update(making: change, to: 0, id: target.id) { inline?.apply(update) }
      return (old, node ?? old, 0, true)
    }
    let old = screen.stops[index].node
    screen.apply(screen.update(making: change, to: index, id: target.id))
    return (old, screen.stops[index].node, index, inline == nil && index == stop)
  }

  /// What keys are still under once the focus has left. Private text that is no field takes no keys.
  private var inputSecrecy: Secrecy? {
    isOnField ? (fieldSecrecy ?? screen.secrets.ofFields).union(focusSecrecy) : fieldSecrecy
  }

  private var isOnField: Bool { focus.map { $0.screen.stops[$0.stop].holdsField } ?? false }

  /// Keys now go to the field that has the focus, if one has. A refresh does not count, since it tells nobody.
  private mutating func noteArrival() {
    if isOnField { fieldSecrecy = [] }
  }
}
