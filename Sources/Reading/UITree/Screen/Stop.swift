/// A place where the focus can rest.
package struct Stop: Equatable, Sendable {
  /// The element as it is described: combined, with what it inherits, and without children. Its identity is that of
  /// the tree's node.
  package private(set) var node: Node
  /// The innermost group around it that is not minor, as an index into the screen's groups.
  package let group: Int?
  /// The same, minor or not.
  package let enclosure: Int?
  /// Its own and that of all that it covers, since a value or a key that comes for it may be meant for any of them.
  package private(set) var secrecy: Secrecy = []
  /// Whether it is, or covers, a text field.
  package private(set) var holdsField: Bool = false
  /// Whether a key that is pressed now could be part of a secret of its.
  private(set) var isEditingSecret = false

  init(_ element: Node, madeFrom source: Node, in group: Int?, enclosure: Int?) {
    node = element
    self.group = group
    self.enclosure = enclosure
    survey(source)
  }

  /// On the web a combo box or a spin button is typed in, and has the keyboard to itself.
  package func takesKeys(on platform: Platform?) -> Bool {
    holdsField || (platform == .web && (node.traits[.comboBox] || node.role == .spinbutton))
  }

  /// Its secrecy is never lowered.
  mutating func restate(as element: Node, madeFrom source: Node) {
    node = element
    survey(source)
  }

  private mutating func survey(_ source: Node) {
    func includes(_ test: (Node) -> Bool) -> Bool {
      test(node) || source.children.contains { $0.includesNode(where: test) }
    }
    secrecy.formUnion(node.secrecy.union(source.deepSecrecy))
    holdsField = includes(\.isField)
    isEditingSecret = !secrecy.isEmpty && includes { $0.states[.isEditing] }
  }
}
