import Phrasing
import Scheduler
import SpokenText
import UITree

/// What is said of text that is on no screen.
extension Interpreter {
  /// Deleted text is said lower, as VoiceOver says it.
  private static let pitchOfDeletion = 0.5

  /// `composed` is for text that has been made an utterance already.
  func announce(_ announcement: Event.Announcement, saying composed: Utterance? = nil, as reason: Reason)
    -> [Instruction]
  {
    guard let utterance = composed ?? utterance(of: announcement) else { return [] }
    let details = AnnouncementDetails(of: announcement.text, key: announcement.key, lifetime: announcement.expires)
    var speech = speech(.announcement, utterance)
    speech.scheduledAs = .announcement(announcement.priority)
    speech.announcement = details
    return [.say([speech], .announcement(announcement.priority, queues: announcement.queues), reason)]
  }

  private func utterance(of announcement: Event.Announcement) -> Utterance? {
    let (text, language) = (announcement.text, announcement.language)
    guard let source = announcement.source else { return options.composer.utterance(text, language: language) }
    return options.composer.utterance(text, from: source, language: language)
  }

  func play(_ tone: Tone) -> [Instruction] {
    var speech = speech(.focus, nil, tone: tone)
    speech.scheduledAs = .tone
    return [.say([speech], .tone, .superseded)]
  }

  /// One character is spelt, and more are read. A key that may be part of a password only clicks.
  func echo(_ text: RichText, isDeleted: Bool) -> Speech {
    let count = text.characterCount
    guard !cursor.typingSecrecy.contains(.secure), count > 0 else {
      return speech(.echo, nil, tone: isDeleted ? .delete : .click)
    }
    let field = cursor.node ?? Node()
    let pitch = isDeleted ? Self.pitchOfDeletion : nil
    if count == 1 { return speech(.echo, options.composer.utterance(spelling: text, of: field, pitch: pitch)) }
    return speech(.echo, options.composer.utterance(text.defaulting(pitch: pitch), language: field.language))
  }
}
