import Navigation
import Phrasing
import ScreenReader
import Support
import UITree

/// Keeps up with one program's front window and focus, and gives the events that a harness would have had to write.
final class AppFollower {
  /// What one look has found.
  private struct WindowState {
    /// A window, or a page in one.
    let top: Reference
    let tree: Tree
    let revision: Int
    let focus: Reference?
    let widget: Widget?
    /// The node of the focus, or `nil` if the focus is on `top` itself.
    let node: NodeID?

    /// The focus, if it has a caret.
    var field: Node? {
      node.flatMap { tree[$0]?.node }.flatMap { $0.isField || $0.takesText || $0.role == .spinbutton ? $0 : nil }
    }

    var selection: Selection? { field == nil ? nil : node.flatMap { widget?.selection(in: $0) } }
  }

  /// Enough for a control's own parts, or a dialog's message.
  private static let widgetsAtOnce = 48

  let cache: WidgetCache
  var changes = Changes()
  /// Whether the screen reader has been given some other screen since.
  var isDisplaced = false
  /// A widget that the listener is on, and has brought the focus to. For the focus to come to it is no news.
  private(set) var expected: Reference?
  /// The last key that utter has pressed since it looked.
  private var key: Keystroke?
  private(set) var window: Reference?
  /// The web page in the window that has the focus, or had it last.
  private(set) var page: Reference?
  /// Whether all that the window shows has been read.
  private(set) var isWhole = false

  /// The widget that has the keyboard, which is where the listener goes back to from a menu.
  private var keyboardFocus: Reference?
  /// What the screen reader was last given.
  private var given: WindowState?

  init(_ cache: WidgetCache) { self.cache = cache }

  private var trees: WindowTree { WindowTree(from: cache, marksFocus: false) }

  /// Reads only what is around the focus, unless `wholly`. With `refreshing`, known widgets are read again too.
  func look(wholly: Bool, refreshing: Bool = false) throws -> [Event] {
    let taken = changes
    changes = Changes()
    do {
      try catchUp(with: taken, wholly: wholly, refreshing: refreshing)
    } catch {
      changes.widgets.formUnion(taken.widgets)
      changes.subtrees.formUnion(taken.subtrees)
      throw error
    }
    return events(needsScreen: wholly)
  }

  /// Reads a little more of the window, so that its live regions come to be known.
  func readOn() throws {
    isWhole = try window.map { try cache.readBeneath($0, atMost: Self.widgetsAtOnce) } ?? true
    if isWhole, let window { changes.widgets.insert(window) }
  }

  /// A program that hangs is left alone until it sends another signal.
  func giveUpReading() { (isWhole, changes.isDue) = (true, false) }

  private func catchUp(with changes: Changes, wholly: Bool, refreshing: Bool) throws {
    let formerWindow = window
    try changes.focusing.forEach(moveFocus)
    let stale = changes.widgets.union(changes.subtrees).union(changes.subtrees.flatMap(cache.descendants))
      .union([cache.focus].compactMap(\.self))
    let known = stale.filter { cache[$0] != nil || $0 == cache.focus }
    try cache.read(known.sorted { cache.number(of: $0) ?? .max < cache.number(of: $1) ?? .max })
    try chooseWindow(asksApp: changes.haveWindowsChanged)
    guard let window else { return }
    if window != formerWindow, let formerWindow, !cache.isShown(formerWindow) { cache.forget(formerWindow) }
    if refreshing || (wholly && window != formerWindow) {
      try cache.readWhole(window)
    } else if wholly {
      try cache.readBeneath(window)
    } else if window != formerWindow, cache[window]?.role != .frame {
      try cache.readBeneath(window, atMost: Self.widgetsAtOnce)
    }
    isWhole = wholly || refreshing || (isWhole && window == formerWindow && stale.allSatisfy(hasKnownChildren))
    if cache.focus == nil, window != formerWindow || given?.focus == nil, let found = cache.focusedWidget(in: window) {
      (cache.focus, keyboardFocus) = (found, found)
      try cache.read([found])
    }
    guard let focus = cache.focus else { return }
    if !wholly { try cache.readBeneath(focus, atMost: Self.widgetsAtOnce) }
    try cache.readRelations(of: cache.lineage(of: focus))
  }

  private func hasKnownChildren(_ object: Reference) -> Bool {
    cache[object]?.children.allSatisfy { cache.number(of: $0) != nil } != false
  }

  private func moveFocus(for change: Change) throws {
    switch change {
    case .focusCame(let object):
      // A table says that it has the focus after it has named its active cell.
      if let cell = cache.focus, cache[cell]?.role == .tableCell, cache.lineage(of: cell).contains(object) { return }
      // GTK 3 gives a menu the focus after it has selected an item there.
      if let item = cache.focus, cache[item]?.role?.isInMenu == true, object != item {
        if cache[object] == nil { try cache.read([object]) }
        let mayHoldItem = cache[object]?.name.isEmpty == true || cache.lineage(of: item).contains(object)
        if cache[object]?.role == .menu, mayHoldItem { return }
      }
      cache.focus = object
      if cache[object]?.role?.isInMenu != true { keyboardFocus = object }
    case .selected(let object, let isSelected):
      if isSelected, cache[object] == nil { try cache.read([object]) }
      guard let widget = cache[object], widget.role?.isInMenu == true, !widget.isMarkup else { return }
      if isSelected { cache.focus = object } else if cache.focus == object { cache.focus = keyboardFocus }
    case .focusLeft(let object):
      if cache.focus == object, cache[object]?.isMarkup == true { cache.focus = nil }
    case .windowActivated(let object):
      guard object != window else { return }
      if let focus = cache.focus { try cache.readLineage(of: focus) }
      if cache.focus.flatMap({ cache.lineage(of: $0).last }) != object { cache.focus = nil }
      try cache.readLineage(of: object)
      window = object
    default: break
    }
  }

  /// The window is that of the focus, so long as that is on the screen.
  private func chooseWindow(asksApp: Bool) throws {
    if let focus = cache.focus {
      try cache.readLineage(of: focus)
      let lineage = cache.lineage(of: focus)
      if asksApp, let top = lineage.last { try cache.read([top]) }
      if cache[focus] != nil, let top = lineage.last, cache.isShown(top) {
        window = top
        return
      }
      cache.focus = nil
    }
    guard asksApp || window.map(cache.isShown) != true else { return }
    window = try cache.frontWindow(after: window)
    try window.map(cache.readLineage)
  }

  private func events(needsScreen: Bool) -> [Event] {
    defer { key = nil }
    guard let window else { return given.take() == nil ? [] : [.tree(.empty)] }
    let formerPage = page.flatMap { cache.lineage(of: $0).last == window && cache.isShown($0) ? $0 : nil }
    page = cache.focus == nil ? formerPage : cache.focusedPage
    let (old, new) = (given, state(of: page ?? window))
    guard !isDisplaced || new.focus != old?.focus || needsScreen else { return [] }
    given = new
    defer { isDisplaced = false }
    guard let old, old.top == new.top else {
      expected = nil
      return arrival(at: new)
    }
    return (isDisplaced ? [.tree(Screen(new.tree))] : []) + differences(from: old, to: new)
  }

  private func state(of top: Reference) -> WindowState {
    let tree = given.flatMap { $0.revision == cache.revision && $0.top == top ? $0.tree : nil } ?? trees.tree(of: top)
    // A part of a control that has no node of its own stands for the control.
    let focus = cache.focus.map(cache.lineage)?.first { object in
      guard let node = trees.identity(of: object).flatMap({ tree[$0]?.node }) else { return false }
      return object == cache.focus || node.isControl || node.roles.containsAny(of: .cells)
    }
    return WindowState(
      top: top, tree: tree, revision: cache.revision, focus: focus, widget: cache[focus],
      node: focus == top ? nil : trees.identity(of: focus))
  }

  private func differences(from old: WindowState, to new: WindowState) -> [Event] {
    let isSameTree = isDisplaced || old.revision == new.revision
    var update = Event.Update(isSameTree ? TreeUpdate() : TreeUpdate(from: old.tree, to: new.tree))
    let hasMoved = new.focus != old.focus
    var edit: FieldChange?
    if !hasMoved, new.field != nil, let before = old.widget, let after = new.widget {
      edit = FieldChange(from: before, to: after)
    }
    if let node = new.node.map(Target.node) {
      let isNews = hasMoved && new.focus != expected
      update.focus = isNews ? .moved(to: node) : .stayed(on: node, wasTypedIn: edit?.isEdit == true)
    } else if hasMoved {
      update.focus = .lost
    }
    if hasMoved { expected = nil }
    if let edit, key?.typed == nil { update.caretKey = key ?? edit.likelyKey }
    if hasMoved || new.selection != old.selection || update.caretKey != nil { update.selection = new.selection }

    var events: [Event] = []
    if let typing = edit?.typing, let text = new.field?.secrecy.guarding(typing.text) {
      events.append(.typed(text, isDeleted: typing.isDeleted))
    }
    if hasMoved || !update.tree.isEmpty || update.selection != nil { events.append(.update(update)) }
    return events + (update.tree.isEmpty ? [] : new.tree.liveChanges(since: old.tree))
  }

  private func arrival(at state: WindowState) -> [Event] {
    let (screen, selection) = (Screen(state.tree), state.selection)
    let target = state.node.map(Target.node).flatMap { screen.find($0) == nil ? nil : $0 }
    var caret = Event.Update(TreeUpdate(), focus: target.map { .stayed(on: $0, wasTypedIn: false) })
    caret.selection = selection
    // A selection would be said again as a change.
    let hasCaret = selection.map { $0.anchor == $0.caret } == true
    return [.screenChanged(screen, title: nil, target: target)] + (hasCaret ? [.update(caret)] : [])
  }
}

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
      let prefersSpace = cache[object]?.isMarkup == false && hasFocus(object)
      guard !prefersSpace, cache[object]?.canAct == true else { return try press(Keystroke(.space), settle: settle) }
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
    let deadline = Instant.now + Timeout.settling
    while Instant.now < deadline, try !hasKeyboard() { try bus.wait(within: Timeout.retry) { false } }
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

extension Tree {
  /// A region that comes with its text is silent, as on any page, unless it is an alert.
  fileprivate func liveChanges(since old: Tree) -> [Event] {
    let regions = nodes { $0.live != nil }.filter { !$0.ancestors.contains { $0.node.live != nil } }
    return regions.sorted { $0.identity.number < $1.identity.number }.compactMap { region in
      let before = old[region.identity]?.branch
      guard before != region.branch, before != nil || region.node.role == .alert else { return nil }
      let screen = { (content: Branch?) in
        Screen(Tree(Branch(Node(.document, flow: .block), children: [content].compactMap(\.self)), platform: .desktop))
      }
      return .liveRegionChanged(
        before: screen(before), after: screen(region.branch), key: "region \(region.identity.number)")
    }
  }
}
