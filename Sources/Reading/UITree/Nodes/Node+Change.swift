import SpokenText

extension Node {
  /// New texts or new traits for a node that stays where it is.
  package struct Change: Sendable {
    // `.some(nil)` empties a text.
    package var label: RichText??
    package var value: RichText??
    package var hint: RichText??
    package var error: RichText??
    /// In place of the node's. States alone leave its kind as it is, and no traits make it less secret.
    package var traits: Traits?

    package init() {}

    package var isEmpty: Bool { traits == nil && [label, value, hint, error].allSatisfy { $0 == nil } }
    package var isPrivate: Bool { [label, value, hint, error].contains { $0??.isPrivate == true } }

    /// What the change itself asks for.
    var secrecy: Secrecy {
      var secrecy: Secrecy = []
      if traits?[.secureTextField] == true { secrecy.insert(.secure) }
      if value??.isPrivate == true { secrecy.insert(.privateValue) }
      return secrecy
    }

    /// With no more of its texts than a node under this secrecy may keep.
    package func guarded(by secrecy: Secrecy) -> Change {
      var guarded = self
      guarded.value = value.map(secrecy.union(self.secrecy).guarding)
      let copies = secrecy.union(self.secrecy).isEmpty ? nil : (value ?? nil).flatMap { SecretCopies(of: [$0]) }
      for text in [\Change.label, \.hint, \.error] {
        guarded[keyPath: text] = self[keyPath: text].map { new in
          new.map { (copies?.concealing($0) ?? $0).madePrivate(if: secrecy.contains(.private)) }
        }
      }
      return guarded
    }
  }

  mutating func apply(_ change: Change) {
    keepSecret(change.secrecy)
    if let new = change.traits {
      let namesKind = !new.subtracting(.states).subtracting(.lastingStates).isEmpty
      traits = namesKind ? new : kind.union(new)
    }
    let change = change.guarded(by: secrecy)
    if let new = change.label {
      label = new
      // These told how the old label was drawn.
      markup.caption = nil
      markup.marker = nil
      markup.pieces = []
    }
    if let new = change.value { value = new }
    if let new = change.hint { hint = new }
    if let new = change.error { error = new }
  }
}
