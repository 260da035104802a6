import Documents

package enum Platform: String, Keyword {
  case ios, android, web
}

/// A whole screen as plain data, whatever format it came in.
package struct Tree: Equatable, Sendable {
  package var root: Node
  package var title: RichText?
  /// Decides the default style, and the unit of frames: Android's are pixels of unknown density.
  package var platform: Platform?

  package init(_ root: Node, title: RichText? = nil, platform: Platform? = nil) {
    self.root = root
    self.title = title
    self.platform = platform
  }

  /// The same tree with its private text gone for good, so that it may be stored.
  package var redacted: Tree {
    var tree = self
    tree.root = root.redacted
    tree.title = title.map { root.isPrivate ? RichText(RichText.redaction) : $0.redacted }
    return tree
  }
}

extension Node {
  package var redacted: Node {
    var node = self
    node.changeEachNode { node in
      node.concealSecureValue()
      guard node.isPrivate else { return }
      node.changeTexts { _ in RichText(RichText.redaction) }
      node.actions = node.actions.map { _ in RichText.redaction }
      for index in node.children.indices { node.children[index].isPrivate = true }
      for index in node.representation.indices { node.representation[index].isPrivate = true }
    }
    return node
  }

  /// Leaves a secure field nothing but its length.
  package mutating func concealSecureValue() {
    guard traits[.secureTextField] else { return }
    value = value.map { RichText(String(repeating: "•", count: $0.plain.count)) }
    children = []
    for index in representation.indices { representation[index].traits[.secureTextField] = true }
  }
}
