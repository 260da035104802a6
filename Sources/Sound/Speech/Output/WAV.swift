import Glibc
import POSIX
import Synchronization

package enum WAV {
  /// Half the size of 16-bit sound, and as clear for speech. Browsers play it.
  package static func compact(_ samples: Samples) -> [UInt8] {
    header(format: 7, bytesPerSample: 1, count: samples.count) + samples.map(muLaw)
  }

  /// With no count, it says that the sound runs to the end of the stream.
  static func header(format: Int = 1, bytesPerSample: Int = 2, count: Int?) -> [UInt8] {
    func field(_ value: Int, _ size: Int) -> [UInt8] { (0..<size).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) } }
    let size = min((count ?? .max / 2) * bytesPerSample, 0x7FFF_F000)
    let fields: [[UInt8]] = [
      Array("RIFF".utf8), field(size + 36, 4), Array("WAVEfmt ".utf8), field(16, 4), field(format, 2), field(1, 2),
      field(Audio.sampleRate, 4), field(Audio.sampleRate * bytesPerSample, 4), field(bytesPerSample, 2),
      field(8 * bytesPerSample, 2), Array("data".utf8), field(size, 4),
    ]
    return fields.flatMap(\.self)
  }

  /// G.711.
  private static func muLaw(_ sample: Int16) -> UInt8 {
    let magnitude = min(Int(sample.magnitude), 32_635) + 132
    let exponent = Int.bitWidth - magnitude.leadingZeroBitCount - 8
    return ~UInt8((sample < 0 ? 0x80 : 0) | exponent << 4 | (magnitude >> (exponent + 3)) & 0x0F)
  }
}

/// A WAV file, or a stream of one, that is whole after every write.
package final class WAVWriter: Sendable {
  let file: Descriptor
  private let sampleCount = Atomic(0)
  private let isStream: Bool

  /// `-` is standard output.
  package init(path: String) throws(SystemError) {
    isStream = path == "-"
    file = try Descriptor(
      isStream
        ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
        : open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, .asUmaskAllows))
    try write(WAV.header(count: lseek(file.number, 0, SEEK_CUR) == 0 && !isAppending ? 0 : nil))
  }

  package func append(_ samples: Samples) throws(SystemError) {
    try write(samples)
    // This fails on a pipe, whose header has already said that the length is unknown.
    let header = WAV.header(count: sampleCount.add(samples.count, ordering: .relaxed).newValue)
    if !isAppending { pwrite(file.number, header, header.count, 0) }
  }

  /// Linux ignores the offset of a write to a file that was opened with `>>`.
  private var isAppending: Bool { isStream && fcntl(file.number, F_GETFL) & O_APPEND != 0 }

  private func write(_ elements: [some BitwiseCopyable]) throws(SystemError) {
    guard writeAll(elements, to: file.number) else { throw SystemError() }
  }
}
