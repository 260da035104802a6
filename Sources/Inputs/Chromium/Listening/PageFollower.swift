import Documents
import Listening
import Navigation
import ScreenReader
import TreeFormats
import UITree

/// Looks at one document from time to time, and gives the events that a harness would have had to write.
final class PageFollower {
  /// Whether the screen reader has been given some other screen since.
  var isDisplaced = false

  private let tab: Tab
  private let document: Int
  /// True if utter speaks aloud, and so looks as things happen.
  private let isEager: Bool
  private let readsDrawnLines: Bool
  private var focus = FocusFollower()
  private var caret = CaretFollower()
  private var validation = ValidationFollower()
  /// Absent until the page has been read.
  private var page: LiveTree?
  /// The tree that the screen reader has, once the page has been announced.
  private var given: (tree: Tree, revision: Int)?
  private var announcedTitle: String?

  init(of tab: Tab, isEager: Bool, readsDrawnLines: Bool) {
    (self.tab, document, self.isEager, self.readsDrawnLines) = (tab, tab.documentCount, isEager, readsDrawnLines)
  }

  func follows(_ tab: Tab) -> Bool { tab === self.tab && document == tab.documentCount }

  func look(_ depth: Depth) throws -> [Event] {
    let state = try tab.focusState()
    var page = try page ?? LiveTree(of: tab, readsDrawnLines: readsDrawnLines)
    let root = validation.awaitsMessage(state) ? ElementKey(page.tree.root.identity) : nil
    let suspects = [state.element, state.activeDescendant, focus.heard.map(ElementKey.init), root].compactMap(\.self)
    // While speaking aloud, utter can wait for a late notice, and then says the change when it comes.
    let needsWholePage = page.mayLag && (depth >= .screen || !isEager)
    if self.page != nil { try page.catchUp(wholly: needsWholePage, suspects: suspects) }
    self.page = page
    let edits = isEager ? try tab.focusState().edits : state.edits
    defer { given = (page.tree, page.revision) }
    // To a listener, a route with a title of its own is a new page.
    let isNewRoute = tab.addressChange != .none && state.title != announcedTitle
    guard let given, !isNewRoute, given.tree.root.identity == page.tree.root.identity else {
      let arrival = arrive(at: page, state)
      // The new screen has no word of the caret, and that of its field is needed before the first key.
      var update = Event.Update(TreeUpdate(), focus: focus.heard.map { .stayed(on: .node($0), wasTypedIn: false) })
      update.selection = caret.follow(state, on: focus.heard, hasMoved: true, in: page.tree).selection
      return [arrival] + (update.selection == nil ? [] : [.update(update)])
    }
    if tab.addressChange == .unseen { tab.addressChange = .untitled }
    let heard = focus.heard
    var update = Event.Update(TreeUpdate(), focus: focus.follow(state, editsSince: edits, in: page))
    let hasMoved = if case .moved = update.focus { true } else { false }
    (update.selection, update.caretKey) = caret.follow(state, on: focus.heard, hasMoved: hasMoved, in: page.tree)
    guard isDisplaced else {
      if given.revision != page.revision { update.tree = TreeUpdate(from: given.tree, to: page.tree) }
      update.secretsSeen = tab.secretsSeen
      let hasNews =
        !update.tree.isEmpty || hasMoved || update.selection != nil || focus.heard != heard
      return (hasNews ? [.update(update)] : []) + validation.follow(state, in: page.tree)
    }
    guard hasMoved || depth >= .screen else { return [] }
    isDisplaced = false
    return [.tree(Screen(page.tree))] + (hasMoved ? [.update(update)] : [])
  }

  func pointedElement() throws -> PointedElement? {
    try page.flatMap { try tab.pointedElement()?.placed(on: Screen($0.tree)) }
  }

  /// Says whether the element is still there.
  func activate(_ node: NodeID?, isAtCursor: Bool) throws -> Bool {
    guard let element = node.flatMap(element) else { return false }
    focus.expected = isAtCursor ? node : nil
    _ = try tab.call("activate", with: [element], asUser: true)
    return true
  }

  /// The page goes on meanwhile, so it is no fault if the element has gone.
  func follow(to place: Action.Place, dropsFocus: Bool) {
    guard let element = element(for: place.node) else { return }
    let arguments: [JSON] = [JSON(.string("\(place.side)")), JSON(.bool(dropsFocus))]
    let tookFocus = try? tab.call("follow", with: [element], and: arguments).first.flatMap {
      try tab.values(of: $0).first ?? nil
    }
    if tookFocus?.bool == true { focus.expected = place.node }
  }

  func startTab(at place: Action.Place, isForward: Bool) {
    guard let element = element(for: place.node) else { return }
    let arguments: [JSON] = [JSON(.string("\(place.side)")), JSON(.bool(isForward))]
    _ = try? tab.call("startTab", with: [element], and: arguments).map { try tab.answer(to: $0) }
  }

  /// A bullet, or other text that CSS draws, has no DOM node, so that of the element around it stands for it.
  private func element(for node: NodeID) -> FrameNode? {
    guard !isDisplaced, let view = page?.tree[node] else { return nil }
    return view.lineage.filter { $0.node.role != .listMarker }.map { ElementKey($0.identity) }.first { $0.node > 0 }
      .flatMap(tab.frameNode)
  }

  private func arrive(at page: LiveTree, _ state: FocusState) -> Event {
    (announcedTitle, isDisplaced, focus, tab.addressChange) = (state.title, false, FocusFollower(), .none)
    let screen = Screen(page.tree)
    var target: Target?
    if case .moved(let focused) = focus.follow(state, editsSince: state.edits, in: page), screen.find(focused) != nil {
      target = focused
    }
    return screen.stops.isEmpty && screen.title == nil
      ? .tree(screen) : .screenChanged(screen, title: nil, target: target)
  }
}
