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
  private var focus = FocusFollower()
  /// Absent until the page has been read.
  private var page: LiveTree?
  /// The tree that the screen reader has, once the page has been announced.
  private var given: (tree: Tree, revision: Int)?
  private var announcedTitle: String?

  init(of tab: Tab, isEager: Bool) { (self.tab, document, self.isEager) = (tab, tab.documentCount, isEager) }

  func follows(_ tab: Tab) -> Bool { tab === self.tab && document == tab.documentCount }

  func look(_ depth: Depth) throws -> [Event] {
    let state = try tab.focusState()
    var page = try page ?? LiveTree(of: tab)
    let suspects = [state.element, state.activeDescendant, focus.heard.map(ElementKey.init)].compactMap(\.self)
    // While speaking aloud, utter can wait for a late notice, and then says the change when it comes.
    let needsWholePage = page.mayLag && (depth >= .screen || !isEager)
    if self.page != nil { try page.catchUp(wholly: needsWholePage, suspects: suspects) }
    self.page = page
    let edits = isEager ? try tab.focusState().edits : state.edits
    defer { given = (page.tree, page.revision) }
    // To a listener, a route with a title of its own is a new page.
    let isNewRoute = tab.addressChange != .none && state.title != announcedTitle
    guard let given, !isNewRoute, given.tree.root.identity == page.tree.root.identity else {
      return [arrive(at: page, state)]
    }
    if tab.addressChange == .unseen { tab.addressChange = .untitled }
    let news = focus.follow(state, editsSince: edits, in: page)
    let hasMoved = if case .moved = news { true } else { false }
    guard isDisplaced else {
      let update = given.revision == page.revision ? TreeUpdate() : TreeUpdate(from: given.tree, to: page.tree)
      return update.isEmpty && !hasMoved ? [] : [.update(Event.Update(update, focus: news))]
    }
    guard hasMoved || depth >= .screen else { return [] }
    isDisplaced = false
    return [.tree(Screen(page.tree))] + (hasMoved ? [.update(Event.Update(TreeUpdate(), focus: news))] : [])
  }

  /// Says whether the element is still there.
  func activate(_ activation: Activation) throws -> Bool {
    guard !isDisplaced, let view = activation.node.flatMap({ page?.tree[$0] }) else { return false }
    // Text that CSS draws has no DOM node.
    let key = view.lineage.map { ElementKey($0.identity) }.first { $0.node > 0 }
    guard let element = key.flatMap(tab.frameNode) else { return false }
    focus.activated = activation.isAtCursor ? view.identity : nil
    _ = try tab.call("activate", with: [element], asUser: true)
    return true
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

/// How far to go in catching up with a page.
package enum Depth: Comparable, Sendable {
  /// What the page has done so far.
  case changes
  /// That, and a screen that is fit to be walked.
  case screen
  /// That, and a warning if the page waits for a request, or lacks one.
  case readiness
  /// That, and a fresh reading of the whole page, for a verdict.
  case whole
}
