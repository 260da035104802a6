import SpokenText
import UITree

/// Makes a tree of a page that a tool has written as nested elements, without their identities.
struct NestedPage {
  private var secrets = SourceSecrets()
  private var count = 0

  /// `secret` is what `setTexts` gave for the node.
  mutating func branch(_ node: Node, children: [Branch] = [], secret: RichText? = nil) -> Branch {
    count += 1
    secrets.inClear[NodeID(count)] = secret
    return Branch(node, children: children, identity: NodeID(count))
  }

  func tree(of content: [Branch], title: String?) -> Tree {
    let root = Branch(Node(.document, flow: .block), children: content, identity: NodeID(0))
    return Tree(root, title: RichText(pageTitle: title, language: nil), platform: .web, secrets: secrets)
      .guessingCaptions()
  }
}
