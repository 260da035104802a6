import Synthesis

package enum WAV {
  /// The raw values are the format's own codes.
  enum Encoding: Int {
    case linear = 1
    case muLaw = 7

    var bytesPerSample: Int { self == .linear ? MemoryLayout<Int16>.size : 1 }
  }

  /// Near the start of every file.
  package static let signature: String = "WAVEfmt "
  /// What players take to mean that the length is unknown.
  private static let endlessSize = 0x7FFF_F000

  /// Half the size of 16-bit sound, and as clear for speech. Browsers play it.
  package static func compact(_ samples: Samples, rate: SampleRate) -> [UInt8] {
    header(.muLaw, rate: rate, count: samples.count) + samples.map(muLaw)
  }

  /// With no count, it says that the sound runs to the end of the stream.
  static func header(_ encoding: Encoding = .linear, rate: SampleRate, count: Int?) -> [UInt8] {
    let (channels, width) = (1, encoding.bytesPerSample)
    let dataSize = count.map { min($0 * width, endlessSize) } ?? endlessSize
    let format = [
      short(encoding.rawValue), short(channels), long(rate.hertz), long(rate.hertz * width), short(width),
      short(width * UInt8.bitWidth),
    ].flatMap(\.self)
    let chunks = [Array(signature.utf8), long(format.count), format, Array("data".utf8), long(dataSize)].flatMap(
      \.self)
    return Array("RIFF".utf8) + long(chunks.count + dataSize) + chunks
  }

  private static func short(_ value: Int) -> [UInt8] { withUnsafeBytes(of: UInt16(value).littleEndian, Array.init) }
  private static func long(_ value: Int) -> [UInt8] { withUnsafeBytes(of: UInt32(value).littleEndian, Array.init) }

  /// G.711: a sign, three bits of exponent and four of mantissa, all inverted.
  private static func muLaw(_ sample: Int16) -> UInt8 {
    let (largest, bias) = (32_635, 132)
    let magnitude = min(Int(sample.magnitude), largest) + bias
    let sign = sample < 0 ? 0b1000_0000 : 0
    let exponent = Int.bitWidth - magnitude.leadingZeroBitCount - UInt8.bitWidth
    let mantissa = (magnitude >> (exponent + 3)) & 0b1111
    return ~UInt8(sign | exponent << 4 | mantissa)
  }
}
