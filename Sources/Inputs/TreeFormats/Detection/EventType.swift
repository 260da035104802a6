import Documents
import Support

/// What an event's `type` can be, which is how a script is told from a screen.
package enum EventType: String, Keyword {
  case tree, screenChanged, layoutChanged, focus, move, readAll, `repeat`, valueChanged, typed, announcement
  case pageScrolled, stop, pause, resume, wait, subscribe, status, set, activate, reset, tone, omission
  case update, liveRegionChanged, key, adjust
}

extension JSON {
  /// Whether this is an event, or a list that starts with one, even with a typo in its type.
  package var isEvent: Bool {
    guard let first = asList.first,
      let name = first.members?.first(where: { $0.key.lowercased() == "type" })?.value.string
    else { return false }
    let isView = ["label", "children", "AXLabel"].contains { first[$0] != nil }
    guard let type = EventType(loosely: name) else {
      return !isView && EventType.distinctNames.contains(where: name.isSlip)
    }
    // These are also kinds of view.
    return !(isView && [.tree, .status, .reset, .tone, .update, .key].contains(type))
  }
}

extension EventType {
  /// The names that are long enough for a near miss to be a typo, and not another word.
  fileprivate static let distinctNames = names.filter { $0.count >= shortestDistinctName }
  private static let shortestDistinctName = 11
}
