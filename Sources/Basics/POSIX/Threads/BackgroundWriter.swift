import Dispatch
import LibC
import Support
import Synchronization

/// Writes to a file or a pipe on a thread of its own, in order, so that a slow disk or reader holds up nobody.
package final class BackgroundWriter: Sendable {
  /// How long `finish` waits for a pipe's reader to take the rest.
  private static let drainTimeout: DispatchTimeInterval = .milliseconds(250)

  private let queue = DispatchQueue(label: "writer")
  private let capacity: Int
  private let waitingBytes = Atomic(0)
  private let isRegularFile: Bool

  /// `capacity` is how many bytes may wait.
  package init(to descriptor: Int32, capacity: Int) {
    var status = stat()
    isRegularFile = fstat(descriptor, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    self.capacity = capacity
  }

  /// Gives `false`, and drops the write, if too much is waiting already.
  package func add(size: Int, _ write: @escaping @Sendable () -> Void) -> Bool {
    guard waitingBytes.load(ordering: .relaxed) <= capacity else { return false }
    waitingBytes.add(size, ordering: .relaxed)
    queue.async { [self] in
      write()
      waitingBytes.subtract(size, ordering: .relaxed)
    }
    return true
  }

  /// Waits for what is left to be written, and says whether it all was. A pipe may never take it.
  @discardableResult
  package func finish() -> Bool {
    let isDone = DispatchSemaphore(value: 0)
    queue.async { isDone.signal() }
    return isDone.wait(timeout: isRegularFile ? .distantFuture : .now() + Self.drainTimeout) == .success
  }
}
