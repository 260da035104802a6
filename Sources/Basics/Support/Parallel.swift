import Dispatch
import Synchronization

extension RandomAccessCollection where Self: Sendable, Index == Int {
  /// `map` on all cores, keeping the order. Each thread takes `batch` elements at a time.
  package func parallelMap<Result: Sendable>(batch: Int = 1, _ transform: @Sendable (Element) -> Result) -> [Result] {
    guard count > batch else { return map(transform) }
    let batchCount = (count + batch - 1) / batch
    let batches = Mutex([[Result]](repeating: [], count: batchCount))
    DispatchQueue.concurrentPerform(iterations: batchCount) { number in
      let start = startIndex + number * batch
      let results = self[start..<Swift.min(start + batch, endIndex)].map(transform)
      batches.withLock { $0[number] = results }
    }
    return batches.withLock { $0.flatMap(\.self) }
  }
}
