import Scheduler
import Support
import Voicing

/// The interpreter's answer to a request: all that is to be said and done, with nothing left to look up.
package enum Response: Sendable {
  case refused(String)
  /// `status` is for a request that asks for it.
  case accepted([Instruction], warnings: [Diagnostic], status: Status.OfInterpreter?)
}

/// Something for the speech queue to do.
package enum Instruction: Sendable {
  /// The reason is given for whatever the speech displaces.
  case say([Speech], Arrival, Reason)
  /// The last title or announcement, in this voice.
  case repeatMessage(Voice)
  case forgetMessage
  case changeOutput(OutputSettings)
  case changePolicy(Policy)
  case pause
  case resume
  case subscribe
  case sayDirectly(Speech)
  case stopDirect(Clients, dropsWaiting: Bool)
  case holdDirect(Clients)
  case releaseDirect(Clients)
  case act(Action)
  /// The request is not done before those that are open now.
  case awaitEarlierSpeech

  var isAudible: Bool {
    switch self {
    case .say(let speech, _, _): speech.contains { $0.playback.utterance != nil || $0.playback.tone != nil }
    case .repeatMessage: true
    default: false
    }
  }
}
