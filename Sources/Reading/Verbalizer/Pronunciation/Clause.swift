/// What a synthesizer is given in one call: short, and in one language at one pitch.
package struct Clause: Equatable, Sendable {
  package enum Piece: Equatable, Sendable {
    case text(String)
    case phonemes(String)
  }

  package let language: String
  package let pitch: Double?
  package internal(set) var pieces: [Piece]
  package internal(set) var isLast: Bool = false
}

extension Clause {
  package init(emptyIn language: String) { self.init(language: language, pitch: nil, pieces: [], isLast: true) }
}

/// How long a clause may be.
package struct ClauseLimit: Sendable {
  let bytes: Int
  /// A digit that is left to the synthesizer can become several words, so it counts for more.
  let bytesPerDigit: Int

  package init(bytes: Int, bytesPerDigit: Int) {
    self.bytes = bytes
    self.bytesPerDigit = bytesPerDigit
  }
}
