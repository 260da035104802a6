import Documents
import UITree
import Verbalizer

/// Turns a stop in its context, or any text, into an utterance.
package struct Composer: Sendable {
  package var verbalizer: Verbalizer
  /// Absent, the screen's platform decides.
  package var style: Style?
  package var givesHints: Bool
  package var mask: Mask = Mask()
  let glossaries: Cache<Glossary>

  /// `glossary` is asked for a base language, such as "de", when that is first needed.
  package init(
    verbalizer: Verbalizer, style: Style?, givesHints: Bool, glossary: @escaping @Sendable (String) -> Glossary
  ) {
    self.verbalizer = verbalizer
    self.style = style
    self.givesHints = givesHints
    glossaries = Cache { glossary(LanguageTag($0).base) }
  }

  /// Containers and coordinates are said only as far as they differ from those of `previous`.
  package func describe(_ stop: Int, in screen: Screen, from previous: Int?) -> Description {
    let element = Element(stop: stop, in: screen, from: previous)
    let wording = wording(for: element.node, on: screen.platform)
    let arrangement = wording.style.arrangement
    let hint = givesHints ? arrangement.hint(for: element) : []
    return Description(
      utterance: wording.phrase(arrangement.description(of: element)),
      hint: hint.isEmpty ? nil : wording.sentences(hint))
  }

  /// Each of the stops, as heard when they are visited in that order.
  package func describe(_ stops: [Int], in screen: Screen) -> [Description] {
    describe(stops, in: screen) { description, _ in description }
  }

  /// The same, with each description and its stop made into something else while still on all cores.
  package func describe<Result: Sendable>(
    _ stops: [Int], in screen: Screen, then use: @Sendable (Description, Int) -> Result
  ) -> [Result] {
    stops.indices.parallelMap(batch: 512) {
      use(describe(stops[$0], in: screen, from: $0 > 0 ? stops[$0 - 1] : nil), stops[$0])
    }
  }

  /// A title, an announcement or anything else that is only text.
  package func utterance(_ text: RichText, language: String? = nil) -> Utterance {
    var node = Node(label: text)
    node.language = language
    return wording(for: node, on: nil).phrase([.text(text, context: nil)])
  }

  /// One character, as typed or as reached by the rotor.
  package func utterance(spelling character: RichText, of node: Node, pitch: Double? = nil) -> Utterance {
    let text = character.defaulting(sayAs: .characters, pitch: pitch)
    let isCapital = character.shown.first?.isUppercase == true
    return wording(for: node, on: nil).phrase((isCapital ? [.word(.capital)] : []) + [.text(text, context: nil)])
  }

  package func utterance(_ content: CustomContent, of node: Node) -> Utterance {
    wording(for: node, on: nil).phrase(content.parts)
  }

  /// What is new about an element, or `nil` if nothing is. `old` is absent for an element that has just appeared.
  package func change(from old: Node?, to new: Node, on platform: Platform?) -> Utterance? {
    let (before, after) = (Element(old ?? Node()), Element(new))
    var parts = Parts()
    if before.node.label != new.label { parts.add(after.label) }
    if before.node.label != new.label || before.value != after.value { parts.add(after.value) }
    if before.switchState != after.switchState { parts.add(after.switchState) }
    if before.checkState != after.checkState { parts.add(after.checkState ?? .notChecked) }
    let states: [(Trait, gained: Word, lost: Word?)] = [
      (.selected, .selected, .notSelected), (.pressed, .pressed, .notPressed), (.notEnabled, .dimmed, .enabled),
      (.expanded, .expanded, new.traits[.collapsed] ? nil : .collapsed), (.collapsed, .collapsed, nil),
      (.invalid, .invalid, nil), (.isEditing, .editing, nil),
    ]
    for (trait, gained, lost) in states where before.traits[trait] != new.traits[trait] {
      parts.add(new.traits[trait] ? gained : lost)
    }
    return parts.isEmpty ? nil : wording(for: new, on: platform).phrase(parts.all)
  }

  private func wording(for node: Node, on platform: Platform?) -> Wording {
    let language =
      node.language ?? verbalizer.language(of: node.label, node.value, node.placeholder)
    return Wording(
      composer: self, style: style ?? Style(for: platform), language: language,
      isLanguageDeclared: node.language != nil,
      glossary: glossaries[language])
  }
}
