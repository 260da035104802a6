import POSIX
import Phrasing
import Wire

/// One client's replies, on their way from the speech queue to its socket, in order.
///
/// A report has the words of its utterance, which can take long to work out. Such replies are written elsewhere.
final class ReplyStream {
  /// What a reply counts for besides its text.
  private static let sizeOfAReply = 128
  /// The most that is written in one go: on the loop's thread, and elsewhere.
  private static let smallBatch = 4 * Utterance.slightEffort
  private static let largeBatch = Int.kilobytes(64)
  private static let leastEffort = 8

  /// Is called when there is more to send.
  var onProgress: () -> Void = {}

  private let offload: Offload
  private var waiting: ArraySlice<ReplyLine> = []
  /// About how many bytes of replies are not yet encoded.
  private(set) var backlog = 0
  private var isWritingElsewhere = false
  private var outbox = Outbox()
  private var isClosed = false

  init(offload: Offload) { self.offload = offload }

  /// About how many bytes it holds.
  var size: Int { backlog + outbox.count }
  /// Of those, how many wait only for the client to read them.
  var unread: Int { outbox.count }
  var isEmpty: Bool { waiting.isEmpty && !isWritingElsewhere && outbox.isEmpty }
  var isBroken: Bool { outbox.isBroken }
  var wantsToSend: Bool { !outbox.isEmpty || (!waiting.isEmpty && !isWritingElsewhere) }

  func add(_ line: ReplyLine) {
    guard !isClosed, !isBroken else { return }
    waiting.append(line)
    backlog += Self.size(of: line)
  }

  func flush(to descriptor: Int32) {
    if !isWritingElsewhere, !waiting.isEmpty { writeSome() }
    outbox.flush(to: descriptor)
    if isBroken { forgetWaiting() }
  }

  /// Forgets all that can be forgotten, and ends with one last line.
  func close(with last: ReplyLine) {
    isClosed = true
    forgetWaiting()
    outbox.abandon()
    outbox.add(lines: JSONLinesCodec.encode([last]))
  }

  private func writeSome() {
    let quick = count(fitting: Self.smallBatch) {
      $0.reply.effort > Utterance.slightEffort ? .max : Self.leastEffort + $0.reply.effort
    }
    let isQuick = quick > 0
    let batch = Array(waiting.prefix(isQuick ? quick : max(1, count(fitting: Self.largeBatch, by: Self.size))))
    waiting = batch.count == waiting.count ? [] : waiting.dropFirst(batch.count)
    backlog -= batch.reduce(0) { $0 + Self.size(of: $1) }

    let write = { @Sendable in JSONLinesCodec.encode(batch) }
    guard !isQuick else { return outbox.add(lines: write()) }
    isWritingElsewhere = true
    offload.runAnywhere(write) { [weak self] lines in
      guard let self else { return }
      isWritingElsewhere = false
      if !isClosed { outbox.add(lines: lines) }
      onProgress()
    }
  }

  /// How many of the first replies fit in a budget.
  private func count(fitting budget: Int, by cost: (ReplyLine) -> Int) -> Int {
    var left = budget
    return waiting.prefix { reply in
      left -= cost(reply)
      return left >= 0
    }.count
  }

  private func forgetWaiting() {
    if !waiting.isEmpty { discardElsewhere(waiting) }
    (waiting, backlog) = ([], 0)
  }

  private static func size(of line: ReplyLine) -> Int { sizeOfAReply + line.reply.effort }
}
