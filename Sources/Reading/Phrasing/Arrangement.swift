import Navigation
import SpokenText
import UITree

/// What every style's grammar has. docs/styles.md names the recordings that the grammars cite.
protocol Grammar: Sendable {
  /// What is said, if anything, when the element that has the focus changes. `whole` describes the element in full.
  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part]

  var liveBehaviour: LiveBehaviour { get }
}

/// The grammar of a style that goes from one object to the next: where it stops, which facts it says there, and in what
/// order.
protocol Arrangement: Grammar {
  var extraSteps: ExtraSteps { get }

  /// Whether radio buttons and their like get a position that the tree does not give them.
  var countsChoices: Bool { get }

  /// What is said on the way into a group. Empty if the style does not stop there.
  func entrance(to group: Group) -> [Part]

  func description(of element: Element) -> [Part]

  /// The label, without what the reader is about to say anyway. `words` gives a term in the element's language.
  func label(of element: Element, words: (ReaderTerm) -> String) -> RichText?

  /// What follows after a pause. Each part is a sentence.
  func hint(for element: Element) -> [Part]
}

extension Arrangement {
  var extraSteps: ExtraSteps { ExtraSteps() }
  var countsChoices: Bool { false }
  var liveBehaviour: LiveBehaviour { LiveBehaviour() }

  func entrance(to group: Group) -> [Part] { [] }
  func label(of element: Element, words: (ReaderTerm) -> String) -> RichText? { element.node.label }
  func hint(for element: Element) -> [Part] { [] }
  func change(from old: Element, to new: Element, whole: () -> [Part]) -> [Part] { new.news(since: old) }
}
