import Navigation
import Scheduler
import ScreenReader
import Support
import Wire

/// A script, run to its end on a virtual clock.
package struct Replay {
  /// A line that has just been handled.
  package struct Transition {
    package let line: Int
    /// Absent if the line could not be read.
    package let event: Event?
    /// Only for an event that brings or updates a screen. For any other, holding it would copy the whole screen.
    package let before: Cursor?
    package let after: Cursor

    /// The screen that the event has brought or updated.
    package var newScreen: Screen? { event?.screen ?? (before == nil ? nil : after.screen) }
  }

  private static let client: ClientID = 0

  package private(set) var replies: [ReplyLine] = []
  private var reader: VirtualReader

  /// With durations from the model.
  package init(
    _ lines: some Sequence<EventLine>, options: ScreenReader.Options, isPaced: Bool = false,
    observe: ((Transition) -> Void)? = nil
  ) {
    reader = VirtualReader(options)
    run(lines, isPaced: isPaced, observe: observe)
  }

  /// With durations from elsewhere, such as the engine.
  package init(
    _ lines: some Sequence<EventLine>, options: ScreenReader.Options, isPaced: Bool,
    measure: @escaping (Playback) throws -> Duration
  ) throws {
    reader = VirtualReader(options, measure: measure)
    run(lines, isPaced: isPaced, observe: nil)
    if let fault = reader.measuringFault { throw fault }
  }

  /// All that was heard, in order.
  package var sounds: [HeardSound] { reader.sounds }

  /// Each event that was refused, as a diagnostic.
  package var refusals: [Diagnostic] {
    replies.compactMap { if case .error(let message) = $0.reply { Diagnostic(message, line: $0.line) } else { nil } }
  }

  /// The warnings of all the events, each on its event's line unless it is about a file that the event names.
  package var warnings: [Diagnostic] {
    replies.flatMap { answer -> [Diagnostic] in
      guard case .accepted(let warnings, _) = answer.reply else { return [] }
      return warnings.map { $0.file == nil ? $0.on(line: answer.line) : $0 }
    }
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

  /// The same, by the line of the event that each came of.
  package var speechByLine: [Int?: [UtteranceReport]] {
    Dictionary(grouping: outcomes, by: \.line).mapValues { $0.map(\.report) }
  }

  private mutating func run(_ lines: some Sequence<EventLine>, isPaced: Bool, observe: ((Transition) -> Void)?) {
    var epoch = Duration.zero
    // By the number of each request.
    var addresses: [ReplyAddress] = []
    for line in lines where reader.measuringFault == nil {
      reader.run(until: epoch + (line.at ?? .zero))
      // To conceal an event costs as much as to handle it, and only an observer needs that done here.
      let event = line.request.validEvent.map { observe == nil ? $0 : reader.interpreter.concealingSecrets(in: $0) }
      let before = event?.changesScreen == true ? reader.interpreter.cursor : nil
      reader.handle(line.request, as: RequestID(client: Self.client, number: addresses.count))
      addresses.append(line.address)
      observe?(Transition(line: line.address.line, event: event, before: before, after: reader.interpreter.cursor))
      if isPaced { reader.waitForQuiet() }
      if isPaced || event?.isWait == true { epoch = reader.now }
    }
    reader.endOfInput(from: Self.client)
    reader.waitForQuiet()
    replies = reader.takeReplies().map { reply, recipient, time in
      guard case .request(let id) = recipient else { return ReplyLine(reply, to: nil, at: time) }
      return ReplyLine(reply, to: addresses[id.number], at: time)
    }
  }
}
