import AudioOutput
import Documents
import POSIX
import ScreenReader
import Support
import Synthesis

/// Says things one after another, on a device or into a WAV file.
package final class SequentialSpeaker {
  package enum Destination {
    case device(String)
    case file(String)
  }

  private enum Output {
    case device(Speaker, EventLoop)
    case file(WAVWriter, path: String)
  }

  private enum Stage {
    case started, finished
  }

  package let renderer: SpeechRenderer
  private let output: Output
  private var hasSpoken = false
  private var deviceFault: (any Error)?
  /// The sound that `play(_:during:)` is collecting, to be played in one go.
  private var gathered: Samples?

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
      guard gathered == nil else {
        gathered? += sound
        return
      }
      start(sound, on: speaker, loop, waitingUntil: .finished)
      speaker.stop()
    }
  }

  /// Plays all that `speak` says while `work` runs on another thread, and cuts it when that is done. A file gets it
  /// whole.
  package func play<Result: Sendable>(_ speak: () throws -> Void, during work: @escaping @Sendable () -> Result) throws
    -> Result
  {
    guard case .device(let speaker, let loop) = output else {
      try speak()
      return work()
    }
    (gathered, hasSpoken) = ([], false)
    defer { gathered = nil }
    try speak()
    if let sound = gathered, !sound.isEmpty { start(sound, on: speaker, loop, waitingUntil: .started) }
    if let deviceFault { throw deviceFault }

    var result: Result?
    speaker.offload.runAnywhere(work) { result = $0 }
    defer { speaker.stop() }
    while true {
      if let result { return result }
      loop.run { result != nil }
    }
  }

  package func say(_ playback: Playback, after pause: Duration) throws {
    try protectFile(ifPrivate: playback)
    try play(try renderer.samples(of: playback), after: pause)
  }

  /// Makes the WAV file its owner's alone if this speech, which is about to be played, is private.
  package func protectFile(ifPrivate playback: Playback) throws {
    guard playback.isPrivate, case .file(let writer, let path) = output else { return }
    try writer.restrictToOwner(at: path)
  }

  /// Lets go of the device, and throws if it failed. Whatever is said next starts without a pause.
  package func finish() throws {
    guard case .device(let speaker, _) = output else { return }
    speaker.closeDevice()
    hasSpoken = false
    if let deviceFault { throw deviceFault }
  }

  /// Returns when the sound reaches the stage, or the device fails.
  private func start(_ sound: Samples, on speaker: Speaker, _ loop: EventLoop, waitingUntil stage: Stage) {
    var isReached = false
    speaker.onEvent = { [unowned self] event in
      switch event {
      case .started: isReached = stage == .started
      case .finished: isReached = true
      case .synthesisFailed(let fault), .deviceUnavailable(let fault): deviceFault = fault
      case .deviceLost: deviceFault = Unavailable("the audio device was lost", remedy: "plug it in, or use --wav FILE")
      case .marks, .deviceOpened: break
      }
    }
    speaker.play(SoundPlan(lead: sound))
    loop.run { isReached || deviceFault != nil }
  }
}

extension WAVWriter {
  /// Throws an error that names the file.
  package static func open(_ path: String, rate: SampleRate) throws -> WAVWriter {
    do { return try WAVWriter(path: path, rate: rate) } catch { throw Files.failure("write", path, code: error.code) }
  }

  package func restrictToOwner(at path: String) throws {
    do { try restrictToOwner() } catch { throw Files.failure("keep others from reading", path, code: error.code) }
  }
}
