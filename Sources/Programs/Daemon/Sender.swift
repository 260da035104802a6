import Documents
import Glibc
import POSIX
import ScreenReader
import Support

/// The daemon's client: sends a script's events at their times, and passes on the replies.
package final class Sender {
  /// Each reply as the daemon wrote it, but with the script's own line number.
  package var onReply: (JSON) -> Void = { _ in }
  package var onWarning: (Diagnostic) -> Void = { _ in }

  /// Input is left unread while this much waits to be sent.
  private static let mostWaitingBytes = Int.megabytes(1)

  private let loop: EventLoop
  private let socket: Descriptor
  private let isPaced: Bool
  private let alarm: Alarm
  private var watches: (socket: Watch?, input: Watch?)
  private var input: LineBuffer?
  private var inputLine = 0
  private var replies = LineBuffer()
  private var outbox = Outbox()
  private var queue: ArraySlice<Script.Entry> = []
  /// For each line that the daemon has not finished with, by the daemon's count, its number in the script.
  private var openLines: [Int: Int] = [:]
  private var sentCount = 0
  private var epoch = Duration.zero
  private var isWaiting = false
  /// As the daemon last said, and the last line that it has answered.
  private var isPaused = false
  private var answeredCount = 0
  private var hasEnded = false

  package init(to address: SocketPath, isPaced: Bool) throws {
    guard let socket = try address.connect() else {
      throw Unavailable("no daemon is listening on \(address.path)", remedy: "start one with: utter serve")
    }
    self.socket = socket
    self.isPaced = isPaced
    loop = try EventLoop()
    alarm = Alarm(on: loop)
    socket.stopBlocking()
    alarm.action = { [weak self] in self?.proceed() }
    watches.socket = Watch(socket, on: loop) { [weak self] _ in self?.receive() }
  }

  /// Returns when the daemon has finished with every event.
  package func send(_ script: Script) throws {
    enqueue(script)
    try run()
  }

  /// Sends each line of a pipe or a terminal as it comes.
  package func send(linesFrom descriptor: Descriptor) throws {
    input = LineBuffer()
    watches.input = Watch(descriptor, on: loop) { [weak self] _ in self?.read(from: descriptor) }
    try run()
  }

  private func run() throws {
    proceed()
    var isFinished: Bool { input == nil && queue.isEmpty && openLines.isEmpty }
    loop.run { isFinished || replies.isAtEnd }
    guard isFinished else {
      throw Unavailable("the daemon closed the connection", remedy: "see its log, and start it again")
    }
  }

  private func read(from descriptor: Descriptor) {
    input?.fill(from: descriptor.number)
    // UTF-16 cannot be cut at every byte that looks like a line feed, so it is read whole.
    let isWide = inputLine == 0 && input.map { Array($0.unread.prefix(4)).isWideText } == true
    if isWide, let whole = input, whole.isAtEnd || whole.unread.count > Limits.bytes {
      enqueue(whole.unread.count > Limits.bytes ? .failure(.tooLarge("the input")) : .success(Array(whole.unread)))
      input = nil
    }
    while !isWide, let line = input?.next() { enqueue(line.map(\.bytes)) }
    if input?.isAtEnd != false { (input, watches.input) = (nil, nil) }
    proceed()
  }

  private func enqueue(_ line: Result<[UInt8], Diagnostic>) {
    inputLine += 1
    do {
      enqueue(Script(text: try line.get().decodedText(), folder: ".", firstLine: inputLine))
    } catch {
      refuse(Diagnostic(error), line: inputLine)
    }
  }

  private func enqueue(_ script: Script) {
    queue += script.entries
    for warning in script.warnings { onWarning(warning) }
  }

  /// Sends whatever is due.
  private func proceed() {
    while let entry = queue.first, outbox.count < Self.mostWaitingBytes {
      let (type, at) = entry.timing
      if isWaiting {
        // Waiting out a pause would be waiting for ever.
        guard openLines.isEmpty || (isPaused && answeredCount == sentCount) else { break }
        (isWaiting, epoch) = (false, loop.now)
      }
      if let at, epoch + at > loop.now {
        alarm.deadline = epoch + at
        break
      }
      queue.removeFirst()
      send(entry, isWait: type == .wait)
    }
    outbox.flush(to: socket.number)
    if input == nil, queue.isEmpty, outbox.isEmpty, !hasEnded {
      hasEnded = shutdown(socket.number, Int32(SHUT_WR)) == 0
    }
    let hasMore = !outbox.isEmpty || (!queue.isEmpty && !isWaiting && alarm.deadline == nil)
    watches.socket?.interest = hasMore ? [.readable, .writable] : .readable
    watches.input?.interest = queue.count < 1000 ? .readable : []
  }

  private func send(_ entry: Script.Entry, isWait: Bool) {
    switch entry.readJSON() {
    case .failure(let fault): return refuse(fault, line: entry.line)
    case .success(let json): outbox.add(json)
    }
    sentCount += 1
    openLines[sentCount] = entry.line
    isWaiting = isPaced || isWait
  }

  private func refuse(_ fault: Diagnostic, line: Int) {
    onReply([
      "type": "error", "line": .integer(line),
      "message": .string(fault.replyMessage),
    ])
  }

  private func receive() {
    replies.fill(from: socket.number)
    while let line = replies.next() {
      guard let reply = try? JSONParser.parse(try line.get().bytes), let members = reply.members else { continue }
      let number = reply["line"]?.integer ?? 0
      let line = JSON.integer(openLines[number])
      note(Reply(json: reply)?.body, about: number)
      onReply(JSON(.object(members.map { $0.key == "line" ? JSON.Member($0.key, line ?? $0.value) : $0 })))
    }
    proceed()
  }

  private func note(_ reply: Reply.Body?, about line: Int) {
    switch reply {
    case .accepted(_, let isPaused): (self.isPaused, answeredCount) = (isPaused, line)
    case .error: (openLines[line], answeredCount) = (nil, line)
    case .done: openLines[line] = nil
    default: break
    }
  }
}
