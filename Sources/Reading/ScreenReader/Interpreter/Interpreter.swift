import Phrasing
import Scheduler
import Support
import UITree

/// The half of a screen reader that knows the screen: it turns an event into what is to be said, and knows no time.
///
/// How long it takes depends on the input, so unless it `isQuick` the daemon keeps it off the sockets' thread.
package struct Interpreter: Sendable {
  package internal(set) var options: ScreenReader.Options
  /// As they were before any `set`.
  var configured: ScreenReader.Options
  package internal(set) var cursor: Cursor = Cursor()
  /// Whether the focus is still where `readAll` left it.
  var isReadingOn = false
  /// Whether a `set` has turned `speakPrivate` off, as opposed to the configuration.
  var wasToldToHidePrivateText = false
  /// That of the last screen, which chooses the style and so the policy.
  private var platform: Platform?
  /// What the event that is being handled has had to pass over.
  var omissions: [Diagnostic] = []

  package init(_ options: ScreenReader.Options) { (self.options, configured) = (options, options) }

  package var policy: Policy { options.policy(on: platform) }

  /// Whether it is sure to answer a brief request in a moment.
  package var isQuick: Bool { cursor.screen.isSmall && cursor.inline?.isSmall != false }

  /// A request that is refused changes nothing.
  package mutating func respond(to request: Request) -> Response {
    do {
      let event = try request.event.get()
      try check(event)
      let instructions = changePolicy(for: event) + instructions(for: guarded(event))
      if hasFocusedContainer(event) { cursor.noteFocusOnContainer() }
      let status: Status.Reading? = if case .status = event { Status.Reading(of: self) } else { nil }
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

  /// Finds whatever is wrong with an event before it changes anything.
  func check(_ event: Event) throws {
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

  func speech(_ kind: SpeechKind, _ utterance: Utterance?, tone: Tone? = nil) -> Speech {
    Speech(kind, utterance, tone: tone, in: options.voice)
  }

  mutating func say(_ speech: [Speech], on arrival: Arrival, as reason: Reason) -> [Instruction] {
    if arrival.changesFocus { isReadingOn = speech.contains(where: \.readsOn) }
    return [.say(speech, arrival, reason)]
  }

  private mutating func instructions(for event: Event) -> [Instruction] {
    switch event {
    case .tree(let screen): cursor.refresh(screen)
    case .screenChanged(let screen, let title, let target):
      return changeScreen(to: screen, title: title, target: target)
    case .layoutChanged(let screen, let text, let target): return changeLayout(to: screen, text: text, target: target)
    case .focus(let target): return say(land(on: cursor.screen.find(target).map(Step.focus)), on: .focus, as: .focus)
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
    case .typed(let text, let isDeleted): return say([echo(text, isDeleted: isDeleted)], on: .move, as: .typed)
    case .announcement(let announcement): return announce(announcement, as: .announcement)
    case .pageScrolled(let text):
      return say([speech(.scroll, options.composer.utterance(text))], on: .scroll, as: .pageScrolled)
    case .stop(let key): return say([], on: .stop(key: key.map(Fingerprint.init)), as: .stop)
    case .pause: return [.pause]
    case .resume: return [.resume]
    case .subscribe: return [.subscribe]
    case .direct(let request): return [instruction(for: request)]
    case .tone(let tone): return play(tone)
    case .set(let adjustment): return apply(adjustment)
    case .reset: return reset()
    case .wait: return options.isAttached ? [.awaitEarlierSpeech] : []
    case .omission(let reason): omissions.append(Diagnostic(reason))
    case .status: break
    }
    return []
  }
}
