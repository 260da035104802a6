import Documents
import Phrasing
import Scheduler

/// What a request comes to: all that is to be said and done, with nothing left to look up.
package struct Response: Sendable {
  let line: Int
  let tag: JSON?
  /// Why the request is refused, if it is.
  var error: String?
  var warnings: [String] = []
  var instructions: [Instruction] = []
  /// The interpreter's part of the answer to `status`.
  var status: JSON?
}

/// Something for the speech queue to do.
package enum Instruction: Sendable {
  /// The reason is given for whatever the speech displaces.
  case say([Speech], Arrival, Reason)
  case pause
  case resume
  case subscribe
}

/// An utterance or a tone that has yet to be given its place in the queue.
package struct Speech: Sendable {
  /// A hint belongs to the speech before it.
  let kind: Report.Kind
  let utterance: Utterance?
  let tone: Tone?
  let voice: Voice
  /// Whether the next stop is due when this has been said.
  var readsOn = false

  // For an announcement. `Item` explains them.
  var priority = Priority.default
  var key: Fingerprint?
  var text: Fingerprint?
  var length = 0
  var expires: Duration?
}
