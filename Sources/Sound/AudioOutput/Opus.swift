import COpusEncoder
import Synthesis

/// Speech in a thirtieth of a WAV file's size, in a form that browsers play.
package enum Opus {
  private static let channels: Int32 = 1
  private static let monoOrStereo: Int32 = 0
  private static let settings: [(request: Int32, value: Int32)] = [
    (OPUS_SET_BITRATE_REQUEST, 14_000), (OPUS_SET_SIGNAL_REQUEST, OPUS_SIGNAL_VOICE),
    // Of 10. A suite has hours of speech, and more takes twice as long.
    (OPUS_SET_COMPLEXITY_REQUEST, 3),
    (OPE_SET_COMMENT_PADDING_REQUEST, 0),
    // It would be random, and the same speech should give the same bytes.
    (OPE_SET_SERIALNO_REQUEST, 1),
  ]

  /// An Ogg file, or `nil` if the encoder fails.
  package static func file(of samples: Samples, rate: SampleRate) -> [UInt8]? {
    guard let comments = ope_comments_create() else { return nil }
    defer { ope_comments_destroy(comments) }
    guard let encoder = ope_encoder_create_pull(comments, Int32(rate.hertz), channels, monoOrStereo, nil) else {
      return nil
    }
    defer { ope_encoder_destroy(encoder) }
    guard settings.allSatisfy({ utter_opus_set(encoder, $0.request, $0.value) == OPE_OK }),
      ope_encoder_write(encoder, samples, Int32(clamping: samples.count)) == OPE_OK,
      ope_encoder_drain(encoder) == OPE_OK
    else { return nil }

    var file: [UInt8] = []
    var page: UnsafeMutablePointer<UInt8>?
    var size: Int32 = 0
    let flushes: Int32 = 1
    while ope_encoder_get_page(encoder, &page, &size, flushes) > 0 {
      file += UnsafeBufferPointer(start: page, count: Int(size))
    }
    return file
  }
}
