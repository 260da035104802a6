import CALSA
import Support
import Synthesis

/// A sound card, or whatever else ALSA has a name for.
package final class ALSADevice: AudioDevice {
  /// A cut discards the buffer, so a deep one costs no latency, and it outlasts a busy machine.
  private static let bufferMicroseconds: UInt32 = 750_000
  /// A sound server takes its own latency from this.
  private static let periodMicroseconds: UInt32 = 20_000

  private static let library = SharedLibrary(
    absence: Unavailable(library: "ALSA", package: "libasound2t64, or on Debian 12 and Ubuntu 22.04 libasound2"),
    load: utter_alsa_load)

  package let capacity: Int
  private let alsa: utter_alsa
  /// One thread uses it at a time.
  nonisolated(unsafe) private let pcm: OpaquePointer
  private let rate: SampleRate
  private let isPipeWire: Bool

  private init(name: String, rate: SampleRate) throws {
    let alsa = try Self.library.get()
    utter_silence_alsa(alsa)
    var handle: OpaquePointer?
    // Without NONBLOCK, opening a busy device waits for it.
    var status = alsa.snd_pcm_open(&handle, name, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK)
    var frames: snd_pcm_uframes_t = 0
    if let handle { status = Self.configure(handle, by: alsa, rate: rate, bufferSize: &frames) }
    guard let handle, status >= 0 else {
      if let handle { _ = alsa.snd_pcm_close(handle) }
      let remedy =
        switch -status {
        case EBUSY: "close the program that holds it"
        case EINVAL: "choose a device that converts formats, such as default or plughw:0"
        case EACCES: "add this user to the audio group"
        default: "choose one that aplay -L lists with --device"
        }
      let reason = alsa.snd_strerror(status).map { String(cString: $0).lowercased() } ?? ""
      throw Unavailable(
        "the audio device \"\(name)\" cannot be opened: \(reason)", remedy: remedy + ", or write a file with --wav FILE"
      )
    }
    (self.alsa, pcm) = (alsa, handle)
    self.rate = rate
    capacity = Int(frames)
    isPipeWire = Self.description(of: handle, by: alsa).contains("PipeWire")
  }

  package static func opener(for name: String) -> DeviceOpener { { try ALSADevice(name: name, rate: $0) } }

  deinit { _ = alsa.snd_pcm_close(pcm) }

  package func write(_ samples: Samples) throws(DeviceFault) -> Int {
    let written = samples.withUnsafeBytes { alsa.snd_pcm_writei(pcm, $0.baseAddress, snd_pcm_uframes_t(samples.count)) }
    if written == -EAGAIN { return 0 }
    guard written >= 0 else { throw Self.fault(Int32(written)) }
    // Some plugins wait for a whole period, whatever the threshold.
    if alsa.snd_pcm_state(pcm) == SND_PCM_STATE_PREPARED { _ = alsa.snd_pcm_start(pcm) }
    return written
  }

  package func delay() throws(DeviceFault) -> Int {
    var frames: snd_pcm_sframes_t = 0
    let status = alsa.snd_pcm_delay(pcm, &frames)
    if alsa.snd_pcm_state(pcm) == SND_PCM_STATE_XRUN { throw .underrun }
    // PulseAudio's plugin has no answer for a moment after a stream starts.
    guard status >= 0 || status == -EIO else { throw Self.fault(status) }
    return max(0, frames)
  }

  package func discard(unheard: Int) {
    _ = alsa.snd_pcm_drop(pcm)
    if isPipeWire { renewStream() } else { _ = alsa.snd_pcm_prepare(pcm) }
  }

  /// A drop leaves about 2 ms in PipeWire's resampler, which would be played ahead of the next sound.
  private func renewStream() {
    var frames: snd_pcm_uframes_t = 0
    _ = alsa.snd_pcm_hw_free(pcm)
    // After a failure the next write finds the device gone.
    _ = Self.configure(pcm, by: alsa, rate: rate, bufferSize: &frames)
  }

  /// ALSA's dump of a device, which names each plugin on the way to the card.
  private static func description(of pcm: OpaquePointer, by alsa: utter_alsa) -> String {
    var (output, text): (OpaquePointer?, UnsafeMutablePointer<CChar>?)
    guard alsa.snd_output_buffer_open(&output) == 0 else { return "" }
    defer { _ = alsa.snd_output_close(output) }
    _ = alsa.snd_pcm_dump(pcm, output)
    let size = alsa.snd_output_buffer_string(output, &text)
    return String(decoding: UnsafeRawBufferPointer(start: text, count: size), as: UTF8.self)
  }

  private static func fault(_ status: Int32) -> DeviceFault {
    switch -status {
    case EPIPE: .underrun
    case ESTRPIPE: .suspended
    default: .gone
    }
  }

  /// Gives the first error, or 0.
  private static func configure(
    _ pcm: OpaquePointer, by alsa: utter_alsa, rate: SampleRate, bufferSize: inout snd_pcm_uframes_t
  ) -> Int32 {
    var (hardware, software): (OpaquePointer?, OpaquePointer?)
    guard alsa.snd_pcm_hw_params_malloc(&hardware) == 0, alsa.snd_pcm_sw_params_malloc(&software) == 0 else {
      return -ENOMEM
    }
    defer {
      alsa.snd_pcm_hw_params_free(hardware)
      alsa.snd_pcm_sw_params_free(software)
    }
    var (period, buffer) = (periodMicroseconds, bufferMicroseconds)
    let steps: [() -> Int32] = [
      { alsa.snd_pcm_hw_params_any(pcm, hardware) },
      { alsa.snd_pcm_hw_params_set_access(pcm, hardware, SND_PCM_ACCESS_RW_INTERLEAVED) },
      { alsa.snd_pcm_hw_params_set_format(pcm, hardware, SND_PCM_FORMAT_S16) },
      { alsa.snd_pcm_hw_params_set_channels(pcm, hardware, 1) },
      { alsa.snd_pcm_hw_params_set_rate(pcm, hardware, UInt32(rate.hertz), 0) },
      { alsa.snd_pcm_hw_params_set_period_time_near(pcm, hardware, &period, nil) },
      { alsa.snd_pcm_hw_params_set_buffer_time_near(pcm, hardware, &buffer, nil) },
      { alsa.snd_pcm_hw_params(pcm, hardware) },
      { alsa.snd_pcm_sw_params_current(pcm, software) },
      // The usual threshold is a full buffer, which a short sound never reaches.
      { alsa.snd_pcm_sw_params_set_start_threshold(pcm, software, 1) },
      { alsa.snd_pcm_sw_params(pcm, software) },
    ]
    for step in steps {
      let status = step()
      if status < 0 { return status }
    }
    return alsa.snd_pcm_hw_params_get_buffer_size(hardware, &bufferSize)
  }
}
