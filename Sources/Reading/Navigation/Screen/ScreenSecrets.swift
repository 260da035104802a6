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

  /// The secrecy of the fields that say that they are being edited.
  package var ofEditedFields: Secrecy { beingEdited.values.reduce([]) { $0.union($1) } }

  mutating func note(_ stop: Stop, at index: Int, on platform: Platform?) {
    guard !stop.secrecy.isEmpty else { return }
    ofAllNodes.formUnion(stop.secrecy)
    if stop.takesKeys(on: platform) { ofFields.formUnion(stop.secrecy) }
    beingEdited[index] = stop.isEditingSecret ? stop.secrecy : nil
  }
}

extension Screen {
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
