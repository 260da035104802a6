import CShims
import Documents
import Glibc
import Narrator
import POSIX
import ScreenReader
import TreeFormats

/// Takes events from many clients to one narrator, and its replies back.
package final class Server {
  private static let mostClients = 1000
  /// Kept from clients, so that the engine and the sound card can always be opened.
  private static let reservedDescriptors = 32
  /// Freeing a screen with more stops than this takes long enough to be heard.
  private static let largeScreen = 500

  package var dumpOptions: DumpOptions
  package var recorder: Recorder?
  /// Is told of each utterance that starts.
  package var onSpeech: (Report) -> Void = { _ in }

  let loop: EventLoop
  let parser: Offload<Request>
  let log: (String) -> Void
  private let narrator: Narrator
  private var listener: Listener?
  private var watch: Watch?
  private var connections: [ClientID: Connection] = [:]
  private var lastClient = 0
  private var unflushed: Set<ClientID> = []
  private var backlogged: [ClientID] = []
  private let backlogAlarm: Alarm
  private let acceptAlarm: Alarm
  private var lastLogged = 0

  package init(
    listener: Listener, narrator: Narrator, dumpOptions: DumpOptions, on loop: EventLoop,
    log: @escaping (String) -> Void
  ) throws {
    self.listener = listener
    self.narrator = narrator
    self.dumpOptions = dumpOptions
    self.loop = loop
    self.log = log
    parser = try Offload(on: loop)
    backlogAlarm = Alarm(on: loop)
    acceptAlarm = Alarm(on: loop)

    listener.socket.stopBlocking()
    watch = Watch(listener.socket, on: loop) { [weak self] _ in self?.accept() }
    acceptAlarm.action = { [weak self] in self?.watch?.interest = .readable }
    backlogAlarm.action = { [weak self] in self?.workOffBacklog() }
    narrator.onReply = { [weak self] in self?.deliver($0, to: $1) }
  }

  /// Ends every utterance with a report, gives clients a moment to take it, and removes the socket.
  package func shutDown() {
    (watch, listener, backlogged) = (nil, nil, [])
    narrator.shutDown()
    for _ in 0..<50 {
      connections = connections.filter { $1.flush() && $1.hasUnsentReplies }
      if connections.isEmpty { break }
      usleep(10_000)
    }
    connections = [:]
    recorder?.finish()
  }

  func submit(_ request: Request, from client: ClientID, isLarge: Bool) {
    if case .success(let event) = request.event {
      recorder?.record(event, before: narrator.reader, at: loop.now)
      if isLarge { discardElsewhere(request) }
      if event.dump != nil, narrator.reader.interpreter.cursor.screen.stops.count > Self.largeScreen {
        discardElsewhere(narrator.reader.interpreter.cursor.screen)
      }
    }
    narrator.submit(request, from: client)
  }

  func endOfInput(from client: ClientID) {
    let wasPaused = narrator.reader.queue.isPaused
    narrator.endOfInput(from: client)
    if wasPaused, !narrator.reader.queue.isPaused { recorder?.record(.resume, before: narrator.reader, at: loop.now) }
  }

  func isSubscribed(_ client: ClientID) -> Bool { narrator.reader.queue.isSubscribed(client) }

  /// Replies wait for the end of the turn, by when the engine has been set going.
  func flushSoon(_ connection: Connection) {
    if unflushed.isEmpty { loop.afterTurn { [weak self] in self?.loop.afterTurn { self?.flush() } } }
    unflushed.insert(connection.id)
  }

  func workSoon(_ connection: Connection) {
    backlogged.append(connection.id)
    backlogAlarm.deadline = .zero
  }

  private func workOffBacklog() {
    let waiting = backlogged
    backlogged = []
    for client in waiting { connections[client]?.work() }
  }

  private func deliver(_ reply: Reply, to client: ClientID) {
    if case .utterance(let report) = reply.body, report.stage == .started, report.utterance != lastLogged {
      lastLogged = report.utterance
      onSpeech(report)
    }
    connections[client]?.deliver(reply)
  }

  private func flush() {
    while let client = unflushed.popFirst() {
      guard connections[client]?.flush() == false else { continue }
      connections[client] = nil
      narrator.unsubscribe(client)
    }
  }

  private func accept() {
    guard let listener else { return }
    do {
      let socket = try Descriptor(utter_accept(listener.socket.number))
      let limit = max(1, min(Self.mostClients, Int(getdtablesize()) - Self.reservedDescriptors))
      guard connections.count < limit else { return refuse(socket, limit: limit) }
      lastClient += 1
      connections[lastClient] = Connection(id: lastClient, socket: socket, server: self)
    } catch {
      // The connection stays in the kernel's queue, and would wake the loop without end.
      guard error.code != EAGAIN else { return }
      watch?.interest = []
      acceptAlarm.deadline = loop.now + .milliseconds(100)
    }
  }

  private func refuse(_ socket: Descriptor, limit: Int) {
    var outbox = Outbox()
    let message = "the daemon already has \(limit) clients; close some, and connect again"
    outbox.add(["type": "error", "line": .integer(0), "message": .string(message)])
    outbox.flush(to: socket.number)
  }
}
