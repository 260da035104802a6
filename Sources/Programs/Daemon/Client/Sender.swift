import Documents
import LibC
import POSIX
import ScreenReader
import Support
import TreeFormats
import Wire

/// The daemon's client: sends a script's events at their times, and passes on the replies.
package final class Sender {
  private enum Input {
    /// More events may come.
    case streaming(TextStream, Watch)
    case complete
    /// All has been sent, and the daemon knows that.
    case closed
  }

  /// No more is made ready while this much waits to be written.
  private static let mostWaitingBytes = Int.megabytes(1)
  /// A stream is left unread while this many of its events wait.
  private static let mostUnsentEvents = 1000

  /// Each reply as the daemon wrote it, but with the script's own line number.
  package var onReply: (ReceivedReply) -> Void = { _ in }
  package var onWarning: (Diagnostic) -> Void = { _ in }

  private let loop: EventLoop
  private let socket: Descriptor
  private let alarm: Alarm
  private var socketWatch: Watch?
  private var input = Input.complete
  private var schedule: SendSchedule
  private var androidLog = AndroidEventLog()
  private var outbox = Outbox()
  private var replies = LineBuffer()

  package init(to address: SocketPath, isPaced: Bool) throws {
    guard let socket = try address.connect() else {
      throw Unavailable("no daemon is listening on \(address.path)", remedy: "start one with: utter serve")
    }
    self.socket = socket
    schedule = SendSchedule(isPaced: isPaced)
    loop = try EventLoop()
    alarm = Alarm(on: loop)
    socket.stopBlocking()
    alarm.action = { [weak self] in self?.proceed() }
    socketWatch = Watch(socket, on: loop) { [weak self] _ in self?.receive() }
  }

  /// Returns when the daemon has finished with every event.
  package func send(_ script: Script) throws {
    add(script)
    try run()
  }

  /// Sends each line of a pipe or a terminal as it comes.
  package func send(linesFrom descriptor: Descriptor) throws {
    input = .streaming(TextStream(), Watch(descriptor, on: loop) { [weak self] _ in self?.readInput() })
    try run()
  }

  private var isFinished: Bool { if case .streaming = input { false } else { schedule.isFinished } }

  private func run() throws {
    proceed()
    loop.run { isFinished || replies.isAtEnd }
    guard isFinished else {
      throw Unavailable("the daemon closed the connection", remedy: "see its log, and start it again")
    }
  }

  private func readInput() {
    guard case .streaming(let stream, let watch) = input else { return }
    for piece in stream.read(from: watch.descriptor.number) {
      switch piece.text {
      case .success(let text): add(Script(text: text, folder: ".", firstLine: piece.firstLine, log: &androidLog))
      case .failure(let fault): refuse(fault, line: piece.firstLine)
      }
    }
    if stream.isAtEnd { input = .complete }
    proceed()
  }

  private func add(_ script: Script) {
    schedule.add(script.entries)
    for warning in script.warnings { onWarning(warning) }
  }

  private func proceed() {
    let hasMoreDue = fillOutbox()
    outbox.flush(to: socket.number)
    socketWatch?.interest = hasMoreDue || !outbox.isEmpty ? [.readable, .writable] : .readable
    switch input {
    case .streaming(_, let watch):
      watch.interest = schedule.unsentCount < Self.mostUnsentEvents ? .readable : []
    case .complete:
      let isAllSent = schedule.unsentCount == 0 && outbox.isEmpty
      if isAllSent, shutdown(socket.number, Int32(SHUT_WR)) == 0 { input = .closed }
    case .closed:
      break
    }
  }

  /// Takes whatever is due, and says whether it had to stop for want of room.
  private func fillOutbox() -> Bool {
    while outbox.count < Self.mostWaitingBytes {
      switch schedule.nextAction(at: loop.now) {
      case .send(let entry): send(entry)
      case .sleep(let time):
        alarm.deadline = time
        return false
      case .idle: return false
      }
    }
    return true
  }

  private func send(_ entry: Script.Entry) {
    switch entry.readJSON() {
    case .success(let json):
      outbox.add(lines: json.asLine)
      schedule.noteSent(entry)
    case .failure(let fault):
      refuse(fault, line: entry.line)
    }
  }

  private func refuse(_ fault: Diagnostic, line: Int) {
    onReply(ReceivedReply(ReplyLine(.error(fault.replyMessage), to: ReplyAddress(line: line))))
  }

  private func receive() {
    replies.fill(from: socket.number)
    while let line = replies.next() {
      if let reply = (try? line.get().bytes).flatMap(ReceivedReply.init) { onReply(schedule.noteReceived(reply)) }
    }
    proceed()
  }
}
