import SpokenText

/// What a synthesizer is given in one call: short, and in one language with one prosody.
package struct Clause: Hashable, Sendable {
  package enum Piece: Hashable, Sendable {
    case text(String)
    case phonemes(String)
  }

  package let language: String
  package let prosody: Prosody
  /// Private or not: they are for the listener's ear.
  package internal(set) var unwrappedPieces: [Piece]
  /// For each mark, the share of the clause's letters and digits that comes first, from 0 to 1.
  package internal(set) var marks: [Double] = []
  package internal(set) var isLast: Bool = false
  /// Set only if the clause is one character, for the engine to name.
  var englishName: String?

  /// What to say if the engine makes no sound of it, or fails.
  package var fallback: Clause? {
    englishName.map {
      Clause(language: LanguageTag.english, prosody: prosody, unwrappedPieces: [.text($0)], isLast: isLast)
    }
  }

  package var hasPhonemes: Bool { unwrappedPieces.contains { if case .phonemes = $0 { true } else { false } } }
}

extension Clause {
  package init(emptyIn language: String) {
    self.init(language: language, prosody: Prosody(), unwrappedPieces: [], isLast: true)
  }
}

extension Clause: CustomStringConvertible, CustomReflectable {
  package var description: String { "a clause in \(language)" }
  package var customMirror: Mirror { Mirror(self, children: ["language": language]) }
}

/// How long a clause may be.
package struct ClauseLimit: Sendable {
  let bytes: Int
  /// A digit that is left to the synthesizer can become several words, so it counts for more.
  let bytesPerDigit: Int
  /// For a synthesizer that makes a whole clause before any sound. The first clause ends at about this length, if it
  /// can end between words. Each later one may be twice as long, since it is made while the one before is heard.
  let openingBytes: Int

  package init(bytes: Int, bytesPerDigit: Int, openingBytes: Int? = nil) {
    self.openingBytes = openingBytes ?? bytes
    self.bytes = bytes
    self.bytesPerDigit = bytesPerDigit
  }
}
