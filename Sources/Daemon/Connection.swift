import Documents
import Glibc
import POSIX
import ScreenReader
import TreeFormats

/// One client of the daemon: its lines coming in, in order, and its replies going out.
final class Connection {
  /// A longer line is parsed on another thread, so that it holds up nobody else's `stop`.
  private static let longLine = 16 << 10
  /// After this many, other clients and the sound card get their turn.
  private static let linesPerTurn = 64
  static let mostUnreadBytes = 32 << 20

  let id: ClientID
  private unowned let server: Server
  private let socket: Descriptor
  private let epoch: Duration
  private var watch: Watch?
  private var input = LineBuffer()
  /// Encoded only when they are flushed, by when the engine has been set going.
  private var replies: [Reply] = []
  private var outbox = Outbox()
  private var lineNumber = 0
  /// Lines that were accepted and are not yet done.
  private var openLines = 0
  private var state = State.reading
  private var hasHungUp = false

  private enum State {
    case reading
    /// Whole lines are waiting for their turn.
    case backlogged
    case parsing
    /// It will send no more, but may still want its replies.
    case listening
    /// It is only being told why it is dropped.
    case dismissed
  }

  init(id: ClientID, socket: Descriptor, server: Server) {
    self.id = id
    self.socket = socket
    self.server = server
    epoch = server.loop.now
    watch = Watch(socket, on: server.loop) { [weak self] in self?.handle($0) }
  }

  func deliver(_ reply: Reply) {
    if case .accepted = reply.body { openLines += 1 }
    if case .done = reply.body { openLines -= 1 }
    guard state != .dismissed else { return }
    replies.append(reply)
    server.flushSoon(self)
  }

  /// Takes the next few lines.
  func work() {
    guard state == .reading || state == .backlogged else { return }
    state = .backlogged
    server.flushSoon(self)
    for _ in 0..<Self.linesPerTurn where state == .backlogged {
      if let line = input.next() {
        take(line)
      } else if input.isAtEnd {
        state = .listening
        server.endOfInput(from: id)
      } else {
        state = .reading
      }
    }
    if state == .backlogged { server.workSoon(self) }
  }

  /// Sends what it can, and says whether the connection is still of use.
  func flush() -> Bool {
    for reply in replies { outbox.add(reply.json(since: epoch)) }
    replies = []
    outbox.flush(to: socket.number)
    if outbox.count > Self.mostUnreadBytes { dismiss() }
    let takesInput = state != .listening && state != .dismissed
    // While its lines wait, a hang-up would be reported at every turn. The read that follows will find it.
    let interest: Watch.Readiness = state == .reading ? .readable : takesInput ? [] : .closed
    watch?.interest = outbox.isEmpty ? interest : interest.union(.writable)
    let expectsMore = state == .listening && (openLines > 0 || server.isSubscribed(id))
    return takesInput || (!hasHungUp && !outbox.isBroken && (expectsMore || !outbox.isEmpty))
  }

  var hasUnsentReplies: Bool { !outbox.isEmpty }

  private func handle(_ readiness: Watch.Readiness) {
    hasHungUp = hasHungUp || !readiness.isDisjoint(with: .closed)
    server.flushSoon(self)
    guard state == .reading, readiness != .writable else { return }
    input.fill(from: socket.number)
    work()
  }

  private func take(_ line: LineBuffer.Line) {
    lineNumber += 1
    guard case .bytes(var bytes) = line else {
      return server.submit(Request(refusing: .tooLarge("the line"), line: lineNumber), from: id, isLarge: false)
    }
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    guard bytes.contains(where: { $0 > 32 }) else { return }
    let parse = { @Sendable [bytes, lineNumber, options = server.dumpOptions] in
      Request(bytes: bytes, line: lineNumber, options: options)
    }
    guard bytes.count > Self.longLine else { return server.submit(parse(), from: id, isLarge: false) }

    state = .parsing
    server.parser.run(parse) { [weak self] request in
      guard let self, state == .parsing else { return }
      state = .backlogged
      server.submit(request, from: id, isLarge: true)
      work()
    }
  }

  private func dismiss() {
    let cause = "more than \(Self.mostUnreadBytes >> 20) MB of replies were left unread"
    server.log("dropping client \(id): \(cause)")
    outbox.abandon()
    outbox.add(["type": "error", "line": .integer(lineNumber), "message": .string("\(cause); read them as they come")])
    state = .dismissed
    // It may be stuck in a write, and would never get to read why.
    shutdown(socket.number, Int32(SHUT_RD))
    server.loop.afterTurn { [server, id] in server.endOfInput(from: id) }
  }
}
