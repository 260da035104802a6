import Dispatch
import Documents
import Glibc
import POSIX
import ScreenReader

/// Writes live traffic as a script that replays, without its secure and private text.
package final class Recorder {
  private let file: Descriptor
  private let path: String
  private let log: @Sendable (String) -> Void
  /// Redacting and writing a large tree must not hold up speech.
  private let queue = DispatchQueue(label: "recorder")
  private var start: Duration?

  package init(path: String, log: @escaping @Sendable (String) -> Void) throws {
    guard let file = try? Descriptor(open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0o600)) else {
      throw Files.failure("write", path)
    }
    self.file = file
    self.path = path
    self.log = log
  }

  /// `reader` is as it was before the event.
  func record(_ event: Event, before reader: ScreenReader, at now: Duration) {
    let at = now - (start ?? now)
    start = start ?? now
    queue.async { [file, path, log] in
      guard let storable = reader.interpreter.storable(event) else { return }
      let line = Array(((["at": .integer(at.milliseconds)] + storable.json).compactText + "\n").utf8)
      if !line.withUnsafeBytes({ writeAll($0, to: file.number) }) { log(Files.failure("write", path).description) }
    }
  }

  func finish() { queue.sync {} }
}
