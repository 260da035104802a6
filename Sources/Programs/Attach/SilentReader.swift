import Replay
import ScreenReader

/// A screen reader with no engine and no card, whose clock moves only at a `wait`.
package final class SilentReader: RequestTaker {
  package var onReply: (Reply, Recipient) -> Void = { _, _ in }
  package var onAction: (Action) -> Void = { _ in }
  /// Is given each event that takes effect, as it may be stored, and each `wait`.
  package var onEvent: ((Event) -> Void)?
  /// The time of the last reply.
  package private(set) var now: Duration = .zero

  private var reader: VirtualReader

  package init(options: ScreenReader.Options) { reader = VirtualReader(options) }

  package var options: ScreenReader.Options { reader.interpreter.options }

  package func submit(_ submission: Submission, as id: RequestID, then completion: @escaping () -> Void) {
    if let onEvent, let event = submission.request.validEvent {
      (event.isWait ? event : reader.interpreter.storable(event)).map(onEvent)
    }
    reader.handle(submission.request, as: id)
    passOn()
    completion()
  }

  package func endOfInput(from client: ClientID) {
    let wasPaused = reader.isPaused
    reader.endOfInput(from: client)
    if wasPaused, !reader.isPaused { onEvent?(.resume) }
    passOn()
  }

  package func shutDown() {
    reader.shutDown()
    passOn()
  }

  private func passOn() {
    reader.forgetSounds()
    for action in reader.takeActions() { onAction(action) }
    for (reply, recipient, time) in reader.takeReplies() {
      now = time
      onReply(reply, recipient)
    }
  }
}
