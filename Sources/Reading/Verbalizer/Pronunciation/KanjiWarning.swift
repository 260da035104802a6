import SpokenText
import Support
import Synchronization

/// Says once that the engine cannot read kanji, when it is first given some.
final class KanjiWarning: Sendable {
  private let warn: @Sendable (Diagnostic) -> Void
  private let isGiven = Atomic(false)

  init(to warn: @escaping @Sendable (Diagnostic) -> Void) { self.warn = warn }

  func note(_ text: Substring.UnicodeScalarView, in language: String) {
    guard language.hasPrefix(WritingSystem.kana.usualLanguage), !isGiven.load(ordering: .relaxed),
      text.contains(where: { WritingSystem(of: $0) == .han }), !isGiven.exchange(true, ordering: .relaxed)
    else { return }
    warn(
      Diagnostic(
        "eSpeak NG cannot read kanji, and says \"Chinese letter\" for each",
        remedy: "write the text in kana, or give its readings in the lexicon"))
  }
}
