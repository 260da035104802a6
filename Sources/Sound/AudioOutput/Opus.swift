import COggOpus
import Support
import Synthesis

/// Speech in a thirtieth of a WAV file's size, in a form that browsers play: Opus in Ogg, by RFC 7845.
///
/// libopusenc would do this, but has no static form, and would be a second package to install.
package enum Opus {
  /// The format counts all samples at this rate.
  private static let rate = SampleRate(hertz: 48_000)
  private static let framesPerSecond = 50
  private static let frameLength = rate.hertz / framesPerSecond
  private static let longestPacket = 1275
  private static let settings: [(request: Int32, value: Int32)] = [
    (OPUS_SET_BITRATE_REQUEST, 14_000), (OPUS_SET_SIGNAL_REQUEST, OPUS_SIGNAL_VOICE),
    // Out of 10. A suite has hours of speech, and a higher complexity takes twice as long.
    (OPUS_SET_COMPLEXITY_REQUEST, 3),
  ]

  /// `nil` if the encoder fails.
  package static func file(of original: Samples, rate originalRate: SampleRate) -> [UInt8]? {
    guard let encoder = opus_encoder_create(Int32(rate.hertz), 1, OPUS_APPLICATION_AUDIO, nil) else { return nil }
    defer { opus_encoder_destroy(encoder) }
    guard settings.allSatisfy({ utter_opus_set(encoder, $0.request, $0.value) == OPUS_OK }) else { return nil }
    let samples = Resampler.resample(original, from: originalRate, to: rate)
    let lookahead = Int(utter_opus_lookahead(encoder))
    let end = lookahead + samples.count

    let ogg = OggStream()
    let (version, channels, gainAndMapping): (UInt8, UInt8, [UInt8]) = (1, 1, [0, 0, 0])
    let timing = LittleEndian.short(lookahead) + LittleEndian.long(originalRate.hertz)
    ogg.add("OpusHead".utf8 + [version, channels] + timing + gainAndMapping, position: 0, endsPage: true)
    let noVendorOrComments = [UInt8](repeating: 0, count: 8)
    ogg.add("OpusTags".utf8 + noVendorOrComments, position: 0, endsPage: true)
    var packet = [UInt8](repeating: 0, count: longestPacket)
    for start in stride(from: 0, to: end, by: frameLength) {
      let sound = samples.dropFirst(start).prefix(frameLength)
      let frame = Samples(sound) + repeatElement(0, count: frameLength - sound.count)
      let size = opus_encode(encoder, frame, Int32(frameLength), &packet, Int32(longestPacket))
      guard size > 0 else { return nil }
      ogg.add(
        Array(packet.prefix(Int(size))), position: min(start + frameLength, end), isLast: start + frameLength >= end)
    }
    return ogg.bytes
  }
}

private final class OggStream {
  private(set) var bytes: [UInt8] = []
  private var state = ogg_stream_state()

  /// The serial number is fixed, so that the same speech gives the same bytes.
  init() { ogg_stream_init(&state, 1) }

  deinit { ogg_stream_clear(&state) }

  /// `position` is the number of samples up to the packet's end.
  func add(_ body: [UInt8], position: Int, endsPage: Bool = false, isLast: Bool = false) {
    var (body, page) = (body, ogg_page())
    body.withUnsafeMutableBufferPointer { body in
      var packet = ogg_packet(
        packet: body.baseAddress, bytes: body.count, b_o_s: 0, e_o_s: isLast ? 1 : 0, granulepos: Int64(position),
        packetno: 0)
      ogg_stream_packetin(&state, &packet)
    }
    while (endsPage ? ogg_stream_flush(&state, &page) : ogg_stream_pageout(&state, &page)) != 0 {
      bytes += UnsafeBufferPointer(start: page.header, count: page.header_len)
      bytes += UnsafeBufferPointer(start: page.body, count: page.body_len)
    }
  }
}
