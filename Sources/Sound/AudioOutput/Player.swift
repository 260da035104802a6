import POSIX
import Support
import Synthesis

/// Plays one sound at a time, as its samples arrive. `started` and `finished` follow what the device has played.
final class Player {
  /// A device that is left alone for this long is closed.
  private static let idleTime: Duration = .seconds(3)
  /// How soon to look again, when a sound is about to start or the device has faltered.
  private static let shortPollInterval: Duration = .milliseconds(2)
  private static let fillsPerBuffer = 4

  var onEvent: (SoundEvent) -> Void = { _ in }
  /// Is called when the player has room for more samples.
  var onRoom: () -> Void = {}
  private let rate: SampleRate
  private let loop: EventLoop
  private let alarm: Alarm
  private let device: DeviceKeeper
  private var sound: BufferedSound?
  /// A pause outlasts a change of sound.
  private var isPaused = false

  init(rate: SampleRate, offload: Offload, on loop: EventLoop, openDevice: @escaping DeviceOpener) {
    self.rate = rate
    self.loop = loop
    device = DeviceKeeper(rate: rate, offload: offload, on: loop, opener: openDevice)
    alarm = Alarm(on: loop)
    alarm.action = { [weak self] in self?.wake() }
    device.onOpening = { [weak self] in self?.noteOpening(fault: $0) }
  }

  var wantsSamples: Bool { sound?.wantsSamples ?? false }

  private var playing: BufferedSound? { isPaused ? nil : sound }

  /// Opens the device, while the synthesizer is still at work on the first samples.
  func begin(skipping time: Duration, gain: Double) {
    stop()
    sound = BufferedSound(rate: rate, skipping: time, gain: gain)
    prepareDevice()
  }

  func append(_ samples: Samples, isLast: Bool) {
    sound?.append(samples, isLast: isLast)
    feed()
  }

  func noteMarks(passed count: Int) { sound?.noteMarks(passed: count) }

  func stop() {
    silence()
    sound = nil
  }

  /// What the device had not played is kept, and written again on resuming.
  func pause() {
    silence()
    isPaused = true
  }

  func resume() {
    isPaused = false
    if sound != nil { prepareDevice() }
    feed()
  }

  /// What the device holds is replaced, so that the change is heard at once.
  func setGain(_ gain: Double) {
    guard let sound, sound.gain != gain else { return }
    silence()
    sound.gain = gain
    feed()
  }

  func prepareDevice() {
    alarm.deadline = loop.now + Self.idleTime
    device.open()
  }

  /// The sound goes on, on the new device, from where it had got to.
  func changeDevice(to opener: @escaping DeviceOpener) {
    silence()
    device.close()
    device.opener = opener
    prepareDevice()
  }

  func closeDevice() {
    stop()
    device.closeAndWait()
  }

  private func wake() {
    if playing == nil { device.close() } else { feed() }
  }

  private func silence() {
    alarm.deadline = device.isClosed ? nil : loop.now + Self.idleTime
    if let unheard = sound?.withdraw(at: loop.now) { device.discard(unheard: unheard) }
  }

  private func noteOpening(fault: (any Error)?) {
    // A device that opens late takes over from the silence that stood in for it.
    _ = sound?.withdraw(at: loop.now)
    onEvent(fault.map(SoundEvent.deviceUnavailable) ?? .deviceOpened)
    feed()
  }

  /// One offer is out at a time, and its result brings the next.
  private func feed() {
    guard let sound = playing, let capacity = device.capacity else { return }
    device.offer(sound.offer(for: capacity, at: loop.now)) { [weak self] result in
      guard let self else { return }
      if result.fault == .gone { return loseDevice() }
      if sound === playing { follow(result, for: sound, capacity: capacity) } else { feed() }
    }
  }

  private func follow(_ result: WriteResult, for sound: BufferedSound, capacity: Int) {
    let wasAudible = sound.isAudible
    let mayTakeMore = sound.account(for: result, at: loop.now)
    if sound.hasLostDevice(at: loop.now) { return loseDevice() }
    if sound.isAudible, !wasAudible { onEvent(.started) }
    if let count = sound.takeHeardMarks() { onEvent(.marks(passed: count)) }
    if sound.hasEnded {
      stop()
      return onEvent(.finished)
    }
    let usualFill = capacity / Self.fillsPerBuffer
    let samplesUntilNeeded = min(sound.samplesUntilNextEvent ?? .max, usualFill)
    alarm.deadline = loop.now + (sound.isUnsteady ? Self.shortPollInterval : rate.duration(of: samplesUntilNeeded))
    let isWorthFillingNow = sound.canFill(capacity - usualFill, at: loop.now)
    if mayTakeMore, isWorthFillingNow { feed() }
    if wantsSamples { onRoom() }
  }

  /// A device that was lost while idle is found out by the first write, and may well be back by now.
  private func loseDevice() {
    device.close()
    guard let sound = playing else { return }
    guard sound.restart() else {
      stop()
      return onEvent(.deviceLost)
    }
    prepareDevice()
  }
}
