import SpokenText
import Support
import UITree
import Verbalizer

/// Turns a stop in its context, or any text, into an utterance.
package struct Composer: Sendable {
  private static let stopsPerThread = 512

  package var verbalizer: Verbalizer
  /// Absent, the screen's platform decides.
  package var style: Style?
  package var givesHints: Bool
  package var mask: Mask = Mask()
  let vocabularies: Cache<ReaderVocabulary>

  /// `vocabulary` is asked for a base language, such as "de", when that is first needed.
  package init(
    verbalizer: Verbalizer, style: Style?, givesHints: Bool,
    vocabulary: @escaping @Sendable (String) -> ReaderVocabulary
  ) {
    self.verbalizer = verbalizer
    self.style = style
    self.givesHints = givesHints
    vocabularies = Cache { vocabulary(LanguageTag($0).base) }
  }

  /// Containers and coordinates are said only as far as they differ from those of `previous`.
  package func describe(_ stop: Int, in screen: Screen, from previous: Int?) -> Description {
    let element = Element(stop: stop, in: screen, from: previous)
    let builder = builder(for: element.node, on: screen.platform)
    let arrangement = builder.style.arrangement
    let hint = givesHints ? arrangement.hint(for: element) : []
    return Description(
      utterance: builder.phrase(arrangement.description(of: element)),
      hint: hint.isEmpty ? nil : builder.sentences(hint))
  }

  /// Each of the stops, as heard when they are visited in that order.
  package func describe(_ stops: [Int], in screen: Screen) -> [Description] {
    describe(stops, in: screen) { description, _ in description }
  }

  /// The same, with each description and its stop made into something else while still on all cores.
  package func describe<Result: Sendable>(
    _ stops: [Int], in screen: Screen, then use: @Sendable (Description, Int) -> Result
  ) -> [Result] {
    stops.indices.parallelMap(batch: Self.stopsPerThread) { visit in
      let previous = visit > 0 ? stops[visit - 1] : nil
      return use(describe(stops[visit], in: screen, from: previous), stops[visit])
    }
  }

  /// A title, an announcement or anything else that is only text.
  package func utterance(_ text: RichText, language: String? = nil) -> Utterance {
    var node = Node(label: text)
    node.language = language
    return builder(for: node, on: nil).phrase([.text(text, context: nil)])
  }

  /// One character, as typed or as reached by the rotor.
  package func utterance(spelling character: RichText, of node: Node, pitch: Double? = nil) -> Utterance {
    var parts = Parts()
    parts.add(.capital, if: character.shown.first?.isUppercase == true)
    parts.add(character.defaulting(sayAs: .characters, pitch: pitch))
    return builder(for: node, on: nil).phrase(parts.all)
  }

  package func utterance(_ content: CustomContent, of node: Node) -> Utterance {
    builder(for: node, on: nil).phrase(content.parts)
  }

  /// What is new about an element, or `nil` if nothing is. `old` is absent for an element that has just appeared.
  package func change(from old: Node?, to new: Node, on platform: Platform?) -> Utterance? {
    let parts = style(on: platform).arrangement.change(from: Element(old ?? Node()), to: Element(new))
    return parts.isEmpty ? nil : builder(for: new, on: platform).phrase(parts)
  }

  /// The same for the element that has the focus, where a new error or hint is news too.
  package func change(ofFocusFrom old: Node, to new: Node, on platform: Platform?) -> Utterance? {
    var parts = Parts()
    parts.add(style(on: platform).arrangement.change(from: Element(old), to: Element(new)))
    if new.error != old.error { parts.add(new.error) }
    if givesHints, new.hint != old.hint, new.hint != new.error { parts.add(new.hint) }
    return parts.isEmpty ? nil : builder(for: new, on: platform).phrase(parts.all)
  }

  /// The texts of several elements as one, for a live region that is said whole.
  package func utterance(ofAll nodes: [Node], on platform: Platform?) -> Utterance? {
    let parts = nodes.flatMap { style(on: platform).arrangement.change(from: Element(Node()), to: Element($0)) }
    return parts.isEmpty ? nil : nodes.first.map { builder(for: $0, on: platform).phrase(parts) }
  }

  private func style(on platform: Platform?) -> Style { style ?? Style(for: platform) }

  private func builder(for node: Node, on platform: Platform?) -> UtteranceBuilder {
    let language = node.language ?? verbalizer.language(of: node.label, node.value, node.placeholder)
    let style = style(on: platform)
    return UtteranceBuilder(
      composer: self, style: style, language: language, isLanguageDeclared: node.language != nil,
      terms: vocabularies[language][style])
  }
}
