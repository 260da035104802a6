import ScreenReader

/// The same screen reader as the daemon's, on a clock that moves only when it is told to.
package struct VirtualReader {
  /// A reply, with the time at which it was given.
  package typealias TimedReply = (reply: Reply, recipient: Recipient, at: Duration)

  package private(set) var now: Duration = .zero
  private var reader: ScreenReader
  private var speaker = VirtualSpeaker()
  private let measure: (Playback) throws -> Duration
  private(set) var measuringFault: (any Error)?
  private var replies: [TimedReply] = []
  private var actions: [Action] = []

  /// `measure` gives the length of each sound. By default it comes from the model.
  package init(_ options: ScreenReader.Options, measure: @escaping (Playback) throws -> Duration = \.modelledDuration) {
    reader = ScreenReader(options)
    self.measure = measure
  }

  package var interpreter: Interpreter { reader.interpreter }
  package var isPaused: Bool { reader.queue.isPaused }
  var sounds: [HeardSound] { speaker.sounds }

  /// A `wait` moves the clock to the end of the speech.
  package mutating func handle(_ request: Request, as id: RequestID) {
    if request.validEvent?.isWait == true { waitForQuiet() }
    perform(reader.handle(request, as: id, at: now))
  }

  package mutating func endOfInput(from client: ClientID) {
    perform(reader.queue.endOfInput(from: client, at: now))
  }

  package mutating func shutDown() { perform(reader.queue.shutDown(at: now)) }

  /// Waiting out a pause would be waiting for ever.
  mutating func waitForQuiet() {
    while !isPaused, !reader.queue.isQuiet, let next = nextInstant { step(to: next) }
  }

  /// Speech starts only once time moves on, so of two events at one instant the first is never heard, as in the daemon.
  mutating func run(until time: Duration) {
    while now < time, let next = nextInstant, next <= time { step(to: next) }
    now = max(now, time)
  }

  package mutating func takeReplies() -> [TimedReply] {
    defer { replies = [] }
    return replies
  }

  package mutating func takeActions() -> [Action] {
    defer { actions = [] }
    return actions
  }

  /// For a reader that runs without end.
  package mutating func forgetSounds() { speaker.sounds = [] }

  private var nextInstant: Duration? {
    let sound = isPaused ? nil : speaker.nextProgress(from: now)
    return [sound, reader.queue.deadline].compactMap(\.self).min()
  }

  private mutating func step(to instant: Duration) {
    now = max(now, instant)
    let progress = isPaused ? nil : speaker.advance(to: now)
    perform(progress.map { reader.handle($0, at: now) } ?? reader.queue.advance(to: now))
  }

  private mutating func perform(_ effects: [Effect]) {
    for effect in effects {
      switch effect {
      case .play(let playback): speaker.play(playback, lasting: length(of: playback))
      case .silence: speaker.stop(at: now)
      case .pause: speaker.pause(at: now)
      case .resume, .changeDevice, .milestone: break
      case .changeVolume(let volume): speaker.changeVolume(to: volume, at: now)
      case .act(let action): actions.append(action)
      case .reply(let reply, let recipient): replies.append((reply, recipient, now))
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
