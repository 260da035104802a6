import Documents

/// What an event's `type` can be, which is how a script is told from a screen.
package enum EventType: String, Keyword {
  case tree, screenChanged, layoutChanged, focus, move, readAll, `repeat`, valueChanged, typed, announcement
  case pageScrolled, stop, pause, resume, wait, subscribe, status, set
}

extension JSON {
  /// Whether this is an event, or a list that starts with one. A view can have the type "Tree" too, but it has a label
  /// or children.
  var isEvent: Bool {
    guard let first = asList.first, let type = first.members?.first(where: { $0.key.lowercased() == "type" }) else {
      return false
    }
    return type.value.string.flatMap(EventType.init(loosely:)) != nil
      && ["label", "children", "AXLabel"].allSatisfy { first[$0] == nil }
  }
}
