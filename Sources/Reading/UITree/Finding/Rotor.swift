import Support

package enum Movement: String, Keyword {
  case next, previous, first, last

  package var isForward: Bool { self == .next || self == .first }
}

/// What a move goes by.
package enum Rotor: Equatable, Sendable {
  package enum Standard: String, Keyword {
    case element, heading, link, control, container, landmark, action, content, word, character

    /// Whether this rotor moves inside one element and not between elements.
    package var staysInElement: Bool { [.action, .content, .word, .character].contains(self) }
  }

  case standard(Standard)
  case custom(String)

  package static let element: Rotor = .standard(.element)

  /// A standard rotor may be named in the plural, as VoiceOver names it.
  package init(named name: String) {
    let singular = name.lowercased().hasSuffix("s") ? String(name.dropLast()) : name
    self = Standard(loosely: singular).map(Rotor.standard) ?? .custom(name)
  }

  package var name: String {
    switch self {
    case .standard(let rotor): rotor.rawValue
    case .custom(let name): name
    }
  }
}
