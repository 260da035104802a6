import Documents
import LibC
import Navigation
import POSIX
import ScreenReader
import UITree
import Wire

/// Writes live traffic as a script that replays, without its secure and private text.
package final class Recorder {
  /// Every recording starts so, and a script that somebody wrote hardly does.
  package static let signature: String = #"{"at":0,"type":""#
  private static let mostWaitingBytes = Int.megabytes(256)

  private let file: Descriptor
  private let output: BackgroundOutput
  private var start: Duration?

  package init(path: String, onFault: @escaping @Sendable (BackgroundOutput.Fault) -> Void) throws {
    guard let file = try? Descriptor(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, .ownerAlone)) else {
      throw Files.failure("write", path)
    }
    self.file = file
    output = BackgroundOutput(to: file.number, capacity: Self.mostWaitingBytes, onFault: onFault)
  }

  /// `size` is that of the line that brought the event.
  package func record(_ event: Event, size: Int, at now: Duration) {
    let at = now - (start ?? now)
    start = start ?? now
    let screenSize = (event.screen?.stops.count ?? 0) * MemoryLayout<Stop>.size
    output.add(size: MemoryLayout<Event>.size + size + screenSize) { [file] () throws(SystemError) in
      let line = JSONLinesCodec.encode(event, at: at)
      guard writeAll(line, to: file.number) else { throw SystemError() }
    }
  }

  /// For a clock that moves only at a `wait`. It returns once the line is in the file, where a test may look next.
  package func recordAtOnce(_ event: Event) {
    record(event, size: 0, at: .zero)
    _ = output.finish()
  }

  /// Says whether the recording is whole.
  package func finish() -> Bool { output.finish() }
}
