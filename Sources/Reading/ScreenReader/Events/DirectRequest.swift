import Scheduler
import SpokenText
import Voicing

/// What a program asks for when it chooses the words itself, as a client of SSIP does. No screen comes into it.
package enum DirectRequest: Sendable {
  case speak(DirectSpeech)
  /// Ends what is being said, and the queue goes on.
  case stop(Clients)
  /// Ends what waits too.
  case cancel(Clients)
  case pause(Clients)
  case resume(Clients)

  /// The nearest thing that a script can hold.
  package var nearestEvent: Event? {
    switch self {
    case .speak(let speech): speech.nearestAnnouncement.map(Event.announcement)
    case .stop, .cancel: .stop(key: nil)
    case .pause, .resume: nil
    }
  }
}

package struct DirectSpeech: Sendable {
  /// Comes before the words.
  let tone: Tone?
  let words: MarkedText
  let details: DirectDetails
  let delivery: Delivery

  package init(tone: Tone? = nil, words: MarkedText, details: DirectDetails, delivery: Delivery = Delivery()) {
    self.tone = tone
    self.words = words
    self.details = details
    self.delivery = delivery
  }

  /// White space that is to be spelt does not count as blank.
  var isBlank: Bool { words.spans.allSatisfy { $0.sayAs != .characters && $0.text.allSatisfy(\.isWhitespace) } }

  fileprivate var nearestAnnouncement: Event.Announcement? {
    guard words.spans.contains(where: { !$0.text.allSatisfy(\.isWhitespace) }) else { return nil }
    let urgency = details.urgency
    return Event.Announcement(
      text: words.text, priority: urgency.priority, queues: urgency == .message, language: delivery.language)
  }
}
