import UITree

/// A place where one screen reader rests.
///
/// A screen's stops are the same for every style. A style may take several steps at one of them, or none.
package struct Step: Equatable, Sendable {
  /// A level is a place among the groups around the stop, from 0 for the outermost.
  package enum Kind: Equatable, Sendable {
    case entrance(level: Int)
    /// The drawn text that names a group.
    case legend(level: Int)
    /// The drawn text that names a field.
    case caption
    /// A list item's bullet or number.
    case marker
    /// The element, as it is met in reading the screen through.
    case element
    /// The element, as it is met by Tab, by a rotor, or because the app has focused it.
    case focus
    /// A group that is read as one control.
    case whole(level: Int)
    /// A row, a cell or a list's item that has the focus, and starts at the stop.
    case composite(NodeID)
    case exit(level: Int)
  }

  package let stop: Int
  package let kind: Kind

  package init(_ kind: Kind, at stop: Int) {
    self.kind = kind
    self.stop = stop
  }

  package static func focus(on stop: Int) -> Step { Step(.focus, at: stop) }
}

extension Step.Kind {
  /// Whether it is at a group, and not at the stop's element.
  package var isAtGroup: Bool {
    switch self {
    case .entrance, .legend, .exit: true
    case .caption, .marker, .element, .focus, .whole, .composite: false
    }
  }

  /// How many of the groups around the stop the listener is inside.
  package var depth: Int {
    switch self {
    case .entrance(let level), .legend(let level): level + 1
    case .whole(let level), .exit(let level): level
    case .caption, .marker, .element, .focus, .composite: .max
    }
  }

  /// Whether a move from here has yet to pass the stop's element.
  func hasElementAhead(moving movement: Movement) -> Bool {
    switch self {
    case .entrance, .legend, .caption, .marker: movement == .next
    case .exit: movement == .previous
    case .element, .focus, .whole, .composite: false
    }
  }

  package var isAtElement: Bool { self == .element || self == .focus }

  /// Whether the listener came by Tab, by a rotor or with the app's focus, and not by reading on.
  package var isFocus: Bool { if case .composite = self { true } else { self == .focus } }
}
