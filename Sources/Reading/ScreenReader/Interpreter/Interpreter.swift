import Navigation
import Phrasing
import Scheduler
import SpokenText
import Support
import UITree
import Voicing

/// The half of a screen reader that knows the screen: it turns an event into what is to be said, and knows no time.
///
/// Its work can take long, so the daemon runs it on the sockets' thread only while `isQuick` holds.
package struct Interpreter: Sendable {
  package private(set) var cursor: Cursor = Cursor()

  private var preferences: Preferences
  /// Whether the focus is still where `readAll` left it.
  private var isReadingOn = false
  private(set) var kiosk = KioskState()
  /// The last screen's platform, which chooses the style and so the policy.
  private var platform: Platform?
  /// What has been skipped while handling the current event.
  private var omissions: [Diagnostic] = []

  package init(_ options: ScreenReader.Options, knowing secrets: SecretsSeen = SecretsSeen()) {
    preferences = Preferences(options)
    cursor.secretsSeen = secrets
  }

  package var options: ScreenReader.Options { preferences.options }
  package var policy: Policy { options.policy(on: platform) }

  /// True if the screen is small enough for a brief request to be answered at once.
  package var isQuick: Bool { cursor.screen.isSmall && cursor.inline?.isSmall != false }

  /// A request that is refused changes nothing, although its secrets are remembered.
  package mutating func respond(to request: Request) -> Response {
    do {
      let event = admit(try request.event.get())
      try check(event)
      let instructions = changePolicy(for: event) + (try instructions(for: event))
      kiosk.noteAnswer(in: instructions)
      if cursor.hasFocusedContainer(event) { cursor.noteFocusOnContainer() }
      let status: Status.OfInterpreter? =
        if case .status = event { Status.OfInterpreter(cursor: cursor, preferences: preferences) } else { nil }
      defer { omissions = [] }
      return .accepted(instructions, warnings: request.warnings + omissions, status: status)
    } catch {
      let fault = Diagnostic(error)
      guard case .set(let adjustment) = request.validEvent, adjustment.speaksPrivate == false else {
        return .refused(fault.replyMessage)
      }
      return respond(to: Request(.set(.secrecyAlone), warnings: [fault, .onlySecrecyWasSet]))
    }
  }

  /// The event as it would be handled now, with its secrets and their copies concealed.
  package func concealingSecrets(in event: Event) -> Event {
    var trial = self
    return trial.admit(event)
  }

  private mutating func admit(_ event: Event) -> Event {
    // An attached app never sends `reset`, so its secrets are forgotten with their page or window.
    if options.isAttached, case .screenChanged(_?, _, _) = event { cursor.secretsSeen = SecretsSeen() }
    return cursor.admit(event)
  }

  /// Undoes every `set`, but for those that keep private text off a loudspeaker. The screen and the focus stay.
  package mutating func reconfigure(_ new: ScreenReader.Options) { preferences.reconfigure(new) }

  /// Finds whatever is wrong with an event before it changes anything. An update is checked as it is applied.
  func check(_ event: Event) throws {
    switch event {
    case .valueChanged(let target, _):
      _ = try cursor.place(ofValueFor: target)
    case .move(_, let rotor):
      try cursor.screen.require(rotor)
    case .activate(let target):
      try requireApp(toBe: "activated")
      _ = try target.map(cursor.screen.resolve)
    case .adjust: try requireApp(toBe: "adjusted")
    case .set(let adjustment):
      guard let name = adjustment.voice, !options.voices.contains(where: { $0.name == name }) else { return }
      throw Diagnostic.unknown("voice", name, among: options.voices.map(\.name))
    default:
      _ = try event.target.map((event.screen ?? cursor.screen).resolve)
    }
  }

  private func requireApp(toBe done: String) throws {
    guard !options.isAttached else { return }
    throw Diagnostic("no app is attached, so nothing can be \(done)", remedy: "use utter attach, or serve --attach")
  }

  /// An inline node that names no platform belongs to the screen around it.
  private mutating func changePolicy(for event: Event) -> [Instruction] {
    let before = policy
    if case .focusNode(let screen) = event { platform = screen.platform ?? platform }
    if event.replacesScreen { platform = event.screen?.platform }
    return policy == before ? [] : [.changePolicy(policy)]
  }

  private var announcer: Announcer { Announcer(options: options) }

  private func speech(_ kind: SpeechKind, _ utterance: Utterance?, tone: Tone? = nil) -> Speech {
    announcer.speech(kind, utterance, tone: tone)
  }

  private mutating func say(_ speech: [Speech], on arrival: Arrival, as reason: Reason) -> [Instruction] {
    if arrival.changesFocus {
      isReadingOn = speech.contains(where: \.readsOn)
      kiosk.noteFocusChange()
    }
    return [.say(speech, arrival, reason)]
  }

  private mutating func instructions(for event: Event) throws -> [Instruction] {
    switch event {
    case .tree(let screen): cursor.refresh(screen)
    case .screenChanged(let screen, let title, let target):
      return [.forgetMessage] + changeScreen(to: screen, title: title, target: target)
    case .layoutChanged(let screen, let text, let target): return changeLayout(to: screen, text: text, target: target)
    case .focus(let target): return focus(on: target)
    case .update(let update): return try apply(update)
    case .liveRegionChanged(_, _, _, .hidden): break
    case .liveRegionChanged(let old, let new, let key, _):
      let changes = LiveChanges(from: old, to: new, trustsIDs: true)
      omissions += changes.omissions
      return changes.announced(by: announcer, as: .announcement) { _ in key }
    case .focusNode(let screen):
      cursor.focus(onInline: screen)
      return say(mover.describeAgain(asNew: true), on: .focus, as: .focus)
    case .move(let movement, let rotor): return move(movement, by: cursor.screen.resolved(rotor))
    case .key(let key, let isLive): return try press(key, isLive: isLive)
    case .readAll: return readAll()
    case .repeat: return say(mover.describeAgain(), on: .move, as: .repeat)
    case .repeatMessage: return repeatMessage()
    case .activate(let target): return [.act(activation(of: target))]
    case .adjust(let steps): return mover.actions(adjustingBy: steps).map(Instruction.act)
    case .keypad(.pressed): kiosk.noteKeyPress()
    case .keypad(.answered): return kiosk.owesAnswer ? announcer.play(.boundary) : []
    case .valueChanged(let target, let change): return changeValue(of: target, change)
    case .typed(let text, let isDeleted):
      return say([announcer.echo(text, isDeleted: isDeleted, at: cursor)], on: .move, as: .typed)
    case .announcement(let announcement): return announcer.announce(announcement, as: .announcement)
    case .pageScrolled(let text):
      return say([speech(.scroll, options.composer.utterance(text))], on: .scroll, as: .pageScrolled)
    case .stop(let key): return say([], on: .stop(key: key.map(Fingerprint.init)), as: .stop)
    case .pause: return [.pause]
    case .resume: return [.resume]
    case .subscribe: return [.subscribe]
    case .direct(let request): return [announcer.instruction(for: request)]
    case .tone(let tone): return announcer.play(tone)
    case .set(let adjustment):
      preferences.apply(adjustment)
      if let mode = adjustment.mode { return [.changeOutput(options.output)] + choose(mode) }
      return [.changeOutput(options.output)]
    case .reset: return reset()
    case .wait: return options.isAttached ? [.awaitEarlierSpeech] : []
    case .omission(let reason): omissions.append(Diagnostic(reason))
    case .status: break
    }
    return []
  }

  /// Leaves nothing of one listener for the next.
  private mutating func reset() -> [Instruction] {
    self = Interpreter(preferences.configured)
    return [.say([], .stop(key: nil), .reset), .releaseDirect(.all), .forgetMessage, .changeOutput(options.output)]
  }
}

/// Moving the focus.
extension Interpreter {
  private(set) var mover: Mover {
    get { Mover(cursor: cursor, options: options) }
    set { cursor = newValue.cursor }
  }

  /// The next step, once the last that `readAll` gave has been said.
  package mutating func readOn() -> [Instruction] {
    guard isReadingOn, let next = mover.route.step(from: mover.step, moving: .next, by: .line) else { return [] }
    return say([mover.read(next)], on: .continuation, as: .readAll)
  }

  /// Follows the app's focus to a step. With `readsAlerts`, an alert there that has no description is read whole.
  private mutating func land(on landing: Step?, selection: Selection? = nil, readsAlerts: Bool = false) -> [Speech] {
    guard let landing else { return [] }
    let said = mover.followFocus(to: landing, selection: selection)
    return (readsAlerts ? wholeAlert(around: landing.stop, tone: nil) : nil) ?? said
  }

  private mutating func wholeAlert(around stop: Int, tone: Tone?) -> [Speech]? {
    guard let alert = cursor.screen.groups(around: stop).first(where: { $0.kind == .alert }), alert.stops.count > 1,
      alert.description == nil
    else { return nil }
    if alert.stops.count > Scheduler.queueLimit {
      omissions.append(
        Diagnostic("only the first \(Scheduler.queueLimit) stops of the alert are read", remedy: "make it a dialog"))
    }
    let steps = alert.stops.prefix(Scheduler.queueLimit).map(Step.focus)
    return options.composer.describe(steps, in: cursor.screen).enumerated().map { index, description in
      speech(.focus, description.utterance, tone: index == 0 ? tone : nil)
    }
  }

  /// Handles a client's `focus`. The app's own focus may be elsewhere, so the next Tab must start from the cursor.
  private mutating func focus(on target: Target) -> [Instruction] {
    let said = land(on: mover.route.step(focusing: target))
    cursor.browseState.hasLeftFocus = true
    return say(said, on: .focus, as: .focus)
  }

  private mutating func repeatMessage() -> [Instruction] {
    isReadingOn = false
    return [.repeatMessage(options.voice)]
  }

  private mutating func move(_ movement: Movement, by rotor: Rotor) -> [Instruction] {
    guard let said = mover.move(movement, by: rotor) else { return say([mover.boundary], on: .move, as: .move) }
    return say(said, on: .move, as: .move) + focusFollowingCursor
  }

  /// An attached app's focus comes along, so that what is typed goes to the field that has been named.
  private var focusFollowingCursor: [Instruction] {
    guard options.isAttached, cursor.placeInElement == nil, let place = mover.place else { return [] }
    return [.act(.follow(place, dropsFocus: false))]
  }

  private mutating func press(_ key: Keystroke, isLive: Bool) throws -> [Instruction] {
    var handler = KeyHandler(mover: mover, hasApp: isLive || options.isAttached)
    let outcome = try handler.press(key)
    mover = handler.mover
    return say(outcome.speech, on: .move, as: .key)
      + (options.isAttached && !isLive ? outcome.actions.map(Instruction.act) : [])
  }

  private mutating func choose(_ mode: Mode) -> [Instruction] {
    var handler = KeyHandler(mover: mover, hasApp: options.isAttached)
    let actions = handler.choose(mode)
    mover = handler.mover
    return actions.map(Instruction.act)
  }

  private mutating func readAll() -> [Instruction] {
    guard let start = mover.startOfReading else {
      return say(mover.describeAgain(asNew: true), on: .move, as: .readAll)
    }
    return say([mover.read(start)], on: .move, as: .readAll)
  }

  private func activation(of target: Target?) -> Action {
    let screen = cursor.screen
    guard let target, let stop = screen.find(target) else { return .activate(mover.elementAtCursor, isAtCursor: true) }
    return .activate(
      screen.node(namedBy: target)?.identity ?? screen.stops[stop].identity, isAtCursor: stop == cursor.stop)
  }
}

/// What is said when the screen, or an element on it, changes.
extension Interpreter {
  /// A tone, the title, and then the target, the app's focus or the first stop. Without a new screen, the old one is
  /// begun again.
  private mutating func changeScreen(to screen: Screen?, title: RichText?, target: Target?) -> [Instruction] {
    if let screen { cursor.begin(on: screen) } else { cursor.move(to: nil) }
    cursor.browseState.forgetNodes()
    let focused = target.flatMap(mover.route.step(focusing:)) ?? screen?.focusedStop.map(Step.focus)
    let first = focused ?? mover.route.firstStep
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    let focusTakesTone = title == nil && first != nil
    let opening = focusTakesTone ? [] : [speech(.title, title, tone: .screen)]
    let tone: Tone? = focusTakesTone ? .screen : nil
    let said = first.map { focused == nil ? mover.land(on: $0, tone: tone) : mover.open(at: $0, tone: tone) } ?? []
    return say(
      opening + (first.flatMap { wholeAlert(around: $0.stop, tone: tone) } ?? said), on: .screenChange,
      as: .screenChanged)
  }

  /// The focus if it had to move or was sent somewhere, or else what is new about it. Then each live element that
  /// changed, and then the event's text.
  private mutating func changeLayout(to screen: Screen?, text: RichText?, target: Target?) -> [Instruction] {
    let old = cursor.screen
    let wasAtElementOfScreen = cursor.inline == nil && !mover.isAtGroup
    let formerFocus = wasAtElementOfScreen ? cursor.node : nil
    let formerStop = cursor.stop
    let wasDisplaced = screen.map { cursor.refresh($0) } == .displaced
    let wanted = target.flatMap(mover.route.step(focusing:)) ?? screen?.focusedStop(ifMovedSince: old).map(Step.focus)
    let landing = wanted ?? (wasDisplaced ? cursor.stop.map(Step.focus) : nil)

    var instructions: [Instruction] = []
    if let landing {
      let said = follow(focusTo: landing, from: formerStop, on: old, wasDisplaced: wasDisplaced)
      instructions += say(said, on: .focus, as: .layoutChanged)
    } else if let formerFocus, let focus = cursor.node, focus.live == nil {
      instructions += sayChange(from: formerFocus, to: focusedElement, as: .layoutChanged)
    } else if cursor.node == nil, let before = old.focusedStop, let screen, let focus = screen.focusedStop,
      screen.stops[focus].node.live == nil
    {
      // A listener who has been nowhere yet is where the app's focus is.
      instructions += sayChange(from: old.stops[before].node, to: (screen, .focus(on: focus)), as: .layoutChanged)
    }
    if screen != nil {
      let changes = LiveChanges(from: old, to: cursor.screen, besides: landing?.stop)
      omissions += changes.omissions
      instructions += changes.announced(by: announcer, as: .layoutChanged)
    }
    if let text { instructions += announcer.announce(Event.Announcement(text: text, queues: true), as: .layoutChanged) }
    return instructions
  }

  /// Silent, but for what the update tells of the app's focus.
  private mutating func apply(_ update: Event.Update) throws -> [Instruction] {
    let before = mover
    let new = try before.screen.applying(update.tree)
    let wasDisplaced = !update.tree.isEmpty && cursor.refresh(new, keepsIdentities: true) == .displaced
    // A page that has taken away what the listener was on has gone on to its next screen.
    let instructions =
      (wasDisplaced ? [.forgetMessage] : []) + follow(update, since: before, wasDisplaced: wasDisplaced)
    guard options.keypad != nil, update.focus == nil || update.focus == .lost,
      let stop = kiosk.firstNewStop(on: cursor.screen, since: before.screen, wasDisplaced: wasDisplaced)
    else { return instructions }
    let step = mover.route.nearest(to: .focus(on: stop))
    let said = say(mover.go(to: step), on: .focus, as: .focus)
    return instructions + said + focusFollowingCursor
  }

  private mutating func follow(_ update: Event.Update, since before: Mover, wasDisplaced: Bool) -> [Instruction] {
    switch update.focus {
    case nil:
      return []
    case .lost:
      let signal = mover.loseFocus()
      return signal.isEmpty ? [] : say(signal, on: .continuation, as: .focus)
    case .moved(let target):
      guard let landing = mover.route.step(focusing: target) else {
        // A source may name by its uid a node that is hidden or ignored.
        if !target.isUID { omissions.append(.focusNamesNoStop) }
        return []
      }
      // The key has cut all that came before it, and its echo is to be heard.
      let arrival: Arrival = cursor.browseState.hasEchoedKey ? .continuation : .focus
      cursor.browseState.hasEchoedKey = false
      let opening = mover.behaviour.saysLastChange ? mover.changeOfFormerFocus(since: before) : []
      let said = follow(
        focusTo: landing, from: before.cursor.stop, on: before.screen, wasDisplaced: wasDisplaced,
        selection: update.selection, reading: mover.reading(onArrivalAt: landing, since: before))
      return say(opening + said, on: arrival, as: .focus)
    case .stayed(let target, let wasTypedIn):
      let change = change(of: target, since: before, wasTypedIn: wasTypedIn)
      var editing = Editing(mover: mover, before: before)
      let (lead, rest) = editing.follow(update, on: target, wasTypedIn: wasTypedIn)
      mover = editing.mover
      let said = lead + (change.map { [speech(.value, $0.utterance)] } ?? []) + rest
      guard !said.isEmpty else { return [] }
      let arrival: Arrival =
        update.caretKey == nil ? .value(updatesFrequently: change?.updatesFrequently == true) : .move
      return say(said, on: arrival, as: .valueChanged)
    }
  }

  /// What is new about the app's focus. A style that goes by objects says it only if the listener is there.
  private func change(of target: Target, since before: Mover, wasTypedIn: Bool) -> (
    utterance: Utterance, updatesFrequently: Bool
  )? {
    let (old, new) = (before.screen, cursor.screen)
    guard let former = old.step(focusing: target), let now = new.step(focusing: target) else { return nil }
    let isForListener =
      options.composer.readsText(on: new.platform)
      || (before.cursor.inline == nil && !before.isAtGroup && former.stop == before.cursor.stop)
    guard isForListener else { return nil }
    let describesTarget =
      now.kind != .focus || new.stop(now.stop, is: target)
      || new.stops[now.stop].node.id == new.node(namedBy: target)?.node.id
    guard describesTarget else { return nil }
    var element = old.element(at: former)
    if wasTypedIn { element.value = new.element(at: now).value }
    return options.composer.change(from: element, toFocusAt: now, in: new).map {
      ($0, new.stops[now.stop].node.states[.updatesFrequently])
    }
  }

  private var focusedElement: (screen: Screen, step: Step)? { cursor.focus.map { ($0.screen, .focus(on: $0.stop)) } }

  /// Lands where the focus has gone on a screen that has just changed.
  private mutating func follow(
    focusTo landing: Step, from formerStop: Int?, on old: Screen, wasDisplaced: Bool, selection: Selection? = nil,
    reading: Step? = nil
  ) -> [Speech] {
    // The listener has not heard of the containers that the focus was put in. On the web, those that last are known.
    let knownPlace = wasDisplaced && cursor.screen.platform?.hasMarkup == true ? formerStop : nil
    let approach = knownPlace.flatMap { cursor.screen.approach(to: landing.stop, from: $0, in: old) }
    if wasDisplaced { cursor.move(to: approach.map(Step.focus)) }
    if let reading { return mover.followFocus(to: landing, reading: reading) }
    return land(on: landing, selection: selection, readsAlerts: wasDisplaced)
  }

  private mutating func changeValue(of target: Target, _ change: Node.Change) -> [Instruction] {
    guard let element = cursor.apply(change, to: target) else { return [] }
    guard element.hasFocus, !mover.isAtGroup else {
      return LiveChanges(of: element, on: cursor.screen).announced(by: announcer, as: .valueChanged)
    }
    return sayChange(from: element.old, to: focusedElement, as: .valueChanged)
  }

  private mutating func sayChange(from old: Node, to focus: (screen: Screen, step: Step)?, as reason: Reason)
    -> [Instruction]
  {
    guard let (screen, step) = focus, let utterance = options.composer.change(from: old, toFocusAt: step, in: screen)
    else { return [] }
    let updatesFrequently = screen.stops[step.stop].node.states[.updatesFrequently]
    return say([speech(.value, utterance)], on: .value(updatesFrequently: updatesFrequently), as: reason)
  }
}

extension Screen {
  fileprivate func focusedStop(ifMovedSince old: Screen) -> Int? {
    focusedStop == old.focusedStop.flatMap { counterpart(of: $0, in: old) } ? nil : focusedStop
  }
}

extension Target {
  fileprivate var isUID: Bool { if case .node = self { true } else { false } }
}

extension Diagnostic {
  fileprivate static let focusNamesNoStop = Diagnostic(
    "the update's target is no one stop, so nothing is said", remedy: "correct it, or name its uid"
  ).harmless
}
