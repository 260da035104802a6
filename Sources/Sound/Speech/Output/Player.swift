import POSIX
import Support

/// Plays one sound at a time, as its samples arrive. It owns the device, and `started` and `finished` follow that.
final class Player {
  enum Event {
    case started
    case finished
    case deviceLost
    /// It has room for more samples.
    case hungry
    /// The device has been opened, or has failed to open.
    case device((any Error)?)
  }

  /// One sound. Positions count samples from its start.
  private struct Sound {
    /// What has not yet been heard, and a little that has.
    var samples: ArraySlice<Int16> = []
    var heard = 0
    var written = 0
    var received = 0
    var end: Int?
    var hasStarted = false
    /// When what was written would run out by the clock, for a device that keeps no time, such as ALSA's `null`.
    var runsOut = Duration.zero
    var lastProgress: Duration
    var mayReopen = true
  }

  /// Written after the end, so that the device does not run dry before it is stopped.
  private static let padding: Duration = .milliseconds(200)
  private static let readAhead: Duration = .seconds(2)
  private static let idleTime: Duration = .seconds(3)
  /// A device that takes samples and plays none for this long counts as lost.
  private static let longestStall: Duration = .seconds(5)

  var onEvent: (Event) -> Void = { _ in }
  var open: () throws -> any AudioDevice
  private let loop: EventLoop
  private let alarm: Alarm
  private var device: (any AudioDevice)?
  private var sound: Sound?
  private var isPaused = false

  init(on loop: EventLoop, open: @escaping () throws -> any AudioDevice) {
    self.loop = loop
    self.open = open
    alarm = Alarm(on: loop)
    alarm.action = { [weak self] in self?.wake() }
  }

  var isHungry: Bool {
    sound.map { $0.end == nil && $0.received - $0.heard < Audio.sampleCount(in: Self.readAhead) } ?? false
  }

  /// Opens the device, while the engine is still at work on the first samples.
  func begin() {
    stop()
    sound = Sound(lastProgress: loop.now)
    prepareDevice()
  }

  func append(_ samples: Samples, isLast: Bool) {
    guard let received = sound?.received else { return }
    let padding = isLast ? Audio.silence(Self.padding) : []
    sound?.samples += samples + padding
    sound?.received += samples.count + padding.count
    if isLast { sound?.end = received + samples.count }
    feed()
  }

  func stop() {
    halt()
    sound = nil
  }

  /// What the device had not played is kept, and written again on resuming.
  func pause() {
    if var current = sound.take() {
      if let device { try? measure(&current, on: device) }
      sound = current
    }
    halt()
    isPaused = true
  }

  func resume() {
    isPaused = false
    guard sound != nil else { return }
    sound?.lastProgress = loop.now
    prepareDevice()
    feed()
  }

  /// Opens the device unless it is open. One that cannot be opened is stood in for by silence, and tried again next time.
  func prepareDevice() {
    alarm.deadline = loop.now + Self.idleTime
    guard device == nil || device is SilentDevice else { return }
    do {
      device = try open()
      onEvent(.device(nil))
    } catch {
      device = SilentDevice()
      onEvent(.device(error))
    }
  }

  /// Lets go of the device, unless it is in use.
  func release() {
    if sound == nil || isPaused { device = nil }
  }

  private func wake() {
    release()
    feed()
    if isHungry { onEvent(.hungry) }
  }

  private func halt() {
    alarm.deadline = device == nil ? nil : loop.now + Self.idleTime
    guard let runsOut = sound?.runsOut, runsOut > .zero, let heard = sound?.heard else { return }
    // By the clock: asking the device first would only delay the cut.
    device?.discard(unheard: Audio.sampleCount(in: runsOut - loop.now))
    sound?.written = heard
    sound?.runsOut = .zero
  }

  private func feed() {
    guard !isPaused, let device, var current = sound.take() else { return }
    let hadStarted = current.hasStarted
    let fault = transfer(&current, to: device)
    sound = current
    if fault == .gone || loop.now - current.lastProgress > Self.longestStall && current.written > current.heard {
      return lose()
    }
    if current.hasStarted, !hadStarted { onEvent(.started) }
    if let end = current.end, current.heard >= end {
      stop()
      return onEvent(.finished)
    }
    // Wake at the end, or in good time to top the buffer up. Before the start, wake often enough to notice it.
    let due = min(current.end.map { $0 - current.heard } ?? .max, device.capacity / 4)
    alarm.deadline =
      loop.now
      + (fault != nil || (!current.hasStarted && current.written > 0) ? .milliseconds(2) : Audio.duration(of: due))
  }

  private func transfer(_ sound: inout Sound, to device: any AudioDevice) -> DeviceFault? {
    do {
      try measure(&sound, on: device)
      let room = device.capacity - (sound.written - sound.heard)
      let fresh = sound.samples.suffix(sound.received - sound.written).prefix(max(0, room))
      guard !fresh.isEmpty else { return nil }
      let count = try device.write(fresh)
      sound.written += count
      sound.runsOut = max(sound.runsOut, loop.now) + Audio.duration(of: count)
      // A device with a latency of its own holds more than it was given, until the first sample is out.
      if !sound.hasStarted, count > 0 { sound.hasStarted = try device.delay() <= sound.written }
      return nil
    } catch {
      if error == .underrun { sound.heard = sound.written } else { sound.written = sound.heard }
      sound.runsOut = .zero
      device.discard(unheard: 0)
      return error
    }
  }

  private func measure(_ sound: inout Sound, on device: any AudioDevice) throws(DeviceFault) {
    guard sound.written > sound.heard else {
      sound.lastProgress = loop.now
      return
    }
    let delay = try device.delay()
    let heard = sound.written - (delay > 0 ? delay : Audio.sampleCount(in: sound.runsOut - loop.now))
    guard heard > sound.heard else { return }
    (sound.heard, sound.hasStarted, sound.lastProgress) = (heard, true, loop.now)
    let kept = sound.received - heard
    if sound.samples.count > 2 * kept + Audio.sampleRate { sound.samples = Array(sound.samples.suffix(kept))[...] }
  }

  /// A device that was unplugged while idle is found out by the first write, and may well be back by now.
  private func lose() {
    device = nil
    guard var current = sound, !current.hasStarted, current.mayReopen else {
      stop()
      return onEvent(.deviceLost)
    }
    (current.mayReopen, current.written, current.lastProgress) = (false, 0, loop.now)
    sound = current
    prepareDevice()
    feed()
  }
}
