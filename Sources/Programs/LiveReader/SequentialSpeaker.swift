import AudioOutput
import Documents
import POSIX
import ScreenReader
import Support
import Synthesis

/// Says things one after another with nothing to cut them, on a device or into a WAV file.
package final class SequentialSpeaker {
  package enum Destination {
    case device(String)
    case file(String)
  }

  private enum Output {
    case device(Speaker, EventLoop)
    case file(WAVWriter, path: String)
  }

  private let renderer: SpeechRenderer
  private let output: Output
  private var hasSpoken = false
  private var deviceFault: (any Error)?

  package init(to destination: Destination, by renderer: SpeechRenderer) throws {
    self.renderer = renderer
    switch destination {
    case .file(let path):
      output = .file(try WAVWriter.open(path, rate: renderer.sampleRate), path: path)
    case .device(let name):
      let loop = try EventLoop()
      let speaker = try Speaker(synthesizer: renderer.synthesizer, on: loop, openDevice: ALSADevice.opener(for: name))
      output = .device(speaker, loop)
    }
  }

  /// Returns once the sound has been heard. The pause is left out before the first.
  ///
  /// Once the device has failed it returns at once, so that the caller can still print the rest. `finish` throws that.
  package func play(_ samples: Samples, after pause: Duration) throws {
    guard deviceFault == nil else { return }
    let sound = (hasSpoken ? renderer.sampleRate.silence(pause) : []) + samples
    hasSpoken = true
    switch output {
    case .file(let writer, let path):
      do { try writer.append(sound) } catch { throw Files.failure("write", path, code: error.code) }
    case .device(let speaker, let loop):
      var isFinished = false
      speaker.onEvent = { [unowned self] event in
        switch event {
        case .finished: isFinished = true
        case .synthesisFailed(let fault), .deviceUnavailable(let fault): deviceFault = fault
        case .deviceLost:
          deviceFault = Unavailable("the audio device was lost", remedy: "plug it in, or use --wav FILE")
        case .started, .marks, .deviceOpened: break
        }
      }
      speaker.play(SoundPlan(lead: sound))
      loop.run { isFinished || deviceFault != nil }
      speaker.stop()
    }
  }

  package func say(_ playback: Playback, after pause: Duration) throws {
    try play(try renderer.samples(of: playback), after: pause)
  }

  /// Lets go of the device, and throws if it failed. Whatever is said next starts without a pause.
  package func finish() throws {
    guard case .device(let speaker, _) = output else { return }
    speaker.closeDevice()
    hasSpoken = false
    if let deviceFault { throw deviceFault }
  }
}

extension WAVWriter {
  /// With an error that names the file.
  package static func open(_ path: String, rate: SampleRate) throws -> WAVWriter {
    do { return try WAVWriter(path: path, rate: rate) } catch { throw Files.failure("write", path, code: error.code) }
  }
}
