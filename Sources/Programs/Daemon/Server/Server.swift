import Documents
import LibC
import LiveReader
import POSIX
import SSIP
import ScreenReader
import Support
import Wire

/// Takes events from many clients to one reader, and its replies back.
package final class Server {
  private static let mostClients = 1000
  /// Kept from clients, so that the engine and the sound card can always be opened.
  private static let reservedDescriptors = 32
  /// The limit on lines and replies, for all clients together.
  private static let mostHeldBytes = Int.megabytes(256)
  /// A client that holds no more than this is never the one to give way.
  private static let modestBytes = 2 * LineBuffer.chunkSize
  /// Another client's `stop` can wait for two of these, and for their replies to be written.
  private static let turnOfBacklog: Duration = .microseconds(400)
  /// How long clients have at the end to read their last replies.
  private static let shutdownTimeout: Duration = .seconds(1)

  /// Is told of each utterance that starts, unless it is from SSIP, where it can be a key of a password.
  package var onSpeech: (UtteranceReport) -> Void = { _ in }
  /// Takes each client's request to the reader, and calls back once it has had its first reply.
  package var submit: (Submission, RequestID, _ completion: @escaping () -> Void) -> Void

  package let ssip: SSIPService
  let loop: EventLoop
  let log: (String) -> Void
  private(set) var isShuttingDown = false
  private let reader: LiveReader
  let requests: RequestReader
  private var acceptors: [Acceptor] = []
  private var connections: [ClientID: Connection] = [:]
  private var lastClient = 0
  private var unflushed: Set<ClientID> = []
  /// Clients whose lines wait, each once, in the order of their turns.
  private var backlogged: [ClientID] = []
  /// What each client held when it was last flushed, and the sum of that.
  private var held: (byClient: [ClientID: Int], total: Int) = ([:], 0)
  private let backlogAlarm: Alarm
  /// Clients with replies held back, which are due no sooner than `flushAlarm`.
  private var awaitingFlush: Set<ClientID> = []
  private let flushAlarm: Alarm
  private var lastStarted = 0

  package init(
    listeners: [SocketProtocol: ListeningSocket], reader: LiveReader, codec: JSONLinesCodec, voices: VoiceList,
    on loop: EventLoop, log: @escaping (String) -> Void
  ) {
    self.reader = reader
    self.loop = loop
    self.log = log
    submit = reader.submit
    requests = RequestReader(codec: codec, offload: reader.offload)
    backlogAlarm = Alarm(on: loop)
    flushAlarm = Alarm(on: loop)
    ssip = SSIPService(voices: voices)

    acceptors = listeners.map { socketProtocol, listener in
      Acceptor(listener, on: loop) { [weak self] in self?.admit($0, speaking: socketProtocol) }
    }
    flushAlarm.action = { [weak self] in
      while let client = self?.awaitingFlush.popFirst() { self?.flushSoon(client) }
    }
    backlogAlarm.action = { [weak self] in self?.workOffBacklog() }
    reader.onReply = { [weak self] in self?.deliver($0, to: $1) }
    reader.onMilestone = { [weak self] in self?.connections[$1.client]?.deliver($0, of: $1) }
  }

  package var codec: JSONLinesCodec {
    get { requests.codec }
    set { requests.codec = newValue }
  }

  var offload: Offload { reader.offload }

  /// Ends every utterance with a report, gives clients a moment to take it, and removes the sockets.
  package func shutDown() {
    (acceptors, backlogged, isShuttingDown) = ([], [], true)
    reader.shutDown()
    for client in connections.keys { flushSoon(client) }
    let end = Alarm(on: loop)
    end.deadline = loop.now + Self.shutdownTimeout
    var isAllSent: Bool { awaitingFlush.isEmpty && !connections.values.contains(where: \.hasUnsentReplies) }
    loop.run { end.deadline == nil || isAllSent }
    connections = [:]
  }

  func endOfInput(from client: ClientID) { reader.endOfInput(from: client) }

  func isSubscribed(_ client: ClientID) -> Bool { reader.queue.isSubscribed(client) }

  /// Replies wait until the engine has been set going. That is itself left for after the turn, so they go after that.
  func flushSoon(_ client: ClientID) {
    if unflushed.isEmpty { loop.afterTurn { [weak self] in self?.loop.afterTurn { self?.flush() } } }
    unflushed.insert(client)
  }

  func flush(_ client: ClientID, at time: Duration) {
    awaitingFlush.insert(client)
    flushAlarm.deadline = min(time, flushAlarm.deadline ?? time)
  }

  func workSoon(_ client: ClientID) {
    guard !isShuttingDown else { return }
    if !backlogged.contains(client) { backlogged.append(client) }
    backlogAlarm.deadline = .zero
  }

  private func workOffBacklog() {
    loop.endTurn(within: Self.turnOfBacklog)
    while !backlogged.isEmpty {
      connections[backlogged.removeFirst()]?.work()
      if loop.isTurnOver { break }
    }
    if !backlogged.isEmpty { backlogAlarm.deadline = .zero }
  }

  private func deliver(_ reply: Reply, to recipient: Recipient) {
    if case .utterance(let report) = reply, report.stage == .started, report.utterance != lastStarted {
      lastStarted = report.utterance
      if !report.isDirect { onSpeech(report) }
    }
    connections[recipient.client]?.deliver(reply, to: recipient)
  }

  private func flush() {
    while let client = unflushed.popFirst() {
      if connections[client]?.flush() == false {
        connections[client] = nil
        reader.unsubscribe(client)
      }
      let size = connections[client]?.size
      held.total += (size ?? 0) - (held.byClient[client] ?? 0)
      held.byClient[client] = size
    }
    if held.total > Self.mostHeldBytes { shedLargest() }
  }

  private func shedLargest() {
    guard let largest = connections.values.max(by: { $0.sheddableSize < $1.sheddableSize }),
      largest.sheddableSize > Self.modestBytes
    else { return }
    largest.shed(
      because: "all clients together have more than \(Self.mostHeldBytes.megabytesText) of lines and replies waiting")
  }

  private func admit(_ socket: Descriptor, speaking socketProtocol: SocketProtocol) {
    let limit = max(1, min(Self.mostClients, Int(getdtablesize()) - Self.reservedDescriptors))
    guard connections.count < limit else {
      let cause = "the daemon already has \(limit) clients; close some, and connect again"
      var outbox = Outbox()
      outbox.add(lines: socketProtocol.conversation.dismissal(because: cause, atLine: 0))
      return outbox.flush(to: socket.number)
    }
    lastClient += 1
    connections[lastClient] = Connection(id: lastClient, socket: socket, speaking: socketProtocol, server: self)
  }
}
