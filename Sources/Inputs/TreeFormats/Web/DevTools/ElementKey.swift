import UITree

/// Stands for a node of a page, in any of its frames.
package struct ElementKey: Hashable, Sendable {
  private static let bitsOfNode = 34
  /// Numbers from here on are for the nodes that utter adds.
  private static let firstOwnNumber = 1 << 33

  /// The number of its frame. The main frame's is 0.
  package let frame: Int
  /// DevTools' `backendNodeId`, which can repeat between frames. A node without a DOM node has its accessibility
  /// id here, which is negative.
  package let node: Int

  package init(frame: Int, node: Int) { (self.frame, self.node) = (frame, node) }

  package init(_ identity: NodeID) {
    self.init(frame: identity.number >> Self.bitsOfNode, node: Int(Int32(truncatingIfNeeded: identity.number)))
  }

  package var identity: NodeID { NodeID(frame << Self.bitsOfNode | Int(UInt32(truncatingIfNeeded: node))) }
  package var transientID: String { .transientIDMark + (frame == 0 ? "\(node)" : "\(frame).\(node)") }

  /// For a control that the tree lacks, or with 0 for the node around all those.
  package static func identity(ofHiddenControl domNode: Int) -> NodeID {
    NodeID(firstOwnNumber | Int(UInt32(truncatingIfNeeded: domNode)))
  }
}
