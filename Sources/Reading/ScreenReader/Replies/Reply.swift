import Support
import Voicing

/// Something that a client is told. The large cases are boxed, since most replies are small and a replay keeps them all.
package enum Reply: Sendable {
  case error(String)
  /// `isPaused` is how things stand after the event.
  case accepted(warnings: [Diagnostic], isPaused: Bool)
  /// All the speech that the request caused has ended.
  case done
  indirect case utterance(UtteranceReport)
  case tone(Tone)
  case device(DeviceState)
  indirect case status(Status)

  /// Whether its request gets no reply after it.
  package var isFinal: Bool {
    switch self {
    case .error, .done: true
    case .accepted, .utterance, .tone, .device, .status: false
    }
  }

  /// The work of encoding the reply, as `Utterance.effort` counts it.
  package var effort: Int {
    let size = { (texts: [String?]) in texts.reduce(0) { $0 + ($1?.utf8.count ?? 0) } }
    return switch self {
    case .utterance(let report): report.effort
    case .status(let status): size([status.speaking, status.interpreter.focus?.id, status.interpreter.focus?.label])
    case .accepted(let warnings, _): size(warnings.map(\.replyMessage))
    case .error(let message): message.utf8.count
    case .done, .tone, .device: 0
    }
  }
}

package enum DeviceState: String, Keyword {
  case ready, unavailable
}

extension Diagnostic {
  /// A reply says which request it answers, so only a place inside the event's `source` needs saying.
  package var replyMessage: String { file == nil ? message : description }
}
