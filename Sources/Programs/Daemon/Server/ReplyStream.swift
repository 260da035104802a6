import Documents
import POSIX
import Phrasing
import Wire

/// One client's replies, on their way from the speech queue to its socket, in order.
///
/// A report has the words of its utterance, which can take long to work out. Such replies are encoded elsewhere.
final class ReplyStream {
  /// What a reply counts for besides its text.
  private static let sizeOfAReply = 128
  // The most that is encoded in one go.
  private static let mostEffortOnTheSpot = Utterance.slightEffort + leastEffort
  private static let mostBytesElsewhere = Int.kilobytes(64)
  private static let leastEffort = 8

  /// Is called when there is more to send.
  var onProgress: () -> Void = {}

  private let offload: Offload
  private var waiting: ArraySlice<ReplyLine> = []
  /// About how many bytes of replies are not yet encoded.
  private(set) var backlog = 0
  private var isEncodingElsewhere = false
  private var outbox = Outbox()
  private var isClosed = false

  init(offload: Offload) { self.offload = offload }

  /// About how many bytes it holds.
  var size: Int { backlog + outbox.count }
  /// Of those, how many wait only for the client to read them.
  var unread: Int { outbox.count }
  var isEmpty: Bool { waiting.isEmpty && !isEncodingElsewhere && outbox.isEmpty }
  var isBroken: Bool { outbox.isBroken }
  var wantsToSend: Bool { !outbox.isEmpty || (!waiting.isEmpty && !isEncodingElsewhere) }

  func add(_ line: ReplyLine) {
    guard !isClosed, !isBroken else { return }
    waiting.append(line)
    backlog += Self.size(of: line)
  }

  /// For a protocol whose replies take no time to encode. Do not mix this with `add(_:)`.
  func add(encoded bytes: [UInt8]) {
    if !isClosed { outbox.add(lines: bytes) }
  }

  func flush(to descriptor: Int32) {
    if !isEncodingElsewhere, !waiting.isEmpty { encodeSome() }
    outbox.flush(to: descriptor)
    if isBroken { forgetWaiting() }
  }

  /// Forgets all that can be forgotten, and ends with one last line.
  func close(with last: [UInt8]) {
    isClosed = true
    forgetWaiting()
    outbox.abandon()
    outbox.add(lines: last)
  }

  private func encodeSome() {
    let briefCount = count(
      fitting: Self.mostEffortOnTheSpot, among: waiting.lazy.prefix(while: Self.isBrief), by: Self.effort)
    guard briefCount == 0 else { return outbox.add(lines: JSONLinesCodec.encode(takeFirst(briefCount))) }

    let batch = takeFirst(max(1, count(fitting: Self.mostBytesElsewhere, among: waiting, by: Self.size)))
    isEncodingElsewhere = true
    offload.runAnywhere {
      JSONLinesCodec.encode(batch)
    } then: { [weak self] lines in
      guard let self else { return }
      isEncodingElsewhere = false
      if !isClosed { outbox.add(lines: lines) }
      onProgress()
    }
  }

  private func takeFirst(_ count: Int) -> [ReplyLine] {
    let batch = Array(waiting.prefix(count))
    waiting = batch.count == waiting.count ? [] : waiting.dropFirst(batch.count)
    backlog -= batch.reduce(0) { $0 + Self.size(of: $1) }
    return batch
  }

  /// How many of the first replies fit in a budget.
  private func count(fitting budget: Int, among lines: some Sequence<ReplyLine>, by cost: (ReplyLine) -> Int) -> Int {
    var (left, count) = (budget, 0)
    for line in lines {
      left -= cost(line)
      guard left >= 0 else { break }
      count += 1
    }
    return count
  }

  private func forgetWaiting() {
    if !waiting.isEmpty { discardElsewhere(waiting) }
    (waiting, backlog) = ([], 0)
  }

  private static func isBrief(_ line: ReplyLine) -> Bool { line.reply.effort <= Utterance.slightEffort }
  private static func effort(of line: ReplyLine) -> Int { leastEffort + line.reply.effort }
  private static func size(of line: ReplyLine) -> Int { sizeOfAReply + line.reply.effort }
}
