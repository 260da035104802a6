import Documents
import ScreenReader
import Support

/// What a client's lines mean, and what it is told: all of a connection that depends on its protocol.
protocol Conversation: AnyObject {
  typealias Line = Result<LineBuffer.Line, Diagnostic>

  /// In bytes.
  static var longestLine: Int { get }

  /// The last message for a client that is turned away or dropped.
  static func dismissal(because cause: String, atLine line: Int) -> [UInt8]

  init(client: ClientID, replies: ReplyStream, server: Server)

  /// Whether a client that sends no more is still to be told something.
  var hasRepliesToCome: Bool { get }
  /// Whether the client has said that it is done.
  var hasEnded: Bool { get }
  /// About how many bytes the conversation holds.
  var size: Int { get }

  /// The next line waits for `completion`.
  func take(_ line: Line, number: Int, then completion: @escaping () -> Void)
  func deliver(_ reply: Reply, to recipient: Recipient)
  func deliver(_ milestone: Milestone, of request: RequestID)
  /// Adds to the replies whatever it has held back until now, and gives the time of the next.
  func releaseWhatIsDue() -> Duration?
}

/// The protocols that the daemon serves, each on a socket of its own.
package enum SocketProtocol {
  case jsonLines, ssip

  var conversation: any Conversation.Type {
    switch self {
    case .jsonLines: JSONConversation.self
    case .ssip: SSIPConversation.self
    }
  }
}
