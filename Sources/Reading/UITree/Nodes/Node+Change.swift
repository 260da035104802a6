import SpokenText

extension Node {
  /// New texts, roles or states for a node that stays where it is.
  package struct Change: Sendable {
    // `.some(nil)` empties a text.
    package var label: RichText??
    package var value: RichText??
    package var hint: RichText??
    package var error: RichText??
    /// Replaces the node's element roles. If `nil`, `states` replaces only the states that change in use.
    package var roles: Roles?
    package var states: States?
    package var makesSecure: Bool = false

    package init() {}

    package var isEmpty: Bool { states == nil && [label, value, hint, error].allSatisfy { $0 == nil } }
    /// Whether it has texts, and all are private.
    package var isPrivate: Bool {
      let texts = [label, value, hint, error].compactMap { $0 ?? nil }
      return !texts.isEmpty && texts.allSatisfy(\.isPrivate)
    }

    /// What the change itself asks for.
    package var secrecy: Secrecy {
      let ofValue: Secrecy = value??.isPrivate == true ? .privateValue : []
      return makesSecure ? ofValue.union(.secure) : ofValue
    }

    /// The change, with no more of its texts than a node under this secrecy may keep.
    package func guarded(by secrecy: Secrecy) -> Change {
      let ofValue = secrecy.union(self.secrecy)
      let copies = SecretCopies(of: ofValue.isEmpty ? [] : [value ?? nil].compactMap(\.self))
      var guarded = changingTexts { copies.concealing($0).madePrivate(if: secrecy.contains(.private)) }
      guarded.value = value.map(ofValue.guarding)
      return guarded
    }

    package func changingTexts(_ change: (RichText) -> RichText) -> Change {
      var changed = self
      for text in [\Change.label, \.value, \.hint, \.error] {
        changed[keyPath: text] = self[keyPath: text].map { $0.map(change) }
      }
      return changed
    }
  }

  package mutating func apply(_ change: Change) {
    keepSecret(change.secrecy)
    if let new = change.roles { setRoles(new, among: .elements) }
    if let new = change.states {
      states = new.union(change.roles == nil ? states.subtracting(.changing) : states.intersection(.details))
    }
    let change = change.guarded(by: secrecy)
    if let new = change.label {
      label = new
      // These told how the old label was drawn.
      (drawn.caption, drawn.marker, drawn.pieces) = (nil, nil, [])
    }
    if let new = change.value { (value, drawn.padding, drawn.wraps) = (new, Padding(), []) }
    if let new = change.hint { hint = new }
    if let new = change.error { error = new }
  }
}
