import Verbalizer
import Voicing

/// Gives an utterance's phrases as they are asked for.
package struct PhraseSource {
  package enum Next {
    case phrase(Phrase)
    /// The next phrase is still being worded. The speaker is told when to ask again.
    case notYet
    case end
  }

  /// The voice of every phrase. Sound without words has none.
  package let voice: Voice?
  package let next: () -> Next

  package init(in voice: Voice?, next: @escaping () -> Next) {
    self.voice = voice
    self.next = next
  }

  /// From clauses that are made on the spot.
  package init(_ clauses: some Sequence<Clause>, in voice: Voice) {
    var rest = clauses.makeIterator()
    self.init(in: voice) { rest.next().map { .phrase(Phrase($0, in: voice)) } ?? .end }
  }

  package static var empty: PhraseSource { PhraseSource(in: nil) { .end } }
}
