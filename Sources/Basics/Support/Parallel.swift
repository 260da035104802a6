import Dispatch
import LibC
import Synchronization

extension RandomAccessCollection where Self: Sendable, Index == Int {
  /// `map` on all cores, keeping the order. Each thread takes `batch` elements at a time.
  @inlinable
  package func parallelMap<Result: Sendable>(batch: Int = 1, _ transform: @Sendable (Element) -> Result) -> [Result] {
    parallelMap(batch: batch, tool: { _ in }, { _, element in transform(element) })
  }

  /// The same, where each thread works with a tool of its own. The threads are numbered from 0.
  @inlinable
  package func parallelMap<Tool, Result: Sendable>(
    batch: Int, tool makeTool: @Sendable (_ thread: Int) -> Tool, _ transform: @Sendable (Tool, Element) -> Result
  ) -> [Result] {
    let batches = Batches(of: batch, among: count)
    return Array(unsafeUninitializedCapacity: count) { buffer, filled in
      // No two threads are given the same element of the buffer.
      nonisolated(unsafe) let results = buffer
      batches.onEachThread { thread in
        let tool = makeTool(thread)
        while let offsets = batches.next() {
          for offset in offsets {
            results.initializeElement(at: offset, to: transform(tool, self[startIndex + offset]))
          }
        }
      }
      filled = count
    }
  }
}

/// Deals out the offsets of a collection to threads.
@usableFromInline
final class Batches: Sendable {
  private let size: Int
  private let total: Int
  private let dealt = Atomic(0)

  @usableFromInline
  init(of size: Int, among total: Int) { (self.size, self.total) = (size, total) }

  @usableFromInline
  func next() -> Range<Int>? {
    let start = dealt.add(size, ordering: .relaxed).oldValue
    return start < total ? start..<min(start + size, total) : nil
  }

  @usableFromInline
  func onEachThread(_ work: @Sendable (Int) -> Void) {
    guard total > size else { return work(0) }
    let cores = max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN)))
    DispatchQueue.concurrentPerform(iterations: min(cores, total / size + 1), execute: work)
  }
}
