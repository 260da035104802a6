import ScreenReader
import Verbalizer

/// What a synthesizer is given in one go: a clause, and the voice to say it in.
package struct Phrase: Equatable, Sendable {
  package let clause: Clause
  package let voice: Voice

  package init(_ clause: Clause, in voice: Voice) {
    self.clause = clause
    self.voice = voice
  }
}

/// Gives an utterance's phrases as they are asked for.
package struct PhraseSource {
  package enum Next {
    case phrase(Phrase)
    /// It is still being put into words. Whoever plays it is told when to ask again.
    case notYet
    case end
  }

  package let next: () -> Next

  package init(_ next: @escaping () -> Next) { self.next = next }

  /// From clauses that are made on the spot.
  package init(_ clauses: some Sequence<Clause>, in voice: Voice) {
    var rest = clauses.makeIterator()
    next = { rest.next().map { .phrase(Phrase($0, in: voice)) } ?? .end }
  }

  /// For sound without words.
  package static var empty: PhraseSource { PhraseSource { .end } }
}
