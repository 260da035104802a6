import UITree

/// A place where the focus can rest.
package struct Stop: Equatable, Sendable {
  /// The element as it is described: with what it inherits, and what the nodes inside it lend.
  package internal(set) var node: Node
  /// The tree's node that it is made from. For a run of text, the first of several.
  package let identity: NodeID
  /// The rest of that run's text nodes.
  var laterTexts: [NodeID] = []
  /// The innermost group around the stop that is not minor, as an index into the screen's groups.
  package let group: Int?
  /// The innermost group, minor or not.
  package let enclosure: Int?
  /// The secrecy of the stop and of every node that it covers, since a value or a key may be meant for any of them.
  package private(set) var secrecy: Secrecy = .open
  /// Whether the stop is, or covers, a text field.
  package private(set) var holdsField: Bool = false
  /// Whether a key that is pressed now could be part of its secret.
  private(set) var isEditingSecret = false

  init(_ element: Node, madeFrom source: NodeView, in group: Int?, enclosure: Int?) {
    (node, identity) = (element, source.identity)
    self.group = group
    self.enclosure = enclosure
    readSecrecyAndFields(source)
  }

  /// On the web a combo box or a spin button is typed in, and has the keyboard to itself.
  package func takesKeys(on platform: Platform?) -> Bool {
    holdsField || (platform?.hasMarkup == true && node.roles.containsAny(of: [.combobox, .spinbutton]))
  }

  /// Replaces the stop's element. The stop's secrecy is never lowered.
  mutating func restate(as element: Node, madeFrom source: NodeView) {
    node = element
    readSecrecyAndFields(source)
  }

  private mutating func readSecrecyAndFields(_ source: NodeView) {
    secrecy.formUnion(node.secrecy)
    var isEditing = node.states[.editing]
    holdsField = node.isField
    source.forEachChild { child in
      child.forEachNode { inner in
        secrecy.formUnion(inner.node.secrecy)
        (holdsField, isEditing) = (holdsField || inner.node.isField, isEditing || inner.node.states[.editing])
      }
    }
    isEditingSecret = !secrecy.isEmpty && isEditing
  }
}
