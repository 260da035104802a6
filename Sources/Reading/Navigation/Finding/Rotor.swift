import Support

package enum Movement: String, Keyword {
  case next, previous, first, last

  package var isForward: Bool { self == .next || self == .first }
}

/// What a move goes by.
package enum Rotor: Equatable, Sendable {
  package enum Standard: String, Keyword {
    case element, heading, link, control, container, landmark, action, content, word, character
    case tab, formField, table, list, image

    /// It may be named in the plural, as VoiceOver names it.
    init?(named name: String) { self.init(loosely: name.lowercased().hasSuffix("s") ? String(name.dropLast()) : name) }

    var goesByGroup: Bool { [.container, .landmark, .table, .list].contains(self) }

    /// Whether this rotor moves inside one element and not between elements.
    package var staysInElement: Bool { [.action, .content, .word, .character].contains(self) }
  }

  case standard(Standard)
  /// One that a user has named. An app's own rotor of just that name comes before a standard one, since it could
  /// otherwise never be chosen.
  case named(String)

  package static let element: Rotor = .standard(.element)

  package var name: String {
    switch self {
    case .standard(let rotor): rotor.rawValue
    case .named(let name): name
    }
  }
}
