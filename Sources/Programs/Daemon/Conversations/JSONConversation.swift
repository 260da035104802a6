import ScreenReader
import Support
import Wire

/// A client of utter's own protocol.
final class JSONConversation: Conversation {
  static let longestLine = Limits.bytes

  let hasEnded = false
  let size = 0
  private let client: ClientID
  private let replies: ReplyStream
  private unowned let server: Server
  private let connectedAt: Duration
  private var openRequests = OpenRequests()

  init(client: ClientID, replies: ReplyStream, server: Server) {
    self.client = client
    self.replies = replies
    self.server = server
    connectedAt = server.loop.now
  }

  static func dismissal(because cause: String, atLine line: Int) -> [UInt8] {
    JSONLinesCodec.encode([ReplyLine(.error(cause), to: ReplyAddress(line: line))])
  }

  var hasRepliesToCome: Bool { !openRequests.isEmpty || server.isSubscribed(client) }

  func take(_ line: Line, number: Int, then completion: @escaping () -> Void) {
    server.requests.read(line, number: number) { [weak self, server, client] decoded in
      guard let decoded else { return completion() }
      self?.openRequests.add(decoded.address, as: number)
      server.submit(decoded.submission, RequestID(client: client, number: number), completion)
    }
  }

  func deliver(_ reply: Reply, to recipient: Recipient) {
    var address: ReplyAddress?
    if case .request(let request) = recipient { address = openRequests.address(for: reply, to: request.number) }
    replies.add(ReplyLine(reply, to: address, at: server.loop.now - connectedAt))
  }

  func deliver(_ milestone: Milestone, of request: RequestID) {}
  func releaseWhatIsDue() -> Duration? { nil }
}
