import LibC
import POSIX
import Synchronization
import Synthesis

/// A WAV file, or a stream of one, that is whole after every write.
package final class WAVWriter: Sendable {
  let file: Descriptor
  let rate: SampleRate
  private let sampleCount = Atomic(0)
  private let isStream: Bool

  /// `-` is standard output.
  package init(path: String, rate: SampleRate) throws(SystemError) {
    self.rate = rate
    isStream = path == "-"
    file = try Descriptor(
      isStream
        ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
        : open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, .asUmaskAllows))
    let canRewriteHeader = lseek(file.number, 0, SEEK_CUR) == 0 && !isAppending
    let header = WAV.header(rate: rate, count: canRewriteHeader ? 0 : nil)
    try write(header)
    WAV.writtenHeader.set(to: header, on: file)
  }

  package func append(_ samples: Samples) throws(SystemError) {
    try write(samples)
    // This fails on a pipe, whose header has already said that the length is unknown.
    let header = WAV.header(rate: rate, count: sampleCount.add(samples.count, ordering: .relaxed).newValue)
    if !isAppending, pwrite(file.number, header, header.count, 0) > 0 { WAV.writtenHeader.set(to: header, on: file) }
  }

  /// Call this before private speech is appended. A pipe or a device is left as it is.
  package func restrictToOwner() throws(SystemError) {
    var status = stat()
    guard fstat(file.number, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return }
    guard fchmod(file.number, .ownerAlone) == 0 else { throw SystemError() }
  }

  /// Linux ignores the offset of a write to a file that was opened with `>>`.
  private var isAppending: Bool { isStream && fcntl(file.number, F_GETFL) & O_APPEND != 0 }

  private func write(_ elements: [some BitwiseCopyable]) throws(SystemError) {
    guard writeAll(elements, to: file.number) else { throw SystemError() }
  }
}
