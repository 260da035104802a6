import CSpeexDSP

/// Turns a stream of samples at one rate into the same sound at another.
package final class Resampler {
  private static let channels: UInt32 = 1
  /// Rounding can make the output a little longer than the ratio says.
  private static let slack = 16

  private let state: OpaquePointer
  private let stretch: Double

  /// `nil` if there is nothing to change, or a rate is impossible.
  package init?(from source: SampleRate, to target: SampleRate) {
    guard source != target, source.hertz > 0, target.hertz > 0,
      let state = speex_resampler_init(
        Self.channels, UInt32(clamping: source.hertz), UInt32(clamping: target.hertz),
        SPEEX_RESAMPLER_QUALITY_DESKTOP, nil)
    else { return nil }
    self.state = state
    stretch = Double(target.hertz) / Double(source.hertz)
    speex_resampler_skip_zeros(state)
  }

  deinit { speex_resampler_destroy(state) }

  /// Converts a whole sound at once.
  package static func resample(_ samples: Samples, from source: SampleRate, to target: SampleRate) -> Samples {
    Resampler(from: source, to: target).map { $0.convert(samples) + $0.drain() } ?? samples
  }

  /// Keeps the last few samples back, until more come or `drain` is called.
  package func convert(_ samples: Samples) -> Samples {
    let room = Int(Double(samples.count) * stretch) + Self.slack
    return Samples(unsafeUninitializedCapacity: room) { output, count in
      var (taken, made) = (UInt32(clamping: samples.count), UInt32(clamping: room))
      speex_resampler_process_interleaved_int(state, samples, &taken, output.baseAddress, &made)
      count = Int(made)
    }
  }

  package func drain() -> Samples {
    convert(Samples(repeating: 0, count: Int(speex_resampler_get_input_latency(state))))
  }
}
