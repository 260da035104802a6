import LiveReader
import POSIX
import SSIP
import ScreenReader

/// What SSIP's clients share.
package final class SSIPService {
  package var codec: SSIPCodec
  fileprivate let lane = Offload.Lane("long messages")

  package init(voices: VoiceList) { codec = SSIPCodec(voices: voices) }
}

/// A client of Speech Dispatcher's protocol.
final class SSIPConversation: Conversation {
  static let longestLine = SSIPCodec.longestMessage
  private static let longestBriefMessage = Int.kilobytes(4)

  private(set) var hasEnded = false
  private let client: ClientID
  private let replies: ReplyStream
  private unowned let server: Server
  private let service: SSIPService
  private var notifier: Notifier

  init(client: ClientID, replies: ReplyStream, server: Server) {
    self.client = client
    self.replies = replies
    self.server = server
    service = server.ssip
    notifier = Notifier(client: client)
    service.codec.add(client)
  }

  deinit { service.codec.remove(client) }

  static func dismissal(because cause: String, atLine line: Int) -> [UInt8] { Answer.dismissal(because: cause).bytes }

  var hasRepliesToCome: Bool { !hasEnded && notifier.hasMoreToTell }
  var size: Int { service.codec.size(of: client) + notifier.size }

  func take(_ line: Line, number: Int, then completion: @escaping () -> Void) {
    let request = RequestID(client: client, number: number)
    switch service.codec.take(try? line.get().bytes, from: client) {
    case nil:
      completion()
    case .answer(let answer):
      replies.add(encoded: answer.bytes)
      completion()
    case .hangUp(let answer):
      replies.add(encoded: answer.bytes)
      hasEnded = true
      completion()
    case .control(let event, let answer):
      replies.add(encoded: answer.bytes)
      server.submit(Submission(Request(event), isBrief: true), request, completion)
    case .say(let message):
      say(message, as: request, then: completion)
    }
  }

  func deliver(_ reply: Reply, to recipient: Recipient) {}
  func deliver(_ milestone: Milestone, of request: RequestID) { notifier.note(milestone, of: request.number) }

  func releaseWhatIsDue() -> Duration? {
    replies.add(encoded: notifier.takeWhatIsDue(at: server.loop.now))
    return notifier.deadline
  }

  private func say(_ message: Message, as request: RequestID, then completion: @escaping () -> Void) {
    let isBrief = message.size <= Self.longestBriefMessage
    let submit = { [self] (result: Message.ParseResult) in
      switch result {
      case .failure(let refusal):
        replies.add(encoded: refusal.bytes)
        completion()
      case .success(let read):
        replies.add(encoded: read.answer.bytes)
        notifier.follow(read, as: request.number, at: server.loop.now)
        server.submit(Submission(Request(read.event), size: message.size, isBrief: isBrief), request, completion)
      }
    }
    if isBrief {
      submit(message.read())
    } else {
      server.offload.run(in: service.lane, size: message.size, { message.read() }, then: submit)
    }
  }
}
