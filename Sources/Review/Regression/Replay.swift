import ScreenReader
import Support

/// A script, run through the same screen reader as the daemon's on a clock that moves only when it is told to.
package struct Replay {
  /// A stretch of a playback that was heard.
  package struct Sound: Sendable {
    package let playback: Playback
    package let start: Duration
    /// How far into the playback it begins. A pause splits a playback in two.
    package let offset: Duration
    package let length: Duration
  }

  /// A request that has just been handled.
  package struct Step {
    package let request: Request
    /// Only for an event that brings a screen. Keeping it for the others would have each change copy the whole screen.
    package let before: Cursor?
    package let after: Cursor
  }

  private struct Playing {
    let playback: Playback
    let length: Duration
    var heard = Duration.zero
    /// Since when it has been sounding. Absent before its start, and during a pause.
    var since: Duration?
  }

  package private(set) var replies: [Reply] = []
  package private(set) var sounds: [Sound] = []
  private var reader: ScreenReader
  private let measure: (Playback) throws -> Duration
  private var fault: (any Error)?
  private var now = Duration.zero
  private var playing: Playing?

  /// With durations from the model.
  package init(
    _ requests: some Sequence<Request>, options: ScreenReader.Options, isPaced: Bool = false,
    observe: (Step) -> Void = { _ in }
  ) {
    reader = ScreenReader(options)
    measure = \.modelledDuration
    run(requests, isPaced: isPaced, observe: observe)
  }

  /// With durations from elsewhere, such as the engine.
  package init(
    _ requests: some Sequence<Request>, options: ScreenReader.Options, isPaced: Bool,
    measure: @escaping (Playback) throws -> Duration
  ) throws {
    reader = ScreenReader(options)
    self.measure = measure
    run(requests, isPaced: isPaced) { _ in }
    if let fault { throw fault }
  }

  /// Each event that was refused, as a diagnostic.
  package var refusals: [Diagnostic] {
    replies.compactMap { if case .error(let message) = $0.body { Diagnostic(message, line: $0.line) } else { nil } }
  }

  /// How each utterance ended, in the order in which each was first heard of.
  package var outcomes: [(report: Report, line: Int?)] {
    var outcomes: [(report: Report, line: Int?)] = []
    var places: [Int: Int] = [:]
    for reply in replies {
      guard case .utterance(let report) = reply.body else { continue }
      if let place = places[report.utterance] {
        outcomes[place].report = report
      } else {
        places[report.utterance] = outcomes.count
        outcomes.append((report, reply.line))
      }
    }
    return outcomes
  }

  private mutating func run(_ requests: some Sequence<Request>, isPaced: Bool, observe: (Step) -> Void) {
    var epoch = Duration.zero
    for request in requests where fault == nil {
      run(until: max(now, epoch + (request.at ?? .zero)))
      if request.isWait { epoch = waitForQuiet() }
      let before = (try? request.event.get().dump) == nil ? nil : reader.interpreter.cursor
      perform(reader.handle(request, from: 0, at: now))
      observe(Step(request: request, before: before, after: reader.interpreter.cursor))
      if isPaced { epoch = waitForQuiet() }
    }
    perform(reader.queue.endOfInput(from: 0, at: now))
    waitForQuiet()
  }

  /// Waiting out a pause would be waiting for ever. Gives the time at which the wait ended.
  @discardableResult
  private mutating func waitForQuiet() -> Duration {
    while !reader.queue.isPaused, !reader.queue.isQuiet, let next = nextInstant { step(to: next) }
    return now
  }

  /// Speech starts only once time moves on, so of two events at one instant the first is never heard, as in the daemon.
  private mutating func run(until time: Duration) {
    while now < time, let next = nextInstant, next <= time { step(to: next) }
    now = time
  }

  private var nextInstant: Duration? {
    let sound = playing.flatMap { playing in
      reader.queue.isPaused ? nil : playing.since.map { $0 + playing.length - playing.heard } ?? now
    }
    return [sound, reader.queue.deadline].compactMap(\.self).min()
  }

  private mutating func step(to instant: Duration) {
    now = max(now, instant)
    guard let current = playing, !reader.queue.isPaused else { return perform(reader.queue.advance(to: now)) }
    guard let since = current.since else {
      playing?.since = now
      return perform(reader.handle(.started(current.playback.id), at: now))
    }
    guard since + current.length - current.heard <= now else { return perform(reader.queue.advance(to: now)) }
    endSound()
    playing = nil
    perform(reader.handle(.finished(current.playback.id), at: now))
  }

  private mutating func perform(_ effects: [Effect]) {
    for effect in effects {
      switch effect {
      case .play(let playback):
        let length = Result { try measure(playback) }
        if case .failure(let error) = length { fault = error }
        playing = Playing(playback: playback, length: (try? length.get()) ?? .zero)
      case .silence:
        endSound()
        playing = nil
      case .pause: endSound()
      case .resume: break
      case .reply(let reply, _): replies.append(reply)
      }
    }
  }

  private mutating func endSound() {
    guard let current = playing, let since = current.since else { return }
    sounds.append(Sound(playback: current.playback, start: since, offset: current.heard, length: now - since))
    playing?.heard += now - since
    playing?.since = nil
  }
}
