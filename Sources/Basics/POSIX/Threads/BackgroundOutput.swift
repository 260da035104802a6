import LibC
import Synchronization

/// An output that is of no use with a gap in it, such as a recording. It ends at its first fault, and says so once.
package final class BackgroundOutput: Sendable {
  package enum Fault: Sendable {
    case failed(SystemError)
    /// The disk or the reader did not keep up.
    case fellBehind
  }

  private let writer: BackgroundWriter
  private let onFault: @Sendable (Fault) -> Void
  private let isOver = Atomic(false)

  package init(to descriptor: Int32, capacity: Int, onFault: @escaping @Sendable (Fault) -> Void) {
    writer = BackgroundWriter(to: descriptor, capacity: capacity)
    self.onFault = onFault
  }

  package var hasFailed: Bool { isOver.load(ordering: .relaxed) }

  package func add(size: Int, _ write: @escaping @Sendable () throws(SystemError) -> Void) {
    guard !hasFailed else { return }
    let hadRoom = writer.add(size: size) { [self] in
      do throws(SystemError) { if !hasFailed { try write() } } catch { fail(.failed(error)) }
    }
    if !hadRoom { fail(.fellBehind) }
  }

  /// Waits for the last writes, and says whether the output is complete.
  package func finish() -> Bool {
    if !writer.finish() { fail(.fellBehind) }
    return !hasFailed
  }

  private func fail(_ fault: Fault) {
    if !isOver.exchange(true, ordering: .relaxed) { onFault(fault) }
  }
}
