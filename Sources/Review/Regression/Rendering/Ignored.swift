import SpokenText
import UITree

/// The elements that snapshots leave out, with all that is inside them.
package struct Ignored: Sendable {
  package var ids: Set<String> = []
  package var labels: Set<String> = []

  package init() {}

  var isEmpty: Bool { ids.isEmpty && labels.isEmpty }

  func hiding(in tree: Tree) -> Tree {
    let keys = Set(labels.map { RichText($0).key })
    return tree.changingRoot { root in
      root.changeEachNode { node in
        let isNamed = node.id.map(ids.contains) == true
        let isLabelled = node.label.map { keys.contains($0.key) } == true
        if isNamed || isLabelled { node.isHidden = true }
      }
    }
  }
}
