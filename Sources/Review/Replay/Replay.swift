import Scheduler
import ScreenReader
import Support
import Wire

/// A script, run through the same screen reader as the daemon's on a clock that moves only when it is told to.
package struct Replay {
  /// A line that has just been handled.
  package struct Step {
    package let line: Int
    /// Absent if the line could not be read.
    package let event: Event?
    /// Only for an event that brings a screen. Keeping it for the others would have each change copy the whole screen.
    package let before: Cursor?
    package let after: Cursor
  }

  private static let client: ClientID = 0

  package private(set) var replies: [ReplyLine] = []
  private var reader: ScreenReader
  private var speaker = VirtualSpeaker()
  private let measure: (Playback) throws -> Duration
  private var measuringFault: (any Error)?
  private var now = Duration.zero
  /// By the number of each request.
  private var addresses: [ReplyAddress] = []

  /// With durations from the model.
  package init(
    _ lines: some Sequence<EventLine>, options: ScreenReader.Options, isPaced: Bool = false,
    observe: (Step) -> Void = { _ in }
  ) {
    reader = ScreenReader(options)
    measure = \.modelledDuration
    run(lines, isPaced: isPaced, observe: observe)
  }

  /// With durations from elsewhere, such as the engine.
  package init(
    _ lines: some Sequence<EventLine>, options: ScreenReader.Options, isPaced: Bool,
    measure: @escaping (Playback) throws -> Duration
  ) throws {
    reader = ScreenReader(options)
    self.measure = measure
    run(lines, isPaced: isPaced) { _ in }
    if let measuringFault { throw measuringFault }
  }

  /// All that was heard, in order.
  package var sounds: [HeardSound] { speaker.sounds }

  /// Each event that was refused, as a diagnostic.
  package var refusals: [Diagnostic] {
    replies.compactMap { if case .error(let message) = $0.reply { Diagnostic(message, line: $0.line) } else { nil } }
  }

  /// How each utterance ended, in the order in which each was first heard of.
  package var outcomes: [(report: UtteranceReport, line: Int?)] {
    var outcomes: [(report: UtteranceReport, line: Int?)] = []
    var places: [Item.ID: Int] = [:]
    for line in replies {
      guard case .utterance(let report) = line.reply else { continue }
      if let place = places[report.utterance] {
        outcomes[place].report = report
      } else {
        places[report.utterance] = outcomes.count
        outcomes.append((report, line.line))
      }
    }
    return outcomes
  }

  private mutating func run(_ lines: some Sequence<EventLine>, isPaced: Bool, observe: (Step) -> Void) {
    var epoch = Duration.zero
    for line in lines where measuringFault == nil {
      let event = line.request.validEvent
      run(until: max(now, epoch + (line.at ?? .zero)))
      if case .wait = event { epoch = waitForQuiet() }
      let before = event?.screen == nil ? nil : reader.interpreter.cursor
      let id = RequestID(client: Self.client, number: addresses.count)
      addresses.append(line.address)
      perform(reader.handle(line.request, as: id, at: now))
      observe(Step(line: line.address.line, event: event, before: before, after: reader.interpreter.cursor))
      if isPaced { epoch = waitForQuiet() }
    }
    perform(reader.queue.endOfInput(from: Self.client, at: now))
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
    let sound = reader.queue.isPaused ? nil : speaker.nextProgress(from: now)
    return [sound, reader.queue.deadline].compactMap(\.self).min()
  }

  private mutating func step(to instant: Duration) {
    now = max(now, instant)
    let progress = reader.queue.isPaused ? nil : speaker.advance(to: now)
    perform(progress.map { reader.handle($0, at: now) } ?? reader.queue.advance(to: now))
  }

  private mutating func perform(_ effects: [Effect]) {
    for effect in effects {
      switch effect {
      case .play(let playback): speaker.play(playback, lasting: length(of: playback))
      case .silence: speaker.stop(at: now)
      case .pause: speaker.pause(at: now)
      case .resume: break
      case .reply(let reply, .request(let id)): replies.append(ReplyLine(reply, to: addresses[id.number], at: now))
      case .reply(let reply, .subscriber): replies.append(ReplyLine(reply, to: nil, at: now))
      }
    }
  }

  private mutating func length(of playback: Playback) -> Duration {
    do {
      return try measure(playback)
    } catch {
      measuringFault = error
      return .zero
    }
  }
}
