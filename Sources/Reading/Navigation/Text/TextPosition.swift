import SpokenText
import UITree

/// A place in a screen's text. It holds for as long as its node does, however the tree changes around it.
package struct TextPosition: Hashable, Sendable {
  package let node: NodeID
  /// In characters, from the start of the text in and beneath the node.
  package let offset: Int

  package init(_ node: NodeID, offset: Int = 0) { (self.node, self.offset) = (node, offset) }
}

/// The text from one position up to another.
package struct TextRange: Hashable, Sendable {
  package let start: TextPosition
  package let end: TextPosition
}

/// What a listener can move by.
package enum TextUnit: CaseIterable, Sendable {
  case character
  /// A word, with the spaces after it.
  case word
  /// A paragraph, or a piece of one that is too long.
  case line
  /// The text between two edges of blocks, or up to a newline.
  case paragraph
  /// One of the screen's stops, as a swipe comes to them.
  case object
  /// A cell of a table.
  case cell
}

/// What a listener passes on the way from one place to the next.
package enum Encounter: Equatable, Sendable {
  case leave(NodeID)
  case enter(NodeID)
  case text(RichText, at: TextPosition)
}
