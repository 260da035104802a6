import Navigation
import ScreenReader
import Support
import UITree

/// Works a program as a screen reader would. `settle` waits until it has answered what was done.
extension AppFollower {
  private static let mostTabs = 200

  func perform(_ action: Action, settle: (_ isSlow: Bool) throws -> Void) throws {
    switch action {
    case .activate(let node, let isAtCursor):
      let lineage = node.flatMap(trees.object).map(cache.lineage) ?? []
      guard !isDisplaced,
        let object = lineage.first(where: { cache[$0]?.canAct == true || cache[$0]?.states[.focusable] == true })
      else { throw Diagnostic("there is nothing in the window to activate there", remedy: "move to a control") }
      if cache[object]?.states[.focusable] == true { try bringFocus(to: object, settle: settle) }
      if !isAtCursor { expected = nil }
      guard cache[object]?.states[.editable] != true else { return }
      // A toolkit answers an action only when it is over, which for a dialog can be never.
      let isPressed = cache[object]?.isMarkup == false && hasFocus(object)
      guard !isPressed, cache[object]?.canAct == true else { return try press(Keystroke(.space), settle: settle) }
      _ = try cache.ask([object.call("DoAction", of: Interface.action, .signed(0))])
      try settle(true)
    case .follow(let place, _): try follow(place, settle: settle)
    case .press(let key, let place):
      if let place { try follow(place, settle: settle) }
      expected = nil
      try press(key, settle: settle)
    case .pressMovingCaret(let key, _): try press(key, settle: settle)
    }
  }

  /// The registry gives a key to whichever window has the keyboard, so that must be this program's.
  private func press(_ key: Keystroke, settle: (Bool) throws -> Void) throws {
    var isInFront = try hasKeyboard()
    if !isInFront {
      try settle(true)
      isInFront = try hasKeyboard()
    }
    guard isInFront else {
      throw Diagnostic(
        "no key was pressed, since the app's window does not have the keyboard",
        remedy: "bring it to the front; a headless desktop needs a window manager, such as openbox")
    }
    self.key = key
    _ = try cache.ask(key.calls)
    let onlyMoves = key.name == .tab || key.isArrow
    let onlyTypes = key.typed != nil && key.name != .space
    try settle(!onlyMoves && !onlyTypes)
  }

  /// A window manager gives a new window the keyboard a moment after it is shown.
  func awaitKeyboard(on bus: Bus) throws {
    let deadline = Instant.now + Patience.settling
    while Instant.now < deadline, try !hasKeyboard() { try bus.wait(within: Patience.retry) { false } }
  }

  private func hasKeyboard() throws -> Bool {
    try cache.ask(try cache.ask([cache.root.children])[0].references.map(\.states)).contains {
      WidgetStates($0)[.active]
    }
  }

  /// On a page, Tab goes on from the caret.
  private func follow(_ place: Action.Place, settle: (Bool) throws -> Void) throws {
    guard !isDisplaced, let object = trees.object(for: place.node), let widget = cache[object] else { return }
    if place.side == .on, widget.states[.focusable] { return try bringFocus(to: object, settle: settle) }
    guard widget.isMarkup, widget.text != nil else { return }
    let offset =
      place.side == .after ? Int32(clamping: widget.characterCount) : trees.offset(of: place.node, in: widget)
    _ = try cache.ask([object.call("SetCaretOffset", of: Interface.text, .signed(offset))])
  }

  private func bringFocus(to object: Reference, settle: (Bool) throws -> Void) throws {
    guard !hasFocus(object) else { return }
    expected = object
    if try cache.ask([object.call("GrabFocus", of: Interface.component)])[0].first?.integer == 1 {
      return try settle(false)
    }
    // GTK 4 lets nobody move its focus. Control keeps a text view from taking the Tab for text.
    var visited: Set<Reference> = []
    while visited.count < Self.mostTabs, !hasFocus(object), comingFocus.map({ visited.insert($0).inserted }) != false {
      try press(Keystroke(.tab, with: [.control]), settle: settle)
      guard comingFocus != nil else { break }
    }
    key = nil
    guard !hasFocus(object) else { return }
    throw Diagnostic("the app's focus could not be brought to the cursor", remedy: "go there with the app's own keys")
  }

  /// Where the focus will be found at the next look.
  private var comingFocus: Reference? {
    changes.focusing.reduce(cache.focus) { focus, change in
      if case .focusCame(let next) = change { next } else { focus }
    }
  }

  private func hasFocus(_ object: Reference) -> Bool { comingFocus.map(cache.lineage)?.contains(object) == true }
}
