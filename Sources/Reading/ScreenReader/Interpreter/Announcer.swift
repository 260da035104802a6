import Phrasing
import Scheduler
import SpokenText
import UITree
import Voicing

/// Words what is said apart from the focus: announcements, tones, echoes and direct speech.
struct Announcer {
  /// Deleted text is said lower, as VoiceOver says it.
  private static let pitchOfDeletion = 0.5

  let options: ScreenReader.Options

  func speech(_ kind: SpeechKind, _ utterance: Utterance?, tone: Tone? = nil) -> Speech {
    Speech(kind, utterance, tone: tone, in: options.voice)
  }

  /// `composed` takes the place of the announcement's text, if the caller has worded that already.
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
  func echo(_ text: RichText, isDeleted: Bool, at cursor: Cursor) -> Speech {
    let count = text.characterCount
    guard !cursor.typingSecrecy.contains(.secure), count > 0 else {
      return speech(.echo, nil, tone: isDeleted ? .delete : .click)
    }
    let field = cursor.node ?? Node()
    let echoed = text.defaulting(pitch: isDeleted ? Self.pitchOfDeletion : nil)
    if count == 1 {
      return speech(.echo, options.composer.utterance(key: echoed, at: field, on: cursor.screen.platform))
    }
    return speech(.echo, options.composer.utterance(echoed, language: field.language))
  }

  /// Direct speech gets the listener's words and lexicon, and its own client's delivery.
  func instruction(for request: DirectRequest) -> Instruction {
    switch request {
    case .speak(let direct):
      .sayDirectly(Speech(direct, as: utterance(of: direct), in: direct.delivery.voice(among: options)))
    case .stop(let clients): .stopDirect(clients, dropsWaiting: false)
    case .cancel(let clients): .stopDirect(clients, dropsWaiting: true)
    case .pause(let clients): .holdDirect(clients)
    case .resume(let clients): .releaseDirect(clients)
    }
  }

  private func utterance(of direct: DirectSpeech) -> Utterance? {
    guard !direct.isBlank else { return nil }
    var composer = options.composer
    if let language = direct.delivery.language { composer.verbalizer.defaultLanguage = language }
    if let punctuation = direct.delivery.punctuation { composer.verbalizer.punctuation = punctuation }
    return composer.utterance(direct.words, markingCapitals: direct.delivery.capitalMark)
  }
}
