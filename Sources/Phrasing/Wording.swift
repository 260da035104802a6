import Documents
import Verbalizer

/// Words parts in one language and style, and joins them once.
struct Wording {
  /// Lends its words to a language that has none.
  private static let fallbackLanguage = "en"

  let composer: Composer
  let style: Style
  let language: String
  let isLanguageDeclared: Bool
  let glossary: Glossary

  /// Parts with commas between them.
  func phrase(_ parts: [Part]) -> Utterance {
    let comma = template(for: .comma).template.text
    return join(parts) { _ in comma }
  }

  /// Parts that each end in one full stop, but for the last, which is left as it was written.
  func sentences(_ parts: [Part]) -> Utterance {
    let (stop, gap) = (template(for: .fullStop).template.text, template(for: .sentenceGap).template.text)
    return join(parts) { $0.last.map(".!?。！？…".contains) == true ? gap : stop + gap }
  }

  private func join(_ parts: [Part], separator: (_ after: String) -> String) -> Utterance {
    let manner = Words.Manner(language: language)
    var (text, words) = ("", Words())
    var shown: Words?
    text.reserveCapacity(96)
    for part in parts {
      if !text.isEmpty {
        let separator = separator(text)
        text += separator
        words.append(separator, in: manner)
        shown?.append(separator, in: manner)
      }
      let (caption, said, isPrivate) = word(part)
      if isPrivate, shown == nil { shown = words }
      text += isPrivate ? RichText.redaction : caption
      words.append(said)
      if isPrivate { shown?.append(RichText.redaction, in: manner) } else { shown?.append(said) }
    }
    return Utterance(text: text, shownWords: shown ?? words, words: words, isPrivate: shown != nil)
  }

  private func word(_ part: Part) -> (caption: String, words: Words, isPrivate: Bool) {
    let verbalizer = composer.verbalizer
    switch part {
    case .word(let word):
      let (template, language) = template(for: word)
      var words = Words()
      words.append(template.text, in: Words.Manner(language: language))
      return (template.text, words, false)

    case .counted(let word, let first, let total):
      // Even among borrowed words, numbers are in the listener's language.
      let (template, wordsLanguage) = template(for: word)
      let spans = template.pieces.map { piece in
        switch piece {
        case .words(let words): RichText.Span(words, language: wordsLanguage)
        case .gap(let name): RichText.Span(String(name == "total" ? total ?? first : first))
        }
      }
      let whole = RichText(spans: spans)
      let text = (wordsLanguage == language ? RichText(whole.plain) : whole).defaulting(sayAs: .cardinal)
      return (whole.plain, verbalizer.words(for: text, language: language), false)

    case .text(var text, let context):
      // A hint or a container's name may be in another script than the label.
      let language = isLanguageDeclared ? language : verbalizer.language(of: text.plain, otherwise: language)
      if !composer.mask.isEmpty {
        text = composer.mask.apply(to: text, label: context, language: language, verbalizer: verbalizer)
      }
      return (text.plain, verbalizer.words(for: text, label: context, language: language), text.isPrivate)
    }
  }

  private func template(for word: Word) -> (template: Template, language: String) {
    if let own = glossary[word, style] { return (own, language) }
    return (composer.glossaries[Self.fallbackLanguage][word, style] ?? Template(word.rawValue), Self.fallbackLanguage)
  }
}
