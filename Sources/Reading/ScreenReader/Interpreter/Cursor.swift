import Navigation
import Phrasing
import UITree

/// The screen, and where the listener is on it.
package struct Cursor: Sendable {
  /// How far a rotor has gone inside the focused element.
  struct PlaceInElement {
    let rotor: Rotor.Standard
    let index: Int
  }

  /// What a refresh did to the focus.
  enum RefreshOutcome {
    case stayed
    /// The focused element is gone, or behind a modal.
    case displaced
  }

  enum ValuePlace {
    case inline
    case onScreen(stop: Int)
    /// Text that is no stop, since another node borrows it as its label.
    case caption(NodeID)
  }

  struct ChangedElement {
    let old: Node
    let new: Node
    let stop: Int
    let hasFocus: Bool
  }

  package private(set) var screen: Screen
  /// The stop that moves start from.
  package private(set) var stop: Int?
  /// Which of the style's steps at that stop the listener is at.
  private var stepKind = Step.Kind.focus
  /// An element that was given the focus without being on the screen, as a screen of its own.
  private(set) var inline: Screen?
  var placeInElement: PlaceInElement?
  package internal(set) var browseState: BrowseState = BrowseState()
  package internal(set) var secretsSeen: SecretsSeen = SecretsSeen()
  private var keys = KeyDestination.anyField

  /// Where the focus is on an inline screen.
  static let inlineStop = 0

  init(screen: Screen = .empty) { self.screen = screen }

  /// What has the focus, and the screen that it is on.
  var focus: (screen: Screen, stop: Int)? {
    if let inline { return (inline, Self.inlineStop) }
    return stop.map { (screen, $0) }
  }

  /// The step that moves start from. The screen may have changed since, so `Route.nearest` must correct it.
  var step: Step? { stop.map { Step(stepKind, at: $0) } }

  package var node: Node? { focusedStop?.node }

  /// The secrecy of a key that is pressed now.
  var typingSecrecy: Secrecy {
    keys.secrecy(on: screen).union(focusedStop?.secrecy ?? []).union(screen.secrets.ofEditedFields)
  }

  /// Whether there is a secure field, on the screen or inline.
  package var mayTypeSecurely: Bool { [screen, inline].contains { $0?.secrets.ofFields.contains(.secure) == true } }

  private var focusedStop: Stop? { focus.map { $0.screen.stops[$0.stop] } }

  /// Starts afresh on a new screen, and keeps only the last key and the secrets seen.
  mutating func begin(on new: Screen) {
    let (lastKey, secrets) = (browseState.lastKey, secretsSeen)
    self = Cursor(screen: new)
    (browseState.lastKey, secretsSeen) = (lastKey, secrets)
  }

  /// Moves as the listener or the app asks.
  mutating func move(to step: Step?) {
    keys.focusLeft(focusedStop, on: screen)
    (stop, stepKind, inline, placeInElement) = (step?.stop, step?.kind ?? .focus, nil, nil)
    keys.focusCame(to: focusedStop, on: screen)
  }

  mutating func focus(onInline element: Screen) {
    keys.focusLeft(focusedStop, on: screen)
    (inline, placeInElement) = (element, nil)
    browseState.forgetNodes()
    keys.focusCame(to: focusedStop, on: screen)
    if !element.secrets.ofFields.isEmpty { keys.include(fieldsOf: element) }
  }

  /// The app has named a container as its focus, so keys could go to any field.
  mutating func noteFocusOnContainer() {
    if focusedStop?.holdsField != true { keys.include(fieldsOf: screen) }
  }

  /// Replaces the screen with a newer version of it. Keys are still taken to go to the same field. `keepsIdentities`
  /// is true after an update, whose remaining nodes keep their `NodeID`s.
  @discardableResult
  mutating func refresh(_ new: Screen, keepsIdentities: Bool = false) -> RefreshOutcome {
    keys.focusLeft(focusedStop, on: screen)
    let before = self
    let counterpart = (keepsIdentities ? placeOfFocus(on: new) : nil) ?? before.counterpartOfFocus(on: new)
    let wasInline = before.inline != nil
    (screen, inline) = (new, nil)
    // An update's new fields are judged only as it is applied.
    if keepsIdentities { secretsSeen.note(new.secretsOfNodes) }
    // A place in the text can outlast the stop that is nearest to it.
    let keepsStep = stepKind.isInText ? keepsIdentities : counterpart != nil
    if !keepsStep || wasInline { (stepKind, placeInElement) = (.focus, nil) }
    if !keepsIdentities { browseState.forgetNodes() }

    if let captured = before.stopCapturedByModal(of: new, counterpart: counterpart) {
      (stop, stepKind, placeInElement) = (captured, .focus, nil)
      return .displaced
    }
    stop = counterpart ?? before.nearestStop(on: new)
    guard !wasInline else {
      // An inline node belonged to the screen that has gone, and must not be said again.
      stop = stop ?? new.firstStop
      return .stayed
    }
    return before.stop != nil && counterpart == nil ? .displaced : .stayed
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

  /// Changes the element that a target names. That can move stops, so each is found again by its node's identity.
  mutating func apply(_ change: Node.Change, to target: Target) -> ChangedElement? {
    func apply(to screen: inout Screen, at stop: Int, hasFocus: Bool) -> ChangedElement? {
      let old = screen.stops[stop]
      screen.apply(change, to: stop, id: target.id)
      return screen.place(of: old).map {
        ChangedElement(old: old.node, new: screen.stops[$0].node, stop: $0, hasFocus: hasFocus)
      }
    }
    switch try? place(ofValueFor: target) {
    case nil:
      return nil
    case .inline:
      guard var element = inline.take() else { return nil }
      defer { inline = element.stops.isEmpty ? nil : element }
      return apply(to: &element, at: Self.inlineStop, hasFocus: true)
    case .caption(let id):
      let old = stop.map { screen.stops[$0] }
      screen.apply(change, to: id)
      stop = old.flatMap { screen.place(of: $0) ?? screen.firstStop }
      guard let old, let stop, inline == nil else { return nil }
      return ChangedElement(old: old.node, new: screen.stops[stop].node, stop: stop, hasFocus: true)
    case .onScreen(let changed):
      let focused = stop.map { screen.stops[$0] }
      defer {
        stop = focused.flatMap { screen.place(of: $0) ?? screen.firstStop }
        // One character may complete a code that is split among fields.
        if let value = change.value ?? nil, value.isPrivate, value.characterCount == 1 {
          secretsSeen.note(screen.secretsOfNodes)
        }
      }
      return apply(to: &screen, at: changed, hasFocus: inline == nil && changed == stop)
    }
  }

  private func placeOfFocus(on new: Screen) -> Int? {
    if case .composite(let id) = stepKind, let first = new.composites[id]?.stops.first { return first }
    return stop.flatMap { new.place(of: screen.stops[$0]) }
  }

  private func counterpartOfFocus(on new: Screen) -> Int? {
    let ofInline = inline.flatMap { new.counterpart(of: Self.inlineStop, in: $0) }
    return ofInline ?? stop.flatMap { new.counterpart(of: $0, in: screen) }
  }

  private func nearestStop(on new: Screen) -> Int? { stop.flatMap { new.nearestStop(to: $0, in: screen) } }

  /// A modal takes the focus when it appears, and whenever the focus would otherwise be lost.
  private func stopCapturedByModal(of new: Screen, counterpart: Int?) -> Int? {
    guard let modal = new.modal else { return nil }
    let hasJustOpened = screen.modal == nil
    if hasJustOpened {
      let isFocusInside = counterpart.map(modal.contains) ?? false
      return isFocusInside ? nil : modal.lowerBound
    }
    let isFocusLost = stop != nil && counterpart == nil
    guard isFocusLost else { return nil }
    guard let neighbour = nearestStop(on: new), modal.contains(neighbour) else { return modal.lowerBound }
    return neighbour
  }
}
