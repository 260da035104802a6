import SpokenText
import UITree

/// Finds the secrets that are to be remembered, whether or not their fields are stops.
extension Screen {
  /// Those of the nodes as they are now. No node keeps a password.
  package var secretsOfNodes: [HeldSecret] {
    guard !secrets.ofAllNodes.isEmpty else { return [] }
    let held = tree.nodes { $0.secretValue != nil }.sorted { $0.identity.number < $1.identity.number }.compactMap {
      secret($0.node.value, of: $0.node, called: $0.identity, under: $0.node.secrecy)
    }
    return held + tree.splitCodes
  }

  /// All that came with the screen, passwords too. They name no field, since the next screen has other identities.
  package var heldSecrets: [HeldSecret] { (tree.secretsOfSource + secretsOfNodes.map(\.value)).map { HeldSecret($0) } }

  /// Those that an update brings, whether it marks their fields or those were secret already.
  package func heldSecrets(in update: TreeUpdate) -> [HeldSecret] {
    update.passwords
      + update.nodes.compactMap { id, node in
        secret(node.value, of: node, called: id, under: node.secrecy.union(tree[id]?.node.secrecy ?? []))
      }
  }

  /// The one that a change brings to a target.
  package func heldSecret(in change: Node.Change, to target: Target) -> HeldSecret? {
    guard let value = change.value ?? nil else { return nil }
    guard let stop = find(target), self.stop(stop, is: target) else {
      return node(namedBy: target).flatMap {
        secret(value, of: $0.node, called: $0.identity, under: $0.node.secrecy.union(change.secrecy))
      }
    }
    let secrecy = secrecy(of: change, at: stop, id: target.id).union(change.secrecy)
    return secret(value, of: stops[stop].node, called: stops[stop].identity, under: secrecy)
  }

  private func secret(_ value: RichText?, of node: Node, called id: NodeID, under secrecy: Secrecy) -> HeldSecret? {
    guard let value, !secrecy.isEmpty else { return nil }
    if secrecy.contains(.secure) {
      return value.shown.isBullets || value.shown.mayBePrompt ? nil : HeldSecret(value, in: id)
    }
    // GTK 4's entries are all private, only because it does not say which of them hide their text.
    let isOnlyInDoubt = platform == .desktop && node.secrecyAsField(label: node.label).isEmpty
    guard node.isField || secrecy == .privateValue, !isOnlyInDoubt else { return nil }
    return value.isCommonplace(inFieldNamed: [node.label, node.placeholder]) ? nil : HeldSecret(value, in: id)
  }
}
