import SpokenText

extension Node {
  /// A new value or new traits for a node that stays where it is.
  package struct Change: Sendable {
    /// `.some(nil)` empties the value.
    package var value: RichText??
    /// In place of the node's. States alone leave its kind as it is, and no traits make it less secret.
    package var traits: Traits?

    package init() {}

    /// What the change itself asks for.
    var secrecy: Secrecy {
      var secrecy: Secrecy = []
      if traits?[.secureTextField] == true { secrecy.insert(.secure) }
      if value??.isPrivate == true { secrecy.insert(.privateValue) }
      return secrecy
    }

    /// With no more of its value than a node under this secrecy may keep.
    package func guarded(by secrecy: Secrecy) -> Change {
      var guarded = self
      guarded.value = value.map(secrecy.union(self.secrecy).guarding)
      return guarded
    }
  }

  mutating func apply(_ change: Change) {
    keepSecret(change.secrecy)
    if let new = change.traits {
      let namesKind = !new.subtracting(.states).subtracting(.lastingStates).isEmpty
      traits = namesKind ? new : kind.union(new)
    }
    if let new = change.value { value = new }
  }
}
