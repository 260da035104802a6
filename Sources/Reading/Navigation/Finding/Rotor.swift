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

    /// Also accepts the name in the plural, as VoiceOver has it.
    init?(named name: String) { self.init(loosely: name.lowercased().hasSuffix("s") ? String(name.dropLast()) : name) }

    var goesByGroup: Bool { [.container, .landmark, .table, .list].contains(self) }

    /// Whether this rotor moves inside one element and not between elements.
    package var staysInElement: Bool { [.action, .content, .word, .character].contains(self) }
  }

  case standard(Standard)
  /// A rotor by the name that a user gave. An app's custom rotor beats a standard one of the same name, since it could
  /// otherwise never be chosen.
  case named(String)
  /// What a quick key goes by.
  case quick(QuickKeyTarget)

  package static let element: Rotor = .standard(.element)
  /// What a style's down arrow or swipe goes by.
  package static let line: Rotor = .standard(.line)

  /// The names of the rotors that every screen has.
  package static let names: [String] = Standard.names + QuickKeyTarget.Kind.names.filter { Standard(name: $0) == nil }

  package var name: String {
    switch self {
    case .standard(let rotor): rotor.rawValue
    case .named(let name): name
    case .quick(let sought): sought.kind.name
    }
  }

  /// `nil` unless the rotor goes through all of a screen.
  var unit: TextUnit? { self == .element ? .object : self == .line ? .line : nil }

  /// What a desktop reader looks for, where it has a quick key for the rotor.
  package var sought: QuickKeyTarget? {
    switch self {
    case .quick(let sought): sought
    case .standard(let standard): QuickKeyTarget.Kind(rawValue: standard.rawValue).map { QuickKeyTarget($0) }
    case .named: nil
    }
  }
}
