import Support
import Synthesis

/// One sound on its way through a device: what has arrived of it, what the device holds, and what has been heard.
final class BufferedSound {
  enum Stage: Equatable {
    /// A device that fails now can be opened again without the listener's noticing, but only once.
    case unheard(mayReopenDevice: Bool)
    case audible
  }

  /// Written after the end, so that the device does not run dry before it is stopped.
  private static let padding: Duration = .milliseconds(200)
  private static let readAhead: Duration = .seconds(2)
  /// A device that takes samples and plays none for this long counts as lost.
  private static let longestStall: Duration = .seconds(5)

  private(set) var stage = Stage.unheard(mayReopenDevice: true)
  private let rate: SampleRate
  /// What has not yet been heard, and a little that has.
  private var samples: ArraySlice<Int16> = []

  // Counts of samples from its start.
  private var heard = 0
  private var written = 0
  private var received = 0
  private var end: Int?

  /// When what the device holds would run out, for one that keeps no time, such as ALSA's `null`.
  private var runsOut: Duration?
  private var lastProgress: Duration

  init(rate: SampleRate, at now: Duration) {
    self.rate = rate
    lastProgress = now
  }

  var wantsSamples: Bool { end == nil && received - heard < rate.sampleCount(in: Self.readAhead) }
  /// Whether the device has samples, and has yet to play the first.
  var isAboutToStart: Bool { stage != .audible && written > 0 }
  /// Absent until its last samples have arrived.
  var samplesLeft: Int? { end.map { $0 - heard } }
  var hasEnded: Bool { samplesLeft.map { $0 <= 0 } ?? false }

  func isStalled(at now: Duration) -> Bool { written > heard && now - lastProgress > Self.longestStall }

  func append(_ more: Samples, isLast: Bool) {
    if isLast { end = received + more.count }
    let padded = isLast ? more + rate.silence(Self.padding) : more
    samples += padded
    received += padded.count
  }

  /// Writes as much as the device has room for. After a fault, the device is left empty and ready.
  func fill(_ device: any AudioDevice, at now: Duration) -> DeviceFault? {
    do {
      try measureProgress(on: device, at: now)
      try write(to: device, at: now)
      return nil
    } catch {
      let wasAllPlayed = error == .underrun
      if wasAllPlayed { heard = written } else { written = heard }
      runsOut = nil
      device.discard(unheard: 0)
      return error
    }
  }

  func measureProgress(on device: any AudioDevice, at now: Duration) throws(DeviceFault) {
    guard written > heard else { return noteProgress(at: now) }
    let delay = try device.delay()
    let heardByNow = written - (delay > 0 ? delay : unheardByTheClock(at: now))
    guard heardByNow > heard else { return }
    (heard, stage) = (heardByNow, .audible)
    noteProgress(at: now)
    forgetHeardSamples()
  }

  func noteProgress(at now: Duration) { lastProgress = now }

  /// Silences the device. What it had not played is written again by the next `fill`.
  func withdraw(from device: (any AudioDevice)?, at now: Duration) {
    guard runsOut != nil else { return }
    // By the clock: asking the device first would only delay the cut.
    device?.discard(unheard: unheardByTheClock(at: now))
    (written, runsOut) = (heard, nil)
  }

  /// Goes back to the start for a device that is opened anew, and says whether it could.
  func rewind(at now: Duration) -> Bool {
    guard stage == .unheard(mayReopenDevice: true) else { return false }
    (stage, written) = (.unheard(mayReopenDevice: false), 0)
    noteProgress(at: now)
    return true
  }

  private func write(to device: any AudioDevice, at now: Duration) throws(DeviceFault) {
    let room = device.capacity - (written - heard)
    let unwritten = samples.suffix(received - written).prefix(max(0, room))
    guard !unwritten.isEmpty else { return }
    let count = try device.write(unwritten)
    written += count
    runsOut = max(runsOut ?? now, now) + rate.duration(of: count)
    // A device with a latency of its own holds more than it was given, until the first sample is out.
    if stage != .audible, count > 0, try device.delay() <= written { stage = .audible }
  }

  private func unheardByTheClock(at now: Duration) -> Int { rate.sampleCount(in: (runsOut ?? now) - now) }

  /// Only once they are the greater part, so that the rest is seldom moved.
  private func forgetHeardSamples() {
    let unheard = received - heard
    let heardAndKept = samples.count - unheard
    if heardAndKept > unheard + rate.hertz { samples = Array(samples.suffix(unheard))[...] }
  }
}
