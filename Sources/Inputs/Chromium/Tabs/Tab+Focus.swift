import Documents
import Navigation
import Support
import TreeFormats
import UITree

/// Where a page's focus is, as its script sees it.
struct FocusState {
  struct SelectionEnd {
    /// The node that this end is in, and that node's parent, which stands for it if the tree lacks it.
    let nodes: [ElementKey]
    /// In characters, with white space counted as it is drawn.
    let offset: Int
    let startsWithSpace: Bool
  }

  /// The main frame's title, at the same moment.
  var title: String?
  var element: ElementKey?
  var activeDescendant: ElementKey?
  /// Whether the active descendant has changed since the focus came.
  var hasDescended = false
  /// The anchor and the caret, if the focus is in a field or an editor.
  var selection: [SelectionEnd] = []
  /// The last key that could move the caret.
  var caretKey: Keystroke?
  // Counts that only grow, within one frame.
  var moves = 0
  var edits = 0
  var caretKeyCount = 0
  var refusalCount = 0
}

extension Tab {
  /// The cost of this does not grow with the page.
  func focusState() throws -> FocusState {
    var (frame, state) = (id, FocusState())
    for _ in 0..<Self.deepestFrame {
      guard let world = worldsByFrame[frame] else { break }
      let values = try values(of: ask("utter.focusState()", in: world))
      // The script gives its facts, the element that has the focus, its active descendant, and two nodes for each end of
      // the selection.
      guard values.count >= 3, let facts = values[0] else { break }
      state.title = state.title ?? facts["title"]?.string
      if let inner = values[1]?["frameId"]?.string {
        frame = inner
        continue
      }
      let key = { [self] (node: JSON?) in node?.domNode.map { ElementKey(frame: number(ofFrame: frame), node: $0) } }
      let ends = zip(facts["selection"]?.array ?? [], stride(from: 3, to: values.count - 1, by: 2)).map { end, index in
        FocusState.SelectionEnd(
          nodes: values[index...index + 1].compactMap(key), offset: end["offset"]?.integer ?? 0,
          startsWithSpace: end["startsWithSpace"]?.bool == true)
      }
      return FocusState(
        title: state.title, element: key(values[1]), activeDescendant: key(values[2]),
        hasDescended: facts["hasDescended"]?.bool == true, selection: ends,
        caretKey: facts["caretKey"]?.string.flatMap { try? Keystroke(parsing: $0) },
        moves: facts["moves"]?.integer ?? 0,
        edits: facts["edits"]?.integer ?? 0, caretKeyCount: facts["caretKeys"]?.integer ?? 0,
        refusalCount: facts["refusals"]?.integer ?? 0)
    }
    return state
  }

  /// Whether the element that holds a frame is hidden from screen readers. A frame cannot tell that of itself.
  func hides(frame: String) -> Bool {
    guard frame != id, isReachable, let session = ownerSessions[frame] ?? worldsByFrame[frame]?.session else {
      return false
    }
    let question = devTools.ask("DOM.getFrameOwner", ["frameId": .string(frame)], in: session)
    guard let owner = try? answer(to: question).domNode else { return false }
    let fetcher = NodeFetcher(tab: self, frame: frame, session: session, deadline: .now + Timeout.answer)
    return (try? fetcher.nodes(answering: fetcher.ask(about: owner)))?.first?.role == .presentation
  }
}
