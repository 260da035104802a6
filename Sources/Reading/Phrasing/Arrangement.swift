import Navigation
import SpokenText
import UITree

/// A style's grammar: where it stops, which facts it says there, and in what order. docs/styles.md names the recordings
/// that the grammars cite.
protocol Arrangement {
  var extraSteps: ExtraSteps { get }

  /// Whether radio buttons and their like get a position that the tree does not give them.
  var countsChoices: Bool { get }

  /// What is said on the way into a group, where that is a stop. It is empty where it is not.
  func entrance(to group: Group) -> [Part]

  /// The same for the way out.
  func exit(from group: Group) -> [Part]

  /// What is said of an element that is met in reading through the screen.
  func description(of element: Element) -> [Part]

  /// What is said of one that is met by Tab, by a rotor, or because the app has focused it.
  func focus(on element: Element) -> [Part]

  /// Its label, without what the reader is about to say anyway. `words` gives a term in the element's language.
  func label(of element: Element, words: (ReaderTerm) -> String) -> RichText?

  /// What follows after a pause. Each part is a sentence.
  func hint(for element: Element) -> [Part]

  /// What is said when the element that has the focus changes. It is empty if nothing is.
  func change(from old: Element, to new: Element) -> [Part]

  var liveHabits: LiveHabits { get }
}

extension Arrangement {
  var extraSteps: ExtraSteps { [] }
  var countsChoices: Bool { false }
  var liveHabits: LiveHabits { LiveHabits() }

  func entrance(to group: Group) -> [Part] { [] }
  func exit(from group: Group) -> [Part] { [] }
  func focus(on element: Element) -> [Part] { description(of: element) }
  func label(of element: Element, words: (ReaderTerm) -> String) -> RichText? { element.node.label }
  func hint(for element: Element) -> [Part] { [] }
  func change(from old: Element, to new: Element) -> [Part] { new.news(since: old) }

  /// What is said at the way into or out of a group, or `nil` at any other step.
  func edge(at step: Step, in screen: Screen) -> [Part]? {
    switch step.kind {
    case .entrance(let level): screen.enclosure(of: step.stop, atLevel: level).map(entrance)
    case .exit(let level): screen.enclosure(of: step.stop, atLevel: level).map(exit)
    case .legend, .caption, .marker, .element, .focus, .whole, .composite: nil
    }
  }
}
