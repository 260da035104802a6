import SpokenText
import Support
import UITree

/// The elements that snapshots leave out, with all that is inside them. What could not be read of them voids no verdict.
package struct Ignored: Sendable {
  package var ids: Set<String> = []
  package var labels: Set<RichText.Key> = []
  package var roles: Roles = []

  package init() {}

  package var isEmpty: Bool { ids.isEmpty && labels.isEmpty && roles.isEmpty }

  func covers(_ label: RichText) -> Bool { !labels.isEmpty && labels.contains(label.key) }

  func hiding(in tree: Tree) -> Tree { isEmpty ? tree : tree.changingEachNode { hide(&$1) } }

  func hiding(in update: TreeUpdate) -> TreeUpdate {
    var update = update
    for index in update.nodes.indices where !isEmpty { hide(&update.nodes[index].node) }
    return update
  }

  /// A text node is only a piece of what a listener hears, so `PageWalker` asks about its whole run instead.
  private func hide(_ node: inout Node) {
    let isNamed = node.id.map(ids.contains) == true
    let isLabelled = !node.isText && node.label.map(covers) == true
    if isNamed || isLabelled || node.roles.containsAny(of: roles) { node.isHidden = true }
  }
}
