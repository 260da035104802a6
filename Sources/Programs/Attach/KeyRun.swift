import Listening
import Navigation
import POSIX
import ScreenReader
import Support
import Voicing

/// Presses keys one after another in a silent screen reader, and keeps all that is said to each.
package final class KeyRun {
  package enum Source {
    case screen(Screen)
    case page(Attachment.Plan)
  }

  package struct Answer {
    package let key: Keystroke
    package fileprivate(set) var speech: [UtteranceReport] = []
    package fileprivate(set) var tones: [Tone] = []
    /// Why the key was refused, or why its answer may not have been heard.
    package fileprivate(set) var error: String?
  }

  private static let client: ClientID = 0

  /// One for each key.
  package private(set) var answers: [Answer] = []
  package private(set) var warnings: [Diagnostic] = []

  private let loop: EventLoop
  private let reader: SilentReader
  private var bridge: Bridge?
  private var requestCount = 0
  private var fault: (any Error)?

  /// The options must be those of an attached reader if the source is a page.
  package init(_ keys: [Keystroke], on source: Source, options: ScreenReader.Options) throws {
    (loop, reader) = (try EventLoop(), SilentReader(options: options))
    reader.onReply = { [unowned self] in take($0, for: $1) }
    defer { bridge?.close() }
    try send(.subscribe)
    switch source {
    case .screen(let screen): try send(.screenChanged(screen, title: nil, target: nil))
    case .page(let plan): try connect(by: plan)
    }
    try send(.wait)
    for key in keys {
      answers.append(Answer(key: key))
      try send(.key(key, isLive: false))
      try send(.wait)
    }
  }

  private func connect(by plan: Attachment.Plan) throws {
    let bridge = try Bridge(plan, to: reader, on: loop)
    self.bridge = bridge
    bridge.onFault = { [unowned self] in note($0) }
    bridge.onEnd = { [unowned self] in fault = $0 }
    try finish { done in
      bridge.connect { [unowned self] failure in
        fault = failure
        done()
      }
    }
  }

  /// A key that met a hung app must not pass for one to which nothing is said.
  private func note(_ fault: Diagnostic) {
    warnings.note(fault)
    if fault.isOmission, let last = answers.indices.last { answers[last].error = answers[last].error ?? fault.cause }
  }

  private func send(_ event: Event) throws {
    requestCount += 1
    let (submission, id) = (Submission(Request(event)), RequestID(client: Self.client, number: requestCount))
    try finish { done in (bridge?.submit ?? reader.submit)(submission, id, done) }
  }

  /// Runs the loop until the work says that it is done.
  private func finish(_ work: (@escaping () -> Void) -> Void) throws {
    var isDone = false
    work { isDone = true }
    loop.run { isDone || fault != nil }
    if let fault { throw fault }
  }

  /// What is said on arrival belongs to no key.
  private func take(_ reply: Reply, for recipient: Recipient) {
    guard recipient.client == Self.client else { return }
    if case .accepted(let own, _) = reply { own.forEach(note) }
    guard let last = answers.indices.last else { return }
    switch reply {
    case .utterance(let report) where report.stage == .started: answers[last].speech.append(report)
    case .tone(let tone): answers[last].tones.append(tone)
    case .error(let message): answers[last].error = message
    default: break
    }
  }
}
