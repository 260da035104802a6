import POSIX
import Support
import Synthesis

/// Plays one sound at a time, as its samples arrive. It owns the device, and `started` and `finished` follow that.
final class Player {
  private enum State {
    case idle
    case playing(BufferedSound)
    case paused(BufferedSound?)
  }

  /// A device that is left alone for this long is closed.
  private static let idleTime: Duration = .seconds(3)
  /// How soon to look again, when a sound is about to start or the device has faltered.
  private static let closeWatch: Duration = .milliseconds(2)
  private static let fillsPerBuffer = 4

  var onEvent: (SoundEvent) -> Void = { _ in }
  /// Is called when it has room for more samples.
  var onRoom: () -> Void = {}
  var openDevice: DeviceOpener
  private let rate: SampleRate
  private let loop: EventLoop
  private let alarm: Alarm
  private var device: (any AudioDevice)?
  private var state = State.idle

  init(rate: SampleRate, on loop: EventLoop, openDevice: @escaping DeviceOpener) {
    self.rate = rate
    self.loop = loop
    self.openDevice = openDevice
    alarm = Alarm(on: loop)
    alarm.action = { [weak self] in self?.wake() }
  }

  var wantsSamples: Bool { sound?.wantsSamples ?? false }

  /// Opens the device, while the synthesizer is still at work on the first samples.
  func begin() {
    stop()
    sound = BufferedSound(rate: rate, at: loop.now)
    prepareDevice()
  }

  func append(_ samples: Samples, isLast: Bool) {
    sound?.append(samples, isLast: isLast)
    feed()
  }

  func stop() {
    silence()
    sound = nil
  }

  /// What the device had not played is kept, and written again on resuming.
  func pause() {
    if let device { try? sound?.measureProgress(on: device, at: loop.now) }
    silence()
    state = .paused(sound)
  }

  func resume() {
    guard let sound else {
      state = .idle
      return
    }
    state = .playing(sound)
    sound.noteProgress(at: loop.now)
    prepareDevice()
    feed()
  }

  /// Opens the device unless it is open. One that cannot be opened is stood in for by silence, and tried again next time.
  func prepareDevice() {
    alarm.deadline = loop.now + Self.idleTime
    guard device == nil || device is SilentDevice else { return }
    do {
      device = try openDevice(rate)
      onEvent(.deviceOpened)
    } catch {
      device = SilentDevice(rate: rate)
      onEvent(.deviceUnavailable(error))
    }
  }

  /// Lets go of the device, unless it is in use.
  func releaseDevice() {
    if case .playing = state { return }
    device = nil
  }

  /// A pause outlasts a change of sound.
  private var sound: BufferedSound? {
    get {
      switch state {
      case .idle: nil
      case .playing(let sound): sound
      case .paused(let sound): sound
      }
    }
    set {
      if case .paused = state { state = .paused(newValue) } else { state = newValue.map(State.playing) ?? .idle }
    }
  }

  private func wake() {
    releaseDevice()
    feed()
    if wantsSamples { onRoom() }
  }

  private func silence() {
    alarm.deadline = device == nil ? nil : loop.now + Self.idleTime
    sound?.withdraw(from: device, at: loop.now)
  }

  private func feed() {
    guard case .playing(let sound) = state, let device else { return }
    let wasAudible = sound.stage == .audible
    let fault = sound.fill(device, at: loop.now)
    if fault == .gone || sound.isStalled(at: loop.now) { return loseDevice(playing: sound) }
    if sound.stage == .audible, !wasAudible { onEvent(.started) }
    if sound.hasEnded {
      stop()
      return onEvent(.finished)
    }
    let samplesUntilNeeded = min(sound.samplesLeft ?? .max, device.capacity / Self.fillsPerBuffer)
    let needsCloseWatch = fault != nil || sound.isAboutToStart
    alarm.deadline = loop.now + (needsCloseWatch ? Self.closeWatch : rate.duration(of: samplesUntilNeeded))
  }

  /// A device that was unplugged while idle is found out by the first write, and may well be back by now.
  private func loseDevice(playing sound: BufferedSound) {
    device = nil
    guard sound.rewind(at: loop.now) else {
      stop()
      return onEvent(.deviceLost)
    }
    prepareDevice()
    feed()
  }
}
