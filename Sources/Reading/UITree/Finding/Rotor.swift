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

    /// A tree of the first release may have custom rotors of these names, and they come first.
    fileprivate static let yieldingToCustom: Set<Standard> = [.tab, .formField, .table, .list, .image]

    /// It may be named in the plural, as VoiceOver names it.
    init?(named name: String) { self.init(loosely: name.lowercased().hasSuffix("s") ? String(name.dropLast()) : name) }

    var goesByGroup: Bool { [.container, .landmark, .table, .list].contains(self) }

    /// Whether this rotor moves inside one element and not between elements.
    package var staysInElement: Bool { [.action, .content, .word, .character].contains(self) }
  }

  case standard(Standard)
  case custom(String)

  package static let element: Rotor = .standard(.element)

  /// A name that could be a custom rotor's is taken for that, until a screen turns out to have none of the name.
  package init(named name: String) {
    let standard = Standard(named: name).flatMap { Standard.yieldingToCustom.contains($0) ? nil : $0 }
    self = standard.map(Rotor.standard) ?? .custom(name)
  }

  package var name: String {
    switch self {
    case .standard(let rotor): rotor.rawValue
    case .custom(let name): name
    }
  }
}
