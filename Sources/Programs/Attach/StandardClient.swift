import Documents
import LibC
import POSIX
import ScreenReader
import Support
import Wire

/// Standard input and output as the one client of an attached screen reader. It hears all that is said.
package final class StandardClient {
  private enum State {
    case reading
    /// The last speech is being waited for.
    case ending
    case ended
  }

  private static let id: ClientID = 0
  /// Lines count from 1, so these are free for what the client asks of its own accord.
  private static let ownRequests = (subscription: 0, lastWait: -1)

  package var onReply: (Reply, ReplyAddress?) -> Void = { _, _ in }
  /// Comes between a question's `accepted` and its `done`.
  package var onAnswer: (Examiner.Answer, ReplyAddress) -> Void = { _, _ in }
  /// Comes with the `error` of a question that could not be answered.
  package var onNoVerdict: () -> Void = {}

  private let reader: any RequestTaker
  private let bridge: Bridge
  private let inquiry: Inquiry
  private let input: InputLines
  private let loop: EventLoop
  private var state = State.reading
  private var openRequests = OpenRequests()
  /// Whether a line has been submitted and not yet had its first reply.
  package private(set) var isAwaitingReply: Bool = false

  package init(
    of reader: any RequestTaker, through bridge: Bridge, asking inquiry: Inquiry, codec: JSONLinesCodec,
    on loop: EventLoop
  )
    throws
  {
    (self.reader, self.bridge, self.inquiry, self.loop) = (reader, bridge, inquiry, loop)
    input = try InputLines(codec: codec, on: loop)
    reader.onReply = { [weak self] in self?.deliver($0, to: $1) }
    reader.submit(Submission(Request(.subscribe), isBrief: true), as: Self.request(Self.ownRequests.subscription)) {}
  }

  package var hasEnded: Bool { state == .ended }

  package func readLines() {
    input.next { [weak self] line in
      guard let self, state == .reading else { return }
      guard let (address, content) = line else { return end() }
      isAwaitingReply = true
      switch content {
      case .event(let submission):
        openRequests.add(address, as: address.line)
        bridge.submit(submission, as: Self.request(address.line)) { [weak self] in self?.readOn() }
      case .question(let question):
        inquiry.ask(question) { [weak self] in self?.deliver($0, to: address) }
      }
    }
  }

  /// Takes no more lines, and ends once all that the page has done has been heard.
  package func end() {
    guard state == .reading else { return }
    state = .ending
    reader.endOfInput(from: Self.id)
    bridge.submit(Submission(Request(.wait), isBrief: true), as: Self.request(Self.ownRequests.lastWait)) {}
  }

  private func readOn() {
    isAwaitingReply = false
    loop.afterTurn { [weak self] in self?.readLines() }
  }

  private func deliver(_ result: Result<Examiner.Answer, Diagnostic>, to address: ReplyAddress) {
    switch result {
    case .failure(let fault):
      onReply(.error(fault.replyMessage), address)
      onNoVerdict()
    case .success(let answer):
      onReply(.accepted(warnings: [], isPaused: false), address)
      onAnswer(answer, address)
      onReply(.done, address)
    }
    readOn()
  }

  private static func request(_ number: Int) -> RequestID { RequestID(client: id, number: number) }

  private func deliver(_ reply: Reply, to recipient: Recipient) {
    guard recipient.client == Self.id else { return }
    if case .utterance = reply { inquiry.noteSpeech() }
    guard case .request(let request) = recipient else { return onReply(reply, nil) }
    if let address = openRequests.address(for: reply, to: request.number) {
      onReply(reply, address)
    } else if request.number == Self.ownRequests.lastWait {
      if case .accepted(let warnings, _) = reply { warnings.forEach(bridge.onFault) }
      if reply.isFinal { state = .ended }
    }
  }
}
