import Phrasing
import Scheduler

/// What a request comes to: all that is to be said and done, with nothing left to look up.
package enum Response: Sendable {
  case refused(String)
  /// `status` is for a request that asks for it.
  case accepted([Instruction], warnings: [String], status: Status.Reading?)
}

/// Something for the speech queue to do.
package enum Instruction: Sendable {
  /// The reason is given for whatever the speech displaces.
  case say([Speech], Arrival, Reason)
  case pause
  case resume
  case subscribe
  case activate(Activation)
  /// The request is not done before those that are open now.
  case awaitEarlierSpeech
}

/// An utterance or a tone that has yet to be given its place in the queue.
package struct Speech: Sendable {
  /// A hint belongs to the speech before it.
  let kind: SpeechKind
  let utterance: Utterance?
  let tone: Tone?
  let voice: Voice
  var announcement: (priority: Priority, details: AnnouncementDetails)?
  /// Whether the next stop is due when this has been said.
  var readsOn = false
}
