import Documents
import LibC
import POSIX
import ScreenReader
import Support

/// One client of the daemon: its lines coming in, in order, and its replies going out.
final class Connection {
  private enum State: Equatable {
    case reading
    /// Whole lines are waiting for their turn.
    case backlogged
    /// A line of this many bytes is being read or interpreted on another thread.
    case busy(size: Int)
    /// The client will send no more, but may still want its replies.
    case inputEnded
    /// The client is only being told why it is dropped.
    case dismissed
  }

  private static let mostUnreadBytes = Int.megabytes(32)
  /// While this many bytes of replies have yet to be encoded, the client's lines wait. It is not dropped for that.
  private static let longestBacklog = Int.megabytes(1)

  let id: ClientID
  private unowned let server: Server
  private let socket: Descriptor
  private var watch: Watch?
  private var input: LineBuffer
  private let replies: ReplyStream
  private let conversation: any Conversation
  private var lineNumber = 0
  private var state = State.reading
  private var hasHungUp = false

  init(id: ClientID, socket: Descriptor, speaking socketProtocol: SocketProtocol, server: Server) {
    self.id = id
    self.socket = socket
    self.server = server
    input = LineBuffer(longestLine: socketProtocol.conversation.longestLine)
    replies = ReplyStream(offload: server.offload)
    conversation = socketProtocol.conversation.init(client: id, replies: replies, server: server)
    replies.onProgress = { [weak server] in server?.flushSoon(id) }
    watch = Watch(socket, on: server.loop) { [weak self] in self?.handle($0) }
  }

  var hasUnsentReplies: Bool { !replies.isEmpty }

  /// About how many bytes the connection holds.
  var size: Int {
    guard case .busy(let size) = state else { return input.partialSize + unanswered }
    return size + unanswered
  }

  /// How many of those `shed` would free.
  var sheddableSize: Int { state == .dismissed ? 0 : max(input.partialSize, unanswered) }

  private var unanswered: Int { replies.size + conversation.size }

  func deliver(_ reply: Reply, to recipient: Recipient) {
    conversation.deliver(reply, to: recipient)
    server.flushSoon(id)
  }

  func deliver(_ milestone: Milestone, of request: RequestID) {
    conversation.deliver(milestone, of: request)
    server.flushSoon(id)
  }

  /// Takes the next line, and more while the turn lasts.
  func work() {
    guard state == .reading || state == .backlogged, !server.isShuttingDown else { return }
    state = .backlogged
    server.flushSoon(id)
    // `flush` asks for another turn once the replies have caught up.
    guard replies.backlog <= Self.longestBacklog else { return }
    repeat {
      if !conversation.hasEnded, let line = input.next() {
        take(line)
      } else if input.isAtEnd || conversation.hasEnded {
        state = .inputEnded
        server.endOfInput(from: id)
      } else {
        state = .reading
      }
    } while state == .backlogged && !server.loop.isTurnOver
  }

  /// Sends what it can, and says whether the connection is still of use.
  func flush() -> Bool {
    if let next = conversation.releaseWhatIsDue() { server.flush(id, at: next) }
    replies.flush(to: socket.number)
    if replies.unread > Self.mostUnreadBytes, state != .dismissed {
      dismiss("more than \(Self.mostUnreadBytes.megabytesText) of replies were left unread")
    }
    if state == .backlogged, replies.backlog <= Self.longestBacklog { server.workSoon(id) }

    watch?.interest = replies.wantsToSend ? inputInterest.union(.writable) : inputInterest

    let mayHaveMoreLines = state != .inputEnded && state != .dismissed
    let awaitsReplies = state == .inputEnded && conversation.hasRepliesToCome
    let isOwedReplies = hasUnsentReplies || awaitsReplies
    let canTakeReplies = !hasHungUp && !replies.isBroken
    return mayHaveMoreLines || (isOwedReplies && canTakeReplies)
  }

  /// Gives up its unfinished line or its unread replies, whichever is larger, since all clients together hold too much.
  func shed(because cause: String) {
    guard input.partialSize >= unanswered else { return dismiss(cause) }
    input.refusePartialLine(because: Diagnostic(cause, remedy: "send this line again later"))
    if state == .reading { state = .backlogged }
    server.flushSoon(id)
  }

  private var inputInterest: Watch.Readiness {
    guard !server.isShuttingDown else { return [] }
    return switch state {
    case .reading: .readable
    // A hang-up would be reported at every turn while its lines wait. The read that follows them will find it.
    case .backlogged, .busy: []
    case .inputEnded, .dismissed: .closed
    }
  }

  private func handle(_ readiness: Watch.Readiness) {
    hasHungUp = hasHungUp || !readiness.isDisjoint(with: .closed)
    server.flushSoon(id)
    guard state == .reading, readiness != .writable, !server.isShuttingDown else { return }
    input.fill(from: socket.number)
    work()
  }

  private func take(_ line: Result<LineBuffer.Line, Diagnostic>) {
    lineNumber += 1
    state = .busy(size: (try? line.get().size) ?? 0)
    conversation.take(line, number: lineNumber) { [weak self, server, id] in
      // A pause of a client that was dropped meanwhile would never end.
      guard let self, case .busy = state else { return server.endOfInput(from: id) }
      state = .backlogged
      server.flushSoon(id)
    }
  }

  private func dismiss(_ cause: String) {
    server.log("dropping client \(id): \(cause)")
    replies.close(
      with: type(of: conversation).dismissal(because: "\(cause); read replies as they come", atLine: lineNumber))
    state = .dismissed
    input = LineBuffer()
    // The client may be stuck in a write, and would never get to read why.
    shutdown(socket.number, Int32(SHUT_RD))
    server.flushSoon(id)
    server.loop.afterTurn { [server, id] in server.endOfInput(from: id) }
  }
}
