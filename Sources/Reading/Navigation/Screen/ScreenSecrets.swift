import SpokenText
import UITree

/// What a screen holds that is secret, kept at hand since every key asks.
package struct ScreenSecrets: Sendable {
  /// The secrecy of all the screen's nodes together.
  var ofAllNodes: Secrecy = []
  /// The secrecy of its fields together.
  package private(set) var ofFields: Secrecy = []
  /// The secrecy of each field that is being edited, by stop.
  private var beingEdited: [Int: Secrecy] = [:]
  /// What each field that asks for a secret holds, by stop. A password is not kept.
  private var valuesByStop: [Int: RichText] = [:]

  package var values: [RichText] { valuesByStop.sorted { $0.key < $1.key }.map(\.value) }

  /// The secrecy of the fields that say that they are being edited.
  package var ofEditedFields: Secrecy { beingEdited.values.reduce([]) { $0.union($1) } }

  mutating func note(_ stop: Stop, at index: Int, on platform: Platform?) {
    guard !stop.secrecy.isEmpty else { return }
    ofAllNodes.formUnion(stop.secrecy)
    if stop.takesKeys(on: platform) { ofFields.formUnion(stop.secrecy) }
    valuesByStop[index] = stop.node.knownSecret(on: platform)
    beingEdited[index] = stop.isEditingSecret ? stop.secrecy : nil
  }
}

extension Node {
  /// The secret value, unless it is private only because a desktop toolkit does not say which entries hide their text.
  fileprivate func knownSecret(on platform: Platform?) -> RichText? {
    guard let secretValue else { return nil }
    return platform == .desktop && secrecyAsField(label: label).isEmpty ? nil : secretValue
  }
}

extension Screen {
  /// All the secrets that came with it, passwords too.
  package var secretValues: [RichText] { tree.secretsOfSource + secrets.values }

  /// The secrets that an update gives to fields, whether it marks those or they were secret already.
  package func secretValues(in update: TreeUpdate) -> [RichText] {
    update.secrets
      + update.nodes.compactMap { identity, node in
        let earlier = tree[identity]?.node.secrecy ?? []
        guard !earlier.contains(.secure) else { return node.value }
        var node = node
        node.keepSecret(earlier)
        return node.knownSecret(on: platform)
      }
  }

  /// The secrecy that a new value is under, when it is for the stop or for the node called `id` among those it covers.
  package func secrecy(of change: Node.Change, at stop: Int, id: String?) -> Secrecy {
    var node = stops[stop].node
    let covered = id.flatMap { $0 == node.id ? nil : source(of: stops[stop]).secrecy(ofNodeCalled: $0) }
    let known = covered ?? stops[stop].secrecy
    guard known.isEmpty else { return known }
    node.apply(change)
    return node.secrecyAsField(label: node.label)
  }

  /// The same screen with all of its text private.
  package func madePrivate() -> Screen { Screen(tree.changingEachNode { _, node in node.keepSecret(.private) }) }

  /// The same screen with each copy of a secret private.
  package func concealing(_ copies: SecretCopies) -> Screen {
    guard !copies.isEmpty else { return self }
    var concealed = tree
    concealed.conceal(copies)
    return TreeUpdate(from: tree, to: concealed).isEmpty ? self : ScreenBuilder.build(concealed, ignoring: ignored)
  }

  /// No stop is made from the title, so the stops are kept.
  package func withPrivateTitle() -> Screen {
    var screen = self
    screen.tree.makeTitlePrivate()
    screen.index = StopIndex()
    return screen
  }
}
