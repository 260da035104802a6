import LibC
import POSIX
import Synchronization
import Synthesis

/// A WAV file, or a stream of one, that is whole after every write.
package final class WAVWriter: Sendable {
  let file: Descriptor
  let rate: SampleRate
  private let sampleCount = Atomic(0)
  /// False for a pipe, and for a file that is being added to. Its header then says that the length is unknown.
  private let canRewriteHeader: Bool

  /// `-` is standard output.
  package init(path: String, rate: SampleRate) throws(SystemError) {
    self.rate = rate
    file = try Descriptor(
      path == "-"
        ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
        : open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, .asUmaskAllows))
    // Linux ignores the offset of a write to a file that was opened with `>>`.
    canRewriteHeader = lseek(file.number, 0, SEEK_CUR) == 0 && fcntl(file.number, F_GETFL) & O_APPEND == 0
    let header = WAV.header(rate: rate, count: canRewriteHeader ? 0 : nil)
    try write(header)
    WAV.writtenHeader.set(to: header, on: file)
  }

  package func append(_ samples: Samples) throws(SystemError) {
    try write(samples)
    guard canRewriteHeader else { return }
    let header = WAV.header(rate: rate, count: sampleCount.add(samples.count, ordering: .relaxed).newValue)
    if pwrite(file.number, header, header.count, 0) > 0 { WAV.writtenHeader.set(to: header, on: file) }
  }

  /// Call this before private speech is appended. A pipe or a device is left as it is.
  package func restrictToOwner() throws(SystemError) {
    var status = stat()
    guard fstat(file.number, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return }
    guard fchmod(file.number, .ownerAlone) == 0 else { throw SystemError() }
  }

  private func write(_ elements: [some BitwiseCopyable]) throws(SystemError) {
    guard writeAll(elements, to: file.number) else { throw SystemError() }
  }
}
