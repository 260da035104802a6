import SpokenText
import Support

/// The elements that snapshots leave out, with all that is inside them. What could not be read of them voids no verdict.
package struct Ignored: Sendable {
  package var ids: Set<String> = []
  package var labels: Set<String> = []
  package var roles: Set<Role> = []

  package init() {}

  package var isEmpty: Bool { ids.isEmpty && labels.isEmpty && roles.isEmpty }

  package func hiding(in tree: Tree) -> Tree {
    let keys = Set(labels.map { RichText($0).key })
    return tree.changingRoot { root in
      root.changeEachNode { node in
        let isNamed = node.id.map(ids.contains) == true
        let isLabelled = node.label.map { keys.contains($0.key) } == true
        let hasRole = node.role.map(roles.contains) == true
        if isNamed || isLabelled || hasRole { node.isHidden = true }
      }
    }
  }
}
