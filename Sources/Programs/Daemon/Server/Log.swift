import LibC
import POSIX
import Support
import Synchronization

/// The daemon's standard error. If nobody reads it, lines are lost and counted, and the daemon goes on.
package final class Log: Sendable {
  private static let mostWaitingBytes = Int.megabytes(1)

  private let writer = BackgroundWriter(to: STDERR_FILENO, capacity: mostWaitingBytes)
  private let lostLines = Atomic(0)
  private let write: @Sendable (String) -> Void

  /// `write` puts one line on standard error, and may block.
  package init(write: @escaping @Sendable (String) -> Void) { self.write = write }

  package func add(_ message: String) {
    let hadRoom = writer.add(size: message.utf8.count) { [self] in
      write(message)
      let lost = lostLines.exchange(0, ordering: .relaxed)
      if lost > 0 { write("the log was not read in time, and lost \(lost.counting("line"))") }
    }
    if !hadRoom { lostLines.add(1, ordering: .relaxed) }
  }

  package func finish() { writer.finish() }
}
