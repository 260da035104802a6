import Support

package enum Movement: String, Keyword {
  case next, previous, first, last

  package var isForward: Bool { self == .next || self == .first }
}

/// What a move goes by.
package enum Rotor: Equatable, Sendable {
  package enum Standard: String, Keyword {
    case element, heading, link, control, container, landmark, action, content, word, character
    case tab, formField, table, list, image, line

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
  /// What a quick key goes by.
  case quick(Sought)

  package static let element: Rotor = .standard(.element)
  /// What a style's down arrow or swipe goes by.
  package static let line: Rotor = .standard(.line)

  /// Those of all the rotors that every screen has.
  package static let names: [String] = Standard.names + Sought.Kind.names.filter { Standard(name: $0) == nil }

  package var name: String {
    switch self {
    case .standard(let rotor): rotor.rawValue
    case .named(let name): name
    case .quick(let sought): sought.kind.name
    }
  }

  /// For the rotors that go through all of a screen.
  var unit: TextUnit? { self == .element ? .object : self == .line ? .line : nil }

  /// What a desktop reader looks for, where it has a quick key for the rotor.
  package var sought: Sought? {
    switch self {
    case .quick(let sought): sought
    case .standard(let standard): Sought.Kind(rawValue: standard.rawValue).map { Sought($0) }
    case .named: nil
    }
  }
}
