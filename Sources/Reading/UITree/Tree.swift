import SpokenText
import Support

package enum Platform: String, Keyword {
  case ios, android, web
}

/// A whole screen as plain data, whatever format it came in.
package struct Tree: Equatable, Sendable {
  package let root: Node
  package let title: RichText?
  /// Decides the default style, and the unit of frames: Android's are pixels of unknown density.
  package let platform: Platform?

  package init(_ root: Node, title: RichText? = nil, platform: Platform? = nil) {
    var root = root
    root.spreadSecrecy()
    self.root = root
    self.title = title?.madePrivate(if: root.secrecy.contains(.private))
    self.platform = platform
  }

  /// The same tree with its root changed.
  package func changingRoot(_ change: (inout Node) -> Void) -> Tree {
    var root = root
    change(&root)
    return Tree(root, title: title, platform: platform)
  }
}
