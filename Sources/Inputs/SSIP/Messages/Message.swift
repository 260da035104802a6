import Scheduler
import ScreenReader
import SpokenText
import Support
import Voicing

/// Something that a client wants said, as it was sent. To read a long one takes time.
package struct Message: Sendable {
  package typealias ParseResult = Result<ParsedMessage, Answer>

  enum Content {
    case text([UInt8])
    case character(String)
    case key(String)
    case soundIcon(String)
  }

  let id: Int
  let content: Content
  let settings: ClientSettings
  let details: DirectDetails

  /// In bytes.
  package var size: Int { if case .text(let bytes) = content { bytes.count } else { 0 } }

  package func read() -> ParseResult {
    switch content {
    case .text(let bytes):
      guard let text = String(validating: bytes, as: UTF8.self) else { return .failure(.invalidEncoding) }
      let plain = RichText.Span(text, sayAs: settings.spells ? .characters : nil)
      guard settings.readsSSML else { return saying(MarkedText([plain])) }
      let document = SSMLReader(bytes, spelling: settings.spells)
      return saying(document.words, markNames: document.markNames)
    case .character(let name): return saying(MarkedText(character: name))
    case .key(let name): return saying(MarkedText(key: name))
    case .soundIcon(let name):
      if let tone = Tone(icon: name) { return saying(MarkedText(), after: tone) }
      return saying(MarkedText([RichText.Span(name.split(whereSeparator: "_-".contains).joined(separator: " "))]))
    }
  }

  private func saying(_ words: MarkedText, after tone: Tone? = nil, markNames: [String] = []) -> ParseResult {
    guard words.size <= Limits.textBytes else { return .failure(.tooLong) }
    // A tone can only open a message, so other capitals get the engine's click.
    let marksCapitalByTone = settings.capitals == .icon && words.isLoneCapital
    var delivery = settings.delivery
    if settings.capitals != .none, !marksCapitalByTone {
      delivery.capitalMark = settings.capitals == .icon ? .click : .word
    }
    let speech = DirectSpeech(
      tone: marksCapitalByTone ? .click : tone, words: words, details: details, delivery: delivery)
    return .success(
      ParsedMessage(id: id, event: .direct(.speak(speech)), markNames: markNames, notifications: settings.notifications)
    )
  }
}

package struct ParsedMessage: Sendable {
  let id: Int
  package let event: Event
  let markNames: [String]
  let notifications: Set<NotificationKind>

  package var answer: Answer { Answer.queued.with([String(id)]) }
}

extension Tone {
  /// The protocol has no standard icons. These are from Debian's sound-icons, and the desktop's sound themes.
  private static let icons: [String: Tone] = [
    "bell": .warning, "beep": .warning, "dialog-warning": .warning, "dialog-error": .error, "complete": .success,
    "finish": .success, "message": .screen, "prompt": .screen, "start": .screen, "capital": .click,
  ]

  fileprivate init?(icon name: String) {
    guard let tone = Self.icons[name.lowercased()] ?? Tone(loosely: name) else { return nil }
    self = tone
  }
}
