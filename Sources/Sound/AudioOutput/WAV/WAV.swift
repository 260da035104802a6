import POSIX
import Synthesis

package enum WAV {
  /// A copy of the header that utter wrote. The file itself bears no mark, since harnesses skip 44 bytes to the sound.
  static let writtenHeader = ExtendedAttribute("user.utter.header")
  private static let linearEncoding = 1
  /// What players take to mean that the length is unknown.
  private static let endlessSize = 0x7FFF_F000

  /// Whether utter wrote the file that starts with these bytes. Without attributes, the header's shape must decide.
  package static func isOwn(_ start: [UInt8], at path: String) -> Bool {
    let empty = header(rate: .standard, count: 0)
    let found = Array(start.prefix(empty.count))
    // The header starts with "RIFF" and the file's size, and ends with the sound's size.
    let (startLength, endLength) = (8, 4)
    let fixedPart = empty.dropFirst(startLength).dropLast(endLength)
    return writtenHeader.equals(found, at: path) ?? found.dropFirst(startLength).starts(with: fixedPart)
  }

  /// With no count, it says that the sound runs to the end of the stream.
  static func header(rate: SampleRate, count: Int?) -> [UInt8] {
    let (channels, width) = (1, MemoryLayout<Int16>.size)
    let dataSize = count.map { min($0 * width, endlessSize) } ?? endlessSize
    let format = [
      LittleEndian.short(linearEncoding), LittleEndian.short(channels), LittleEndian.long(rate.hertz),
      LittleEndian.long(rate.hertz * width), LittleEndian.short(width),
      LittleEndian.short(width * UInt8.bitWidth),
    ].flatMap(\.self)
    let formatChunk: [UInt8] = Array("WAVEfmt ".utf8) + LittleEndian.long(format.count) + format
    let chunks: [UInt8] = formatChunk + Array("data".utf8) + LittleEndian.long(dataSize)
    return Array("RIFF".utf8) + LittleEndian.long(chunks.count + dataSize) + chunks
  }
}
