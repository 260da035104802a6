import SpokenText
import UITree

/// A place in a screen's text. It holds for as long as its node does, however the tree changes around it.
package struct TextPosition: Hashable, Sendable {
  package let node: NodeID
  /// In characters, from the start of the text in and beneath the node. At that text's length, it is just after it.
  package let offset: Int

  package init(_ node: NodeID, offset: Int = 0) { (self.node, self.offset) = (node, offset) }
}

/// The selection in a field or an editor. An empty one is the caret.
package struct Selection: Equatable, Sendable {
  package let anchor: TextPosition
  /// The end that moves.
  package let caret: TextPosition

  package init(from anchor: TextPosition, to caret: TextPosition) { (self.anchor, self.caret) = (anchor, caret) }
}

/// What a listener can move by.
package enum TextUnit: CaseIterable, Sendable {
  case character
  /// A word, with the spaces after it.
  case word
  /// A control, a picture, or the text between them, and never more than a line.
  case object
  /// What the down arrow goes by.
  case line
  /// The text between two edges of blocks, or up to a newline.
  case paragraph
}

/// The elements around the last thing that a listener heard, outermost first. It decides what is entered and left next.
package typealias Trail = [NodeID]

/// One end of a container.
package enum Edge: Sendable {
  case entrance, exit
}

/// What a listener passes on the way from one place to the next.
package enum Encounter: Equatable, Sendable {
  case leave(NodeID)
  /// The listener was in the node already.
  case stay(NodeID)
  case enter(NodeID)
  /// `isWhole` if it is all of the node's own text. A control that holds nothing has empty text.
  case text(RichText, of: NodeID, isWhole: Bool)
  /// The text on either side is not of one phrase.
  case gap
  /// The line at one end of a container, in a layout that has such lines.
  case edge(Edge, of: NodeID)
}
