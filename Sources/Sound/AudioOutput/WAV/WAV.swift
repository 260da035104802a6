import Synthesis

package enum WAV {
  /// Near the start of every file.
  package static let signature: String = "WAVEfmt "
  private static let linearEncoding = 1
  /// What players take to mean that the length is unknown.
  private static let endlessSize = 0x7FFF_F000

  /// With no count, it says that the sound runs to the end of the stream.
  static func header(rate: SampleRate, count: Int?) -> [UInt8] {
    let (channels, width) = (1, MemoryLayout<Int16>.size)
    let dataSize = count.map { min($0 * width, endlessSize) } ?? endlessSize
    let format = [
      short(linearEncoding), short(channels), long(rate.hertz), long(rate.hertz * width), short(width),
      short(width * UInt8.bitWidth),
    ].flatMap(\.self)
    let formatChunk: [UInt8] = Array(signature.utf8) + long(format.count) + format
    let chunks: [UInt8] = formatChunk + Array("data".utf8) + long(dataSize)
    return Array("RIFF".utf8) + long(chunks.count + dataSize) + chunks
  }

  private static func short(_ value: Int) -> [UInt8] { withUnsafeBytes(of: UInt16(value).littleEndian, Array.init) }
  private static func long(_ value: Int) -> [UInt8] { withUnsafeBytes(of: UInt32(value).littleEndian, Array.init) }
}
