import Support
import Synthesis

/// One sound on its way through a device: what has arrived of it, what the device holds, and what has been heard.
final class BufferedSound {
  /// Written after the end, so that the device does not run dry before it is stopped.
  private static let padding: Duration = .milliseconds(200)
  private static let readAhead: Duration = .seconds(2)
  /// PipeWire's plugin calls a server that has gone an underrun, again and again.
  private static let mostFaultsInARow = 5

  private(set) var isAudible = false
  /// What its samples are multiplied by, from the next offer on.
  var gain: Double
  private let rate: SampleRate
  /// What has not yet been heard, and a little that has.
  private var samples: ArraySlice<Int16> = []

  // Counts of samples from its start.
  private var heard: Int
  private var written: Int
  private var received = 0
  private var end: Int?
  /// Each sample from which more marks have been passed, and how many in all.
  private var marks: ArraySlice<(sample: Int, passed: Int)> = []

  /// How many samples are on their way to the device.
  private var offered: Int?
  /// When what the device holds will run out.
  private var runsOut: Duration?
  /// Since when the device has had something to play, and has played none of it.
  private var stalledSince: Duration?
  private var faultsInARow = 0
  private var hasRestarted = false

  init(rate: SampleRate, skipping time: Duration, gain: Double) {
    self.rate = rate
    self.gain = gain
    let skipped = rate.sampleCount(in: time)
    (heard, written) = (skipped, skipped)
  }

  var wantsSamples: Bool { end == nil && received - heard < rate.sampleCount(in: Self.readAhead) }
  var hasEnded: Bool { end.map { $0 <= heard } ?? false }
  /// Whether the device has yet to play the first sample that it was given, or has just faltered.
  var isUnsteady: Bool { (!isAudible && written > heard) || faultsInARow > 0 }
  /// Until the next mark, or the end.
  var samplesUntilNextEvent: Int? {
    let nextMark = isAudible ? marks.first?.sample : nil
    return (nextMark ?? end).map { $0 - heard }
  }

  func hasLostDevice(at now: Duration) -> Bool {
    let isStalled = stalledSince.map { now - $0 > DeviceKeeper.longestStall } ?? false
    return isStalled || faultsInARow >= Self.mostFaultsInARow
  }

  func append(_ more: Samples, isLast: Bool) {
    if isLast { end = received + more.count }
    let padded = isLast ? more + rate.silence(Self.padding) : more
    samples += padded
    received += padded.count
    forgetHeardSamples()
  }

  /// Places marks after the samples that have arrived so far.
  func noteMarks(passed count: Int) { marks.append((received, count)) }

  /// How many marks have been heard in all, if that is more than before.
  func takeHeardMarks() -> Int? {
    let newlyHeard = marks.prefix { isAudible && $0.sample <= heard }
    marks.removeFirst(newlyHeard.count)
    return newlyHeard.last?.passed
  }

  /// Whether there are samples to write, and room for them in a device of this size.
  func canFill(_ capacity: Int, at now: Duration) -> Bool {
    received > written && room(in: capacity, at: now) > 0
  }

  /// As much as a device of this size has room for. `account` is to be told what came of it.
  func offer(for capacity: Int, at now: Duration) -> Samples {
    let unwritten = samples.suffix(max(0, received - written)).prefix(room(in: capacity, at: now))
    if received > heard { stalledSince = stalledSince ?? now }
    offered = unwritten.count
    guard gain != 1 else { return Samples(unwritten) }
    return unwritten.map { Int16(clamping: Int(Double($0) * gain)) }
  }

  /// Says whether the device may take more at once. The result for an offer that was withdrawn counts for nothing.
  func account(for result: WriteResult, at now: Duration) -> Bool {
    guard let offered = offered.take() else { return true }
    written += result.taken
    if let fault = result.fault {
      let wasAllPlayed = fault == .underrun
      if wasAllPlayed { heard = written }
      forgetWhatWasWritten()
      faultsInARow += 1
      return false
    }
    guard written > heard else { return offered == 0 }
    let keepsTime = result.delay > 0
    let byTheClock = max(runsOut ?? now, now) + rate.duration(of: result.taken)
    runsOut = keepsTime ? now + rate.duration(of: result.delay) : byTheClock
    // A device with a latency of its own holds more than it was given, until the first sample is out.
    if result.delay <= written - heard { isAudible = true }
    advance(to: written - (keepsTime ? result.delay : unheardByTheClock(at: now)))
    return result.taken == offered
  }

  /// Takes back what the device has not played, to be offered again. Gives how much, unless the device has nothing.
  func withdraw(at now: Duration) -> Int? {
    stalledSince = nil
    guard runsOut != nil || offered != nil else { return nil }
    // By the clock: asking the device first would only delay the cut.
    let unheard = unheardByTheClock(at: now)
    advance(to: written - unheard)
    defer { forgetWhatWasWritten() }
    return unheard + (offered ?? 0)
  }

  /// Readies the sound for a device that is opened anew, if the listener would not notice. That is tried only once.
  func restart() -> Bool {
    guard !hasRestarted, !isAudible else { return false }
    forgetWhatWasWritten()
    (faultsInARow, hasRestarted) = (0, true)
    return true
  }

  private func forgetWhatWasWritten() {
    written = heard
    (runsOut, offered, stalledSince) = (nil, nil, nil)
  }

  private func advance(to sample: Int) {
    guard sample > heard else { return }
    (heard, stalledSince, faultsInARow) = (sample, nil, 0)
    forgetHeardSamples()
  }

  private func room(in capacity: Int, at now: Duration) -> Int { max(0, capacity - unheardByTheClock(at: now)) }

  private func unheardByTheClock(at now: Duration) -> Int { rate.sampleCount(in: (runsOut ?? now) - now) }

  /// Only once they are the greater part, so that the rest is seldom moved.
  private func forgetHeardSamples() {
    let unheard = max(0, received - heard)
    let heardAndKept = samples.count - unheard
    if heardAndKept > unheard + rate.hertz { samples = Array(samples.suffix(unheard))[...] }
  }
}
