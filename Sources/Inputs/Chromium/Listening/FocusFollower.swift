import Navigation
import ScreenReader
import TreeFormats
import UITree

/// Tells, from one look at a page's focus to the next, what the listener is to hear of it.
struct FocusFollower {
  private struct Visit {
    let owner: NodeID
    let descendant: NodeID?
    let state: FocusState

    func continues(_ old: Visit?) -> Bool { owner == old?.owner && state.moves == old?.state.moves }
  }

  /// An element that the listener is on, and has activated or brought the focus to. For the focus to come to it is no news.
  var expected: NodeID?
  /// The element or its active descendant, whichever the listener last heard.
  private(set) var heard: NodeID?

  private var visit: Visit?

  /// `editsSince` is the count of edits once the tree had been read, since a key can come while it is.
  mutating func follow(_ state: FocusState, editsSince: Int, in page: LiveTree) -> Event.Update.Focus? {
    let (old, before) = (visit, heard)
    visit = Self.visit(state, in: page)
    heard = visit.map { subject(of: $0, after: old, in: page.tree) }
    guard let visit, let subject = heard else {
      // A control that becomes disabled loses the focus, and the listener is still on it.
      return before.map {
        page.tree[$0]?.node.states[.disabled] == true ? .stayed(on: .node($0), wasTypedIn: false) : .lost
      }
    }
    // What is typed has been echoed, and nothing is to cut that short.
    let wasTypedIn = visit.continues(old) && editsSince != old?.state.edits
    let hasStayed = visit.continues(old) && before == subject
    let wasExpected = expected == subject
    if wasExpected || !hasStayed { expected = nil }
    if wasExpected || hasStayed { return .stayed(on: .node(subject), wasTypedIn: wasTypedIn) }
    return wasTypedIn && subject == visit.owner ? nil : .moved(to: .node(subject))
  }

  private static func visit(_ state: FocusState, in page: LiveTree) -> Visit? {
    let exposed = { (key: ElementKey?) in
      key.flatMap { page.tree[$0.identity] }.flatMap { $0.node.role == .presentation ? nil : $0.identity }
    }
    guard let element = state.element?.identity else { return nil }
    // A date's month, or an element in a closed shadow root.
    let part = page.focusedNodes.filter { page.tree[$0]?.ancestors.contains { $0.identity == element } == true }.max {
      $0.number < $1.number
    }
    guard let owner = (state.activeDescendant == nil ? part : nil) ?? exposed(state.element) else { return nil }
    return Visit(owner: owner, descendant: exposed(state.activeDescendant), state: state)
  }

  /// A field keeps the listener when the focus comes to it, although it has an active descendant.
  private func subject(of new: Visit, after old: Visit?, in tree: Tree) -> NodeID {
    let staysOnOwner = new.descendant == old?.descendant && heard == new.owner
    let isField = tree[new.owner]?.node.roles.containsAny(of: .fields.union([.combobox])) == true
    let isOnOwner = new.continues(old) ? staysOnOwner : isField && !new.state.hasDescended
    return isOnOwner ? new.owner : new.descendant ?? new.owner
  }
}
