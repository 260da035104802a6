import Navigation
import SpokenText
import Support
import UITree
import Verbalizer

/// Turns a stop in its context, or any text, into an utterance.
package struct Composer: Sendable {
  package var verbalizer: Verbalizer {
    get { sharedVerbalizer.value }
    set { sharedVerbalizer = SharedVerbalizer(newValue) }
  }
  /// The first style is spoken, and all are compared. With none, the screen's platform decides.
  package var styles: [Style]
  package var givesHints: Bool
  package var input: InputDevice = .touch
  package var mask: Mask = Mask()
  private(set) var vocabularies: Cache<ReaderVocabulary>
  private var sharedVerbalizer: SharedVerbalizer

  /// `vocabulary` is asked for a base language, such as "de", when that is first needed.
  package init(
    verbalizer: Verbalizer, styles: [Style], givesHints: Bool,
    vocabulary: @escaping @Sendable (String) -> ReaderVocabulary
  ) {
    sharedVerbalizer = SharedVerbalizer(verbalizer)
    self.styles = styles
    self.givesHints = givesHints
    vocabularies = Cache { vocabulary(LanguageTag($0).base) }
  }

  /// A composer for each style, with that style if there are several to tell apart.
  package var eachStyle: [(composer: Composer, style: Style?)] {
    guard styles.count > 1 else { return [(self, nil)] }
    return styles.map { style in
      var composer = self
      composer.styles = [style]
      return (composer, style)
    }
  }

  package var inFirstStyle: Composer { eachStyle.first?.composer ?? self }

  /// A copy for another thread, since cores that count references to the same objects keep each other waiting.
  var withOwnLanguages: Composer {
    var composer = self
    (composer.verbalizer, composer.vocabularies) = (verbalizer.withOwnLanguages, vocabularies.emptyCopy)
    return composer
  }

  /// Loads a language's words now, so that its first utterance need not. Numbers need more than letters do.
  package func load(_ language: String, forNumbers: Bool = true) {
    _ = utterance(forNumbers ? "1" : "a", language: language).words
  }

  /// How the style goes through a screen.
  package func route(through screen: Screen) -> any Route {
    guard case .objects(let arrangement) = dialect(on: screen.platform).traversal else {
      return TextRoute(through: text(of: screen))
    }
    return ObjectRoute(through: screen, extras: arrangement.extraSteps) { !arrangement.entrance(to: $0).isEmpty }
  }

  /// Containers and coordinates are said only as far as they differ from those of `previous`.
  package func describe(_ step: Step, in screen: Screen, from previous: Step?) -> Description {
    describe(step, in: screen, by: Approach(from: previous))
  }

  package func describe(_ step: Step, in screen: Screen, by approach: Approach) -> Description {
    switch dialect(on: screen.platform).traversal {
    case .text(let style): narrate(step, in: screen, by: approach, in: style)
    case .objects(let arrangement):
      describeText(at: step, in: screen, for: approach.cause)
        ?? describe(step.atObject, in: screen, from: approach.step?.atObject, by: arrangement)
    }
  }

  private func describe(_ step: Step, in screen: Screen, from previous: Step?, by arrangement: any Arrangement)
    -> Description
  {
    if case .entrance(let level) = step.kind, let group = screen.enclosure(of: step.stop, atLevel: level) {
      let builder = builder(for: screen.stops[step.stop].node, on: screen.platform)
      return Description(utterance: builder.phrase(arrangement.entrance(to: group)), hint: nil)
    }
    var element = Element(at: step, in: screen, from: previous, by: arrangement)
    if !givesHints { element.node.hint = element.hintAsOnlyText }
    let builder = builder(for: element.node, on: screen.platform)
    element.node.label = arrangement.label(of: element, words: builder.words)
    var parts = arrangement.description(of: element)
    if case .composite(let id) = step.kind {
      parts += screen.elements(afterComposite: id).flatMap { arrangement.description(of: Element($0)) }
    }
    let hint = givesHints ? arrangement.hint(for: element).filter(input.suits) : []
    return Description(utterance: builder.phrase(parts), hint: hint.isEmpty ? nil : builder.sentences(hint))
  }

  /// An element by itself, without the containers around it.
  package func describe(alone stop: Int, in screen: Screen) -> Description {
    describe(Step.focus(on: stop), in: screen, from: Step.focus(on: stop))
  }

  /// A title, an announcement or anything else that is only text.
  package func utterance(_ text: RichText, language: String? = nil) -> Utterance {
    var node = Node(label: text)
    node.language = language
    var builder = builder(for: node, on: nil)
    builder.label = nil
    return builder.phrase([.text(text, context: nil)])
  }

  package func utterance(_ marked: MarkedText, markingCapitals capitals: CapitalMark?) -> Utterance {
    var composer = self
    let node = Node(label: marked.text)
    composer.verbalizer.capitalMark = capitals.map { ($0, self.builder(for: node, on: nil).words(for: .capital)) }
    let builder = composer.builder(for: node, on: nil)
    let plain = builder.phrase([.text(marked.text, context: nil)])
    guard !marked.marks.isEmpty else { return plain }
    let words = Lazy { [verbalizer = composer.verbalizer, language = builder.language] in
      var words = plain.words
      words.marks = verbalizer.places(ofMarksIn: marked, language: language)
      return words
    }
    return Utterance(
      text: plain.text, written: plain.written, effort: plain.effort + marked.marks.count, lazyWords: words)
  }

  /// One character, as typed or as reached by the rotor.
  package func utterance(spelling character: RichText, of node: Node) -> Utterance {
    var parts = Parts()
    parts.add(.capital, if: character.shown.first?.isUppercase == true)
    parts.add(character.defaulting(sayAs: .characters))
    return builder(for: node, on: nil).phrase(parts.all)
  }

  package func utterance(_ content: CustomContent, of node: Node) -> Utterance {
    builder(for: node, on: nil).phrase(content.parts)
  }

  /// What is new about the element that has the focus, or `nil` if nothing is. A new error or hint is news too.
  package func change(from old: Node, toFocusAt step: Step, in screen: Screen) -> Utterance? {
    let dialect = dialect(on: screen.platform)
    let element = Element(at: step, in: screen, from: step)
    let new = element.node
    var parts = Parts()
    parts.add(
      dialect.grammar.change(from: element.formerly(old), to: element) { self.parts(ofFocusAt: step, in: screen) })
    if new.error != old.error { parts.add(new.error) }
    if givesHints, new.hint != old.hint, new.hint != new.error { parts.add(new.hint) }
    return parts.isEmpty ? nil : builder(for: new, on: screen.platform).phrase(parts.all)
  }

  package func style(on platform: Platform?) -> Style { styles.first ?? Style(for: platform) }

  func dialect(on platform: Platform?) -> Dialect { Dialect(style(on: platform), on: platform) }

  func builder(for node: Node, on platform: Platform?) -> UtteranceBuilder {
    let language = node.language ?? verbalizer.language(writtenIn: node.ideographicWriting)
    let dialect = dialect(on: platform)
    return UtteranceBuilder(
      verbalizer: sharedVerbalizer, vocabularies: vocabularies, mask: mask.isEmpty ? nil : mask, dialect: dialect,
      language: language, isLanguageDeclared: node.language != nil, terms: vocabularies[language][dialect],
      label: node.label, value: node.value)
  }
}

/// A verbalizer that costs one pointer to copy, since each utterance keeps it until its words are needed.
final class SharedVerbalizer: Sendable {
  let value: Verbalizer

  init(_ value: Verbalizer) { self.value = value }
}
