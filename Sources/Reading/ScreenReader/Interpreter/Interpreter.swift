import Navigation
import Phrasing
import Scheduler
import SpokenText
import Support
import UITree
import Voicing

/// The half of a screen reader that knows the screen: it turns an event into what is to be said, and knows no time.
///
/// How long it takes depends on the input, so unless it `isQuick` the daemon keeps it off the sockets' thread.
package struct Interpreter: Sendable {
  package private(set) var cursor: Cursor = Cursor()

  private var preferences: Preferences
  /// Whether the focus is still where `readAll` left it.
  private var isReadingOn = false
  /// The last screen's platform, which chooses the style and so the policy.
  private var platform: Platform?
  /// What the event that is being handled has had to pass over.
  private var omissions: [Diagnostic] = []

  package init(_ options: ScreenReader.Options) { preferences = Preferences(options) }

  package var options: ScreenReader.Options { preferences.options }
  package var policy: Policy { options.policy(on: platform) }

  /// Whether it is sure to answer a brief request in a moment.
  package var isQuick: Bool { cursor.screen.isSmall && cursor.inline?.isSmall != false }

  /// A request that is refused changes nothing.
  package mutating func respond(to request: Request) -> Response {
    do {
      let event = try request.event.get()
      try check(event)
      let instructions = changePolicy(for: event) + (try instructions(for: cursor.guarded(event)))
      if cursor.hasFocusedContainer(event) { cursor.noteFocusOnContainer() }
      let status: Status.Reading? =
        if case .status = event { Status.Reading(cursor: cursor, preferences: preferences) } else { nil }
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

  /// The event as it may be stored, and still fit to replay. It is `nil` if the event would be refused, is only a
  /// question, or needs an app. Call this before the event is handled.
  package func storable(_ event: Event) -> Event? {
    switch event {
    case .subscribe, .status, .wait, .activate: return nil
    case .direct(let request): return request.nearestEvent
    case .update(let update):
      // Secrecy can spread to nodes that the update does not name, and the recording must follow it there.
      var tree = cursor.screen.tree
      guard (try? tree.apply(update.tree)) != nil else { return nil }
      return .update(Event.Update(TreeUpdate(from: cursor.screen.tree, to: tree), focus: update.focus))
    default: guard (try? check(event)) != nil else { return nil }
    }
    let safe = cursor.guarded(event)
    return cursor.storableTarget(of: event).map(safe.aimed) ?? safe
  }

  /// Undoes every `set`, but for those that keep private text off a loudspeaker. The screen and the focus stay.
  package mutating func reconfigure(_ new: ScreenReader.Options) { preferences.reconfigure(new) }

  /// Finds whatever is wrong with an event before it changes anything. An update is checked as it is applied.
  private func check(_ event: Event) throws {
    switch event {
    case .valueChanged(let target, _):
      _ = try cursor.place(ofValueFor: target)
    case .move(_, let rotor):
      try cursor.screen.require(rotor)
    case .activate(let target):
      guard options.isAttached else {
        throw Diagnostic(
          "no app is attached, so nothing can be activated", remedy: "use utter attach, or serve --attach")
      }
      _ = try target.map(cursor.screen.resolve)
    case .set(let adjustment):
      guard let name = adjustment.voice, !options.voices.contains(where: { $0.name == name }) else { return }
      throw Diagnostic.unknown("voice", name, among: options.voices.map(\.name))
    default:
      _ = try event.target.map((event.screen ?? cursor.screen).resolve)
    }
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
    if arrival.changesFocus { isReadingOn = speech.contains(where: \.readsOn) }
    return [.say(speech, arrival, reason)]
  }

  private mutating func instructions(for event: Event) throws -> [Instruction] {
    switch event {
    case .tree(let screen): cursor.refresh(screen)
    case .screenChanged(let screen, let title, let target):
      return changeScreen(to: screen, title: title, target: target)
    case .layoutChanged(let screen, let text, let target): return changeLayout(to: screen, text: text, target: target)
    case .focus(let target): return say(land(on: cursor.screen.step(focusing: target)), on: .focus, as: .focus)
    case .update(let update): return try apply(update)
    case .liveRegionChanged(let old, let new, let key):
      let changes = LiveChanges(from: old, to: new, trustsIDs: true)
      omissions += [changes.omission].compactMap(\.self)
      return changes.announced(by: announcer, as: .announcement) { _ in key }
    case .focusNode(let screen):
      cursor.focus(onInline: screen)
      return say(describeFocus(from: nil), on: .focus, as: .focus)
    case .move(let movement, let rotor):
      return say(move(movement, by: cursor.screen.resolved(rotor)), on: .move, as: .move)
    case .readAll: return readAll()
    case .repeat: return say(repeatFocus(), on: .move, as: .repeat)
    case .repeatMessage: return repeatMessage()
    case .activate(let target): return [.activate(activation(of: target))]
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
      return [.changeOutlet(options.outlet)]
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
    return [.say([], .stop(key: nil), .reset), .releaseDirect(.all), .forgetMessage, .changeOutlet(options.outlet)]
  }
}

/// Moving the focus, and saying where it has come to.
extension Interpreter {
  private var route: Route { options.composer.route(through: cursor.screen) }

  /// Where the listener is on the screen.
  private var step: Step? { cursor.step.map(route.nearest) }

  /// Whether the listener is at a group's edge or legend, and so not on the element of the cursor's stop.
  private var isAtGroup: Bool { focusedStep?.kind.isAtGroup == true }

  /// The next step, once the last that `readAll` gave has been said.
  package mutating func readOn() -> [Instruction] {
    guard isReadingOn, let next = route.step(from: step, moving: .next, by: .element) else { return [] }
    return read(next, on: .continuation)
  }

  /// Moves the focus to a step and describes it. An alert that is read is read whole, unless it describes itself.
  private mutating func land(on landing: Step?, tone: Tone? = nil, readsAlerts: Bool = false) -> [Speech] {
    guard let landing else { return [] }
    let previous = cursor.inline == nil ? step : nil
    cursor.move(to: landing)
    guard readsAlerts, let alert = cursor.screen.groups(around: landing.stop).first(where: { $0.kind == .alert }),
      alert.stops.count > 1, alert.description == nil
    else { return describeFocus(from: previous, tone: tone) }

    if alert.stops.count > Scheduler.queueLimit {
      omissions.append(
        Diagnostic("only the first \(Scheduler.queueLimit) stops of the alert are read", remedy: "make it a dialog"))
    }
    let steps = alert.stops.prefix(Scheduler.queueLimit).map(Step.focus)
    return options.composer.describe(steps, in: cursor.screen).enumerated().map { index, description in
      speech(.focus, description.utterance, tone: index == 0 ? tone : nil)
    }
  }

  /// The description and its hint, or with no focus a tone.
  private func describeFocus(from previous: Step?, tone: Tone? = nil) -> [Speech] {
    guard let focusedStep else { return [boundary] }
    let description = options.composer.describe(focusedStep, in: cursor.inline ?? cursor.screen, from: previous)
    return [speech(.focus, description.utterance, tone: tone)] + (description.hint.map { [speech(.hint, $0)] } ?? [])
  }

  private func repeatFocus() -> [Speech] { describeFocus(from: focusedStep) }

  private mutating func repeatMessage() -> [Instruction] {
    isReadingOn = false
    return [.repeatMessage(options.voice)]
  }

  private mutating func move(_ movement: Movement, by rotor: Rotor) -> [Speech] {
    if case .standard(let standard) = rotor, standard.staysInElement {
      return [moveInside(movement, by: standard).map { speech(.focus, $0) } ?? boundary]
    }
    guard let next = route.step(from: step, moving: movement, by: rotor) else { return [boundary] }
    return land(on: next)
  }

  private mutating func readAll() -> [Instruction] {
    guard let start = step ?? route.firstStep else { return say(describeFocus(from: nil), on: .move, as: .readAll) }
    return read(start, on: .move)
  }

  private func activation(of target: Target?) -> Activation {
    let screen = cursor.screen
    guard let target, let stop = screen.find(target) else {
      if case .composite(let id) = step?.kind { return Activation(node: id, isAtCursor: true) }
      let isOnElement = !isAtGroup && cursor.inline == nil
      return Activation(node: isOnElement ? cursor.stop.map { screen.stops[$0].identity } : nil, isAtCursor: true)
    }
    return Activation(
      node: screen.node(namedBy: target)?.identity ?? screen.stops[stop].identity, isAtCursor: stop == cursor.stop)
  }

  private var focusedStep: Step? { cursor.inline == nil ? step : .focus(on: Cursor.inlineStop) }

  private mutating func read(_ next: Step, on arrival: Arrival) -> [Instruction] {
    var speech = speech(.focus, options.composer.describe(next, in: cursor.screen, from: step).utterance)
    speech.readsOn = true
    cursor.move(to: next)
    return say([speech], on: arrival, as: .readAll)
  }

  private var boundary: Speech { .boundary(in: options.voice) }

  /// Steps through the focused element's actions, extra content, words or characters.
  private mutating func moveInside(_ movement: Movement, by rotor: Rotor.Standard) -> Utterance? {
    guard let node = cursor.node else { return nil }
    let composer = options.composer
    let isFilledField = node.isField && node.value != nil
    let texts = [isFilledField ? nil : node.label, node.value].compactMap(\.self)
    let text = RichText(joining: texts, separator: " ") ?? ""
    let say = { (text: RichText) in composer.utterance(text, language: node.language) }
    switch rotor {
    case .action: return advance(movement, by: rotor, through: node.allActions).map(say)
    case .content: return advance(movement, by: rotor, through: node.content).map { composer.utterance($0, of: node) }
    case .word: return advance(movement, by: rotor, through: text.words).map(say)
    default:
      return advance(movement, by: rotor, through: text.characters).map { composer.utterance(spelling: $0, of: node) }
    }
  }

  private mutating func advance<Piece>(_ movement: Movement, by rotor: Rotor.Standard, through pieces: [Piece])
    -> Piece?
  {
    let current = cursor.placeInElement.flatMap { $0.rotor == rotor ? $0.index : nil }
    let index =
      switch movement {
      case .first: 0
      case .last: pieces.count - 1
      case .next: (current ?? -1) + 1
      case .previous: (current ?? pieces.count) - 1
      }
    guard pieces.indices.contains(index) else { return nil }
    cursor.placeInElement = Cursor.PlaceInElement(rotor: rotor, index: index)
    return pieces[index]
  }
}

/// What is said when the screen, or an element on it, changes.
extension Interpreter {
  /// A tone, the title, and then the target, the app's focus or the first stop. Without a new screen, the old one is
  /// begun again.
  private mutating func changeScreen(to screen: Screen?, title: RichText?, target: Target?) -> [Instruction] {
    if let screen { cursor = Cursor(screen: screen) } else { cursor.move(to: nil) }
    let first = target.flatMap(cursor.screen.step(focusing:)) ?? screen?.focusedStop.map(Step.focus) ?? route.firstStep
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    let focusTakesTone = title == nil && first != nil
    let opening = focusTakesTone ? [] : [speech(.title, title, tone: .screen)]
    let focus = land(on: first, tone: focusTakesTone ? .screen : nil, readsAlerts: true)
    return say(opening + focus, on: .screenChange, as: .screenChanged)
  }

  /// The focus if it had to move or was sent somewhere, or else what is new about it. Then each live element that
  /// changed, and then the event's text.
  private mutating func changeLayout(to screen: Screen?, text: RichText?, target: Target?) -> [Instruction] {
    let old = cursor.screen
    let wasAtElementOfScreen = cursor.inline == nil && !isAtGroup
    let formerFocus = wasAtElementOfScreen ? cursor.node : nil
    let formerStop = cursor.stop
    let wasDisplaced = screen.map { cursor.refresh($0) } == .displaced
    let wanted = target.flatMap(cursor.screen.step(focusing:)) ?? screen?.focusedStop(ifMovedSince: old).map(Step.focus)
    let landing = wanted ?? (wasDisplaced ? cursor.stop.map(Step.focus) : nil)

    var instructions: [Instruction] = []
    if let landing {
      instructions += follow(
        focusTo: landing, from: formerStop, on: old, wasDisplaced: wasDisplaced, as: .layoutChanged)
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
      omissions += [changes.omission].compactMap(\.self)
      instructions += changes.announced(by: announcer, as: .layoutChanged)
    }
    if let text { instructions += announcer.announce(Event.Announcement(text: text, queues: true), as: .layoutChanged) }
    return instructions
  }

  /// Silent, but for what the update tells of the app's focus.
  private mutating func apply(_ update: Event.Update) throws -> [Instruction] {
    let (old, formerStop) = (cursor.screen, cursor.stop)
    let new = try old.applying(update.tree)
    let formerStep = cursor.inline == nil && !isAtGroup ? step : nil
    let wasDisplaced = !update.tree.isEmpty && cursor.refresh(new, keepsIdentities: true) == .displaced
    switch update.focus {
    case nil:
      return []
    case .moved(let target):
      guard let landing = new.step(focusing: target) else { return [] }
      return follow(focusTo: landing, from: formerStop, on: old, wasDisplaced: wasDisplaced, as: .focus)
    case .stayed(let target, let wasTypedIn):
      guard let before = old.step(focusing: target), before.stop == formerStep?.stop,
        let now = new.step(focusing: target),
        now.kind != .focus || new.stop(now.stop, is: target)
          || new.stops[now.stop].node.id == new.node(namedBy: target)?.node.id
      else { return [] }
      var former = old.element(at: before)
      if wasTypedIn { former.value = new.element(at: now).value }
      return sayChange(from: former, to: (new, now), as: .valueChanged)
    }
  }

  private var focusedElement: (screen: Screen, step: Step)? { cursor.focus.map { ($0.screen, .focus(on: $0.stop)) } }

  /// Lands where the focus has gone on a screen that has just changed.
  private mutating func follow(
    focusTo landing: Step, from formerStop: Int?, on old: Screen, wasDisplaced: Bool, as reason: Reason
  ) -> [Instruction] {
    // The listener has not heard of the containers that the focus was put in. On the web, those that last are known.
    let knownPlace = wasDisplaced && cursor.screen.platform == .web ? formerStop : nil
    let approach = knownPlace.flatMap { cursor.screen.approach(to: landing.stop, from: $0, in: old) }
    if wasDisplaced { cursor.move(to: approach.map(Step.focus)) }
    return say(land(on: landing, readsAlerts: wasDisplaced), on: .focus, as: reason)
  }

  private mutating func changeValue(of target: Target, _ change: Node.Change) -> [Instruction] {
    guard let element = cursor.apply(change, to: target) else { return [] }
    guard element.hasFocus, !isAtGroup else {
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
