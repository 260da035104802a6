import Listening
import POSIX
import Phrasing
import ScreenReader
import Support
import TreeFormats
import UITree

/// Joins a live source to a screen reader. The source is one more client, and the others' requests wait for its news.
package final class Bridge {
  private static let source: ClientID = -1
  private static let keypad: ClientID = -2
  /// Aloud, how long a page has to answer a key of a kiosk before there is a tone.
  private static let timeToAnswer: Duration = .milliseconds(300)
  private static let timeBetweenAttempts: Duration = .seconds(1)

  /// Is given each fault that is not passed on in the warnings of a request.
  package var onFault: (Diagnostic) -> Void = { _ in }
  /// Comes before the speech of a key, a click or an address. Earlier messages are then heard out first.
  package var onUse: (() -> Void)?
  package var onEnd: (Unavailable) -> Void = { _ in }

  private let attachment: Attachment
  private let reader: any RequestTaker
  /// True if utter speaks aloud, and so hears of things as they happen.
  private let isEager: Bool
  private let noun: String
  private let loop: EventLoop
  /// Of the source's events, how many have been submitted, and how many have taken effect.
  private var counts = (submitted: 0, handled: 0)
  /// Work that waits until `count` of those events have taken effect.
  private var waiting: [(count: Int, work: () -> Void)] = []
  /// The omissions that came while nobody was asking, for the next `wait` to tell.
  private var untoldOmissions: [Diagnostic] = []
  /// The events of the keys that have been kept from the source. The first is under way.
  private var keyedEvents: [(event: Event, completion: () -> Void)] = []
  private var keyCount = 0
  private let endOfAnswer: Alarm

  package init(_ plan: Attachment.Plan, to reader: any RequestTaker, on loop: EventLoop) throws {
    var plan = plan
    plan.readsDrawnLines = reader.options.composer.followsDrawnLines
    plan.keypad = reader.options.keypad.map { Array($0.keys) }
    (attachment, endOfAnswer) = (try Attachment(plan, on: loop), Alarm(on: loop))
    (self.reader, self.loop, isEager, noun) = (reader, loop, plan.isEager, plan.noun)
    attachment.onEvents = { [weak self] batch in
      for fault in batch.faults { self?.report(fault) }
      self?.take(batch)
      self?.answerKeys(in: batch) {}
    }
    endOfAnswer.action = { [weak self] in self?.endAnswer {} }
    reader.onAction = attachment.perform
  }

  /// `completion` is given the fault, if there is one.
  package func connect(then completion: @escaping ((any Error)?) -> Void) { attachment.connect(then: completion) }

  /// Connects, and does so again whenever the source has gone. Each change of state is logged once.
  package func stayConnected(log: @escaping (String) -> Void) {
    let retry = Alarm(on: loop)
    var lastComplaint = ""
    let tryLater = { [loop] (fault: any Error) in
      if "\(fault)" != lastComplaint { log("\(fault). Trying again each second") }
      lastComplaint = "\(fault)"
      retry.deadline = loop.now + Self.timeBetweenAttempts
    }
    retry.action = { [weak self, noun] in
      self?.connect { fault in
        if let fault { return tryLater(fault) }
        lastComplaint = ""
        log("attached to the \(noun)")
      }
    }
    onFault = { log("warning: \($0)") }
    onEnd = tryLater
    retry.action()
  }

  package func goBack() { attachment.goBack() }
  package func leaveDialogsToListener() { attachment.leaveDialogsToListener() }
  package func close() { attachment.close() }

  package func submit(_ submission: Submission, as id: RequestID, then completion: @escaping () -> Void) {
    var submission = submission
    switch submission.request.validEvent {
    case .key(let key, isLive: false) where reader.options.keypad != nil:
      if let event = reader.options.keypad?[key] { submission.request.event = .success(event) }
    case .adjust: break
    default: return pass(submission, as: id, then: completion)
    }
    catchUp { [self] in
      submitOwn(.keypad(.pressed))
      pass(submission, as: id) { [weak self] in self?.awaitAnswer(then: completion) }
    }
  }

  /// Gives a request to the screen reader, once that knows as much of the source as the request needs.
  private func pass(_ submission: Submission, as id: RequestID, then completion: @escaping () -> Void) {
    let event = submission.request.validEvent
    let forward = { [weak self] (faults: [Diagnostic]) in
      guard let self else { return }
      var submission = submission
      submission.request.warnings += faults
      if event?.isWait == true {
        submission.request.warnings += untoldOmissions.filter { !faults.contains($0) }
        untoldOmissions = []
      }
      if event?.needsSource == true, !attachment.isConnected { submission.request.event = .failure(.unattached(noun)) }
      if event?.replacesScreen == true || event?.changesScreen == true { attachment.noteOtherScreen() }
      reader.submit(submission, as: id, then: completion)
    }
    guard let depth = event.flatMap(depthOfCatchingUp) else { return forward([]) }
    // A page that is not ready is no omission, since a listener would meet it in this state too.
    catchUp(depth) { forward($0.faults + [$0.reasonUnready?.harmless].compactMap(\.self)) }
  }

  /// `completion` is called once what the next key must know of the page has taken effect.
  package func catchUp(then completion: @escaping () -> Void) {
    catchUp(isEager ? .reports : .changes) { [weak self] batch in
      for fault in batch.faults { self?.report(fault) }
      completion()
    }
  }

  /// `use` is called once the page's events have taken effect.
  func catchUp(_ depth: Depth, findsPointed: Bool = false, then use: @escaping (EventBatch) -> Void) {
    attachment.catchUp(depth, findsPointed: findsPointed) { [weak self] batch in
      guard let self else { return }
      take(batch)
      guard batch.hasKeys, keyedEvents.isEmpty else {
        answerKeys(in: batch) {}
        return afterOwnEvents { use(batch) }
      }
      batch.faults.forEach(report)
      answerKeys(in: batch) { [weak self] in self?.catchUp(depth, findsPointed: findsPointed, then: use) }
    }
  }

  /// Catches up and lets speech end, as a `wait` does. Any omission is left for the client's next `wait` to report.
  func hearOut(then use: @escaping (EventBatch) -> Void) {
    catchUp(.changes) { [weak self] batch in
      guard let self else { return }
      batch.faults.forEach(report)
      submitOwn(.wait)
      afterOwnEvents { use(batch) }
    }
  }

  /// Takes the cursor, and the page's focus if that can go there, to the first stop in the element that a test has pointed
  /// at, or else to the stop that it is part of. `completion` is told whether there was one.
  func moveToPointed(then completion: @escaping (Bool) -> Void) {
    catchUp(.screen, findsPointed: true) { [weak self] batch in
      guard let self else { return }
      batch.faults.forEach(report)
      guard let stop = batch.pointed?.stop else { return completion(false) }
      submitOwn(.focus(.node(stop)))
      attachment.perform(.follow(Action.Place(node: stop, side: .on), dropsFocus: false))
      afterOwnEvents { completion(true) }
    }
  }

  func takeScreenshot(then use: @escaping (PageScreenshot?) -> Void) { attachment.takeScreenshot(then: use) }

  /// With a clock that stands still, only this keeps a request in its place among the page's events.
  private func depthOfCatchingUp(before event: Event) -> Depth? {
    switch event {
    // An activation may be the answer to a dialog, behind which no screen can be read.
    case .activate(nil): .changes
    // A key for the page ends only once the page has had a frame in which to tell of its effect.
    case .key: isEager ? .reports : .changes
    case .move, .readAll, .repeat, .focus, .activate, .adjust: .screen
    case .status: .readiness
    case .wait: .changes
    default: isEager ? nil : .changes
    }
  }

  private func report(_ fault: Diagnostic) {
    onFault(fault)
    if fault.isOmission, !untoldOmissions.contains(fault) { untoldOmissions.note(fault) }
  }

  /// An omission becomes an event too, so that a recording cannot pass for a whole one.
  private func take(_ batch: EventBatch) {
    let omissions = batch.faults.filter(\.isOmission).map { Event.omission($0.message) }
    var events = batch.events[...]
    if let onUse, let count = batch.countBeforeUse {
      if events.prefix(count).contains(where: \.isMessage) {
        (events.prefix(count) + [.wait]).forEach(submitOwn)
        events = events.dropFirst(count)
      }
      afterOwnEvents(onUse)
    }
    (events + omissions + (batch.end == nil ? [] : [.tree(.empty)])).forEach(submitOwn)
    batch.end.map(onEnd)
  }

  private func submitOwn(_ event: Event) {
    counts.submitted += 1
    reader.submit(Submission(event), as: RequestID(client: Self.source, number: counts.submitted)) { [weak self] in
      self?.noteHandled()
    }
  }

  private func afterOwnEvents(_ work: @escaping () -> Void) {
    if counts.handled == counts.submitted { work() } else { waiting.append((counts.submitted, work)) }
  }

  private func noteHandled() {
    counts.handled += 1
    while let next = waiting.first, next.count <= counts.handled { waiting.removeFirst().work() }
  }
}

/// A kiosk's keys.
extension Bridge {
  /// Carries out the event of each key that the source has kept, in turn.
  private func answerKeys(in batch: EventBatch, then completion: @escaping () -> Void) {
    guard batch.hasKeys else { return completion() }
    let events = batch.keptKeys.compactMap { reader.options.keypad?[$0] }
    let finish: () -> Void = { [weak self] in self?.awaitAnswer(then: completion) }
    guard !events.isEmpty else { return finish() }
    let isIdle = keyedEvents.isEmpty
    keyedEvents += events.indices.map { (events[$0], $0 == events.count - 1 ? finish : {}) }
    if isIdle { passKeyedEvent() }
  }

  private func passKeyedEvent() {
    guard let next = keyedEvents.first else { return }
    keyCount += 1
    pass(Submission(next.event), as: RequestID(client: Self.keypad, number: keyCount)) { [weak self] in
      self?.keyedEvents.removeFirst()
      self?.passKeyedEvent()
      next.completion()
    }
  }

  /// On a clock that stands still, the source has had its say once it has been caught up with.
  private func awaitAnswer(then completion: @escaping () -> Void) {
    guard isEager else { return endAnswer(then: completion) }
    endOfAnswer.deadline = loop.now + Self.timeToAnswer
    completion()
  }

  private func endAnswer(then completion: @escaping () -> Void) {
    catchUp(.changes) { [weak self] batch in
      guard let self else { return }
      batch.faults.forEach(report)
      submitOwn(.keypad(.answered))
      afterOwnEvents(completion)
    }
  }
}

extension EventBatch {
  fileprivate var hasKeys: Bool { events.contains { if case .keypad = $0 { true } else { false } } }
}

extension Submission {
  fileprivate init(_ event: Event) {
    switch event {
    case .focus, .typed, .omission, .wait, .keypad: self.init(Request(event), isBrief: true)
    case .announcement(let announcement): self.init(Request(event), size: announcement.size)
    case .liveRegionChanged(let before, let after, _, _):
      self.init(Request(event), isBrief: before.isSmall && after.isSmall)
    case .update(let update): self.init(Request(event), isBrief: update.tree.isEmpty)
    default: self.init(Request(event))
    }
  }
}

extension Event {
  fileprivate var isMessage: Bool {
    switch self {
    case .announcement: true
    case .liveRegionChanged(_, _, _, let state): state != .hidden
    default: false
    }
  }

  fileprivate var needsSource: Bool {
    switch self {
    case .activate, .adjust, .key: true
    default: false
    }
  }
}

extension Diagnostic {
  fileprivate static func unattached(_ noun: String) -> Diagnostic {
    Diagnostic("no \(noun) is attached now, so nothing can be activated or pressed", remedy: "start it again")
  }
}
