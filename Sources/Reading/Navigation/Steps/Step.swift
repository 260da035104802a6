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
    /// A unit of a desktop reader's text. The listener is at the position.
    case text(TextPosition, TextUnit)
    /// The line at one end of a container, in that text.
    case edge(TextPosition)
    /// Any node that a desktop reader has jumped to, or that has the app's focus.
    case node(NodeID)
  }

  package let stop: Int
  package let kind: Kind

  package init(_ kind: Kind, at stop: Int) {
    self.kind = kind
    self.stop = stop
  }

  package static func focus(on stop: Int) -> Step { Step(.focus, at: stop) }

  /// The same place, for a reader that goes by objects.
  package var atObject: Step { kind.isInText ? .focus(on: stop) : self }
}

extension Step.Kind {
  /// Whether the step is at a group, and not at the stop's element.
  package var isAtGroup: Bool {
    switch self {
    case .entrance, .legend, .edge: true
    case .caption, .marker, .element, .focus, .whole, .composite, .text, .node: false
    }
  }

  /// How many of the groups around the stop the listener is inside.
  package var depth: Int {
    switch self {
    case .entrance(let level), .legend(let level): level + 1
    case .whole(let level): level
    case .caption, .marker, .element, .focus, .composite, .text, .edge, .node: .max
    }
  }

  /// Whether a move from here has yet to pass the stop's element.
  func hasElementAhead(moving movement: Movement) -> Bool {
    switch self {
    case .entrance, .legend, .caption, .marker: movement == .next
    case .element, .focus, .whole, .composite, .text, .edge, .node: false
    }
  }

  /// Whether the step is in a desktop reader's text. Such a step names a node, so it holds in no other tree.
  package var isInText: Bool {
    switch self {
    case .text, .edge, .node: true
    case .entrance, .legend, .caption, .marker, .element, .focus, .whole, .composite: false
    }
  }

  package var isAtElement: Bool { self == .element || self == .focus }
}
