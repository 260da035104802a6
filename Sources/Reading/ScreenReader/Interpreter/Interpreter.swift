import Documents
import Phrasing
import Scheduler
import SpokenText
import Support
import TreeFormats
import UITree

/// The half of a screen reader that knows the screen: it turns an event into what is to be said, and knows no time.
///
/// How long it takes depends on the input, so unless it `isQuick` the daemon keeps it off the sockets' thread.
package struct Interpreter: Sendable {
  package var options: ScreenReader.Options
  package internal(set) var cursor: Cursor = Cursor()
  /// Whether the focus is still where `readAll` left it.
  var isReadingOn = false

  package init(_ options: ScreenReader.Options) { self.options = options }

  /// Whether it is sure to answer a brief request in a moment.
  package var isQuick: Bool { cursor.screen.isSmall && cursor.inline?.isSmall != false }

  /// A request that is refused changes nothing.
  package mutating func respond(to request: Request) -> Response {
    var response = Response(line: request.line, tag: request.tag)
    do {
      let event = try request.event.get()
      try check(event)
      response.warnings = request.warnings.map(\.replyMessage)
      response.instructions = instructions(for: guarded(event))
      if hasFocusedContainer(event) { cursor.noteFocusOnContainer() }
      if case .status = event { response.status = status }
    } catch {
      response.error = Diagnostic(error).replyMessage
    }
    return response
  }

  /// Finds whatever is wrong with an event before it changes anything.
  func check(_ event: Event) throws {
    switch event {
    case .valueChanged(let target, _):
      _ = try cursor.place(ofValueFor: target)
    case .move(_, let rotor):
      try cursor.screen.require(rotor)
    case .set(let adjustment):
      guard let name = adjustment.voice, !options.voices.contains(where: { $0.name == name }) else { return }
      throw Diagnostic.unknown("voice", name, among: options.voices.map(\.name))
    default:
      _ = try event.target.map((event.dump?.screen ?? cursor.screen).resolve)
    }
  }

  func speech(_ kind: Report.Kind, _ utterance: Utterance?, tone: Tone? = nil) -> Speech {
    Speech(kind: kind, utterance: utterance, tone: tone, voice: options.voice.saying(kind))
  }

  mutating func say(_ speech: [Speech], on arrival: Arrival, as reason: Reason) -> [Instruction] {
    if arrival.changesFocus { isReadingOn = speech.contains(where: \.readsOn) }
    return [.say(speech, arrival, reason)]
  }

  private mutating func instructions(for event: Event) -> [Instruction] {
    switch event {
    case .tree(let dump): _ = cursor.refresh(dump.screen)
    case .screenChanged(let dump, let title, let target): return changeScreen(to: dump, title: title, target: target)
    case .layoutChanged(let dump, let text, let target): return changeLayout(to: dump, text: text, target: target)
    case .focus(let target): return say(land(on: cursor.screen.find(target)), on: .focus, as: .focus)
    case .focusNode(let dump):
      cursor.focus(onInline: dump.screen)
      return say(describeFocus(from: nil), on: .focus, as: .focus)
    case .move(let movement, let rotor): return say(move(movement, by: rotor), on: .move, as: .move)
    case .readAll: return readAll()
    case .repeat: return say(describeFocus(from: cursor.focus?.stop), on: .move, as: .repeat)
    case .valueChanged(let target, let change): return changeValue(of: target, change)
    case .typed(let text, let isDeleted): return say([echo(text, isDeleted: isDeleted)], on: .move, as: .typed)
    case .announcement(let announcement): return [announce(announcement, as: .announcement)]
    case .pageScrolled(let text):
      return say([speech(.scroll, options.composer.utterance(text))], on: .scroll, as: .pageScrolled)
    case .stop(let key): return say([], on: .stop(key: key.map(Fingerprint.init)), as: .stop)
    case .pause: return [.pause]
    case .resume: return [.resume]
    case .subscribe: return [.subscribe]
    case .set(let adjustment): apply(adjustment)
    case .status, .wait: break
    }
    return []
  }

  private mutating func changeScreen(to dump: Dump?, title: RichText?, target: Target?) -> [Instruction] {
    if let dump { cursor.show(dump.screen) } else { cursor.move(to: nil) }
    let first = target.flatMap(cursor.screen.find) ?? cursor.screen.firstStop
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    let opening = title != nil || first == nil ? [speech(.title, title, tone: .screen)] : []
    let focus = land(on: first, tone: opening.isEmpty ? .screen : nil, readsAlerts: true)
    return say(opening + focus, on: .screenChange, as: .screenChanged)
  }

  private mutating func changeLayout(to dump: Dump?, text: RichText?, target: Target?) -> [Instruction] {
    var instructions: [Instruction] = []
    let old = cursor.screen
    let wasDisplaced = dump.map { cursor.refresh($0.screen) } ?? false
    let landing = target.flatMap(cursor.screen.find) ?? (wasDisplaced ? cursor.stop : nil)
    if let landing {
      if wasDisplaced { cursor.move(to: nil) }
      instructions += say(land(on: landing, readsAlerts: wasDisplaced), on: .focus, as: .layoutChanged)
    }
    let screen = cursor.screen
    for stop in screen.liveStops.prefix(Scheduler.queueLimit) where dump != nil && stop != landing {
      let before = old.counterpart(of: stop, in: screen).map { old.stops[$0].node }
      instructions += announceChange(from: before, to: screen.stops[stop].node, at: stop, as: .layoutChanged)
    }
    if let text { instructions.append(announce(Event.Announcement(text: text, queues: true), as: .layoutChanged)) }
    return instructions
  }

  private mutating func changeValue(of target: Target, _ change: Node.Change) -> [Instruction] {
    guard let (old, new, stop, hasFocus) = cursor.update(target, with: change) else { return [] }
    guard hasFocus else { return announceChange(from: old, to: new, at: stop, as: .valueChanged) }
    guard let utterance = options.composer.change(from: old, to: new, on: cursor.screen.platform) else { return [] }
    let arrival = Arrival.value(updatesFrequently: new.traits[.updatesFrequently])
    return say([speech(.value, utterance)], on: arrival, as: .valueChanged)
  }

  private func announceChange(from old: Node?, to new: Node, at stop: Int, as reason: Reason) -> [Instruction] {
    guard let live = new.live, let utterance = options.composer.change(from: old, to: new, on: cursor.screen.platform)
    else { return [] }
    let queues = live == .polite || new.traits[.updatesFrequently]
    let speech = announcement(utterance, of: utterance.written, key: queues ? new.id ?? "stop \(stop + 1)" : nil)
    return [.say([speech], .announcement(.default, queues: queues), reason)]
  }

  private func announce(_ event: Event.Announcement, as reason: Reason) -> Instruction {
    var speech = announcement(
      options.composer.utterance(event.text, language: event.language), of: event.text, key: event.key)
    speech.priority = event.priority
    speech.expires = event.expires
    return .say([speech], .announcement(event.priority, queues: event.queues), reason)
  }

  private func announcement(_ utterance: Utterance, of text: RichText, key: String?) -> Speech {
    var speech = speech(.announcement, utterance)
    speech.text = Fingerprint(of: text.key)
    speech.length = text.characterCount
    speech.key = key.map(Fingerprint.init)
    return speech
  }

  /// Deleted text is said lower, as VoiceOver says it.
  private func echo(_ text: RichText, isDeleted: Bool) -> Speech {
    let count = text.characterCount
    guard !cursor.typingSecrecy.contains(.secure), count > 0 else { return speech(.echo, nil, tone: .click) }
    let (node, pitch) = (cursor.node ?? Node(), isDeleted ? 0.5 : nil)
    let utterance =
      count == 1
      ? options.composer.utterance(spelling: text, of: node, pitch: pitch)
      : options.composer.utterance(text.defaulting(pitch: pitch), language: node.language)
    return speech(.echo, utterance)
  }

  private mutating func apply(_ adjustment: Event.Adjustment) {
    if let voice = options.voices.first(where: { $0.name == adjustment.voice }) {
      options.voice = voice
      if let language = voice.language { options.composer.verbalizer.defaultLanguage = language }
    }
    if let rate = adjustment.rate { options.voice.rate = rate }
    if let volume = adjustment.volume { options.voice.volume = volume }
    if let language = adjustment.language { options.composer.verbalizer.defaultLanguage = language }
    if let hints = adjustment.hints { options.composer.givesHints = hints }
  }

  private var status: JSON {
    [
      "stops": .integer(cursor.screen.stops.count),
      "focus": cursor.node.map { ["id": .string($0.id), "label": .string($0.label?.shown)] },
      "policy": .keyword(options.policy), "voice": .string(options.voice.name), "rate": .integer(options.voice.rate),
      "volume": .integer(options.voice.volume), "language": .string(options.composer.verbalizer.defaultLanguage),
      "hints": .bool(options.composer.givesHints),
    ]
  }
}

extension Diagnostic {
  /// A reply has a field for the event's own line, so only a place inside its `source` needs saying.
  package var replyMessage: String { file == nil ? message : description }
}
