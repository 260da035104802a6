import Documents
import POSIX
import ScreenReader
import Speech
import Support

/// Says things one after another with nothing to cut them, on a device or into a WAV file.
package final class Recital {
  package enum Destination {
    case device(String)
    case file(String)
  }

  private enum Output {
    case speaker(Speaker, EventLoop)
    case writer(WAVWriter, path: String)
  }

  private let studio: Studio
  private let output: Output
  private var hasSpoken = false
  private var deviceFault: (any Error)?

  package init(to destination: Destination, in studio: Studio) throws {
    self.studio = studio
    switch destination {
    case .file(let path):
      output = .writer(try WAVWriter.open(path), path: path)
    case .device(let name):
      let loop = try EventLoop()
      output = .speaker(Speaker(engine: studio.engine, on: loop) { try ALSADevice(name: name) }, loop)
    }
  }

  /// Returns once the sound has been heard. The pause is left out before the first.
  ///
  /// Once the device has failed it returns at once, so that the caller can still print the rest. `finish` throws that.
  package func play(_ samples: Samples, after pause: Duration) throws {
    guard deviceFault == nil else { return }
    let sound = (hasSpoken ? Audio.silence(pause) : []) + samples
    hasSpoken = true
    switch output {
    case .writer(let writer, let path):
      do { try writer.append(sound) } catch { throw Files.failure("write", path, code: error.code) }
    case .speaker(let speaker, let loop):
      var isFinished = false
      speaker.onEvent = { [unowned self] event in
        switch event {
        case .finished: isFinished = true
        case .engineFailed(let fault), .device(let fault?): deviceFault = fault
        case .deviceLost:
          deviceFault = Unavailable("the audio device was lost", remedy: "plug it in, or use --wav FILE")
        case .started, .device(nil): break
        }
      }
      speaker.play(Programme(lead: sound, phrases: PhraseSource([]), tail: []))
      loop.run { isFinished || deviceFault != nil }
      speaker.stop()
    }
  }

  package func say(_ playback: Playback, after pause: Duration) throws {
    try play(try studio.samples(of: playback), after: pause)
  }

  /// Lets go of the device, and throws if it failed. Whatever is said next starts without a pause.
  package func finish() throws {
    if let deviceFault { throw deviceFault }
    guard case .speaker(let speaker, _) = output else { return }
    speaker.releaseDevice()
    hasSpoken = false
  }
}

extension WAVWriter {
  /// With an error that names the file.
  package static func open(_ path: String) throws -> WAVWriter {
    do { return try WAVWriter(path: path) } catch { throw Files.failure("write", path, code: error.code) }
  }
}
