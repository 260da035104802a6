import Documents
import Phrasing
import Scheduler
import TreeFormats
import UITree

/// What each event does.
extension ScreenReader {
  /// Finds whatever is wrong with an event before it changes anything.
  func check(_ event: Event) throws {
    switch event {
    case .valueChanged(let target, _):
      guard !cursor.screen.hides(target), (try? cursor.inline?.resolve(target)) != 0 else { return }
      _ = try cursor.screen.resolve(target)
    case .move(_, let rotor):
      try cursor.screen.require(rotor)
    case .set(let adjustment):
      guard let name = adjustment.voice, !options.voices.contains(where: { $0.name == name }) else { return }
      throw Diagnostic.unknown("voice", name, among: options.voices.map(\.name))
    default:
      _ = try event.target.map((event.dump?.screen ?? cursor.screen).resolve)
    }
  }

  mutating func respond(to event: Event, _ occasion: Occasion) {
    switch event {
    case .tree(let dump): _ = cursor.refresh(dump.screen)
    case .screenChanged(let dump, let title, let target): changeScreen(to: dump, title: title, target: target, occasion)
    case .layoutChanged(let dump, let text, let target): changeLayout(to: dump, text: text, target: target, occasion)
    case .focus(let target): arrive(.focus, as: .focus, with: land(on: resolve(target), occasion), occasion)
    case .focusNode(let dump):
      cursor.focus(onInline: dump.screen)
      arrive(.focus, as: .focus, with: describeFocus(from: nil, occasion), occasion)
    case .move(let movement, let rotor): arrive(.move, as: .move, with: move(movement, by: rotor, occasion), occasion)
    case .readAll: readAll(occasion)
    case .repeat: arrive(.move, as: .repeat, with: describeFocus(from: cursor.focus?.stop, occasion), occasion)
    case .valueChanged(let target, let change): changeValue(of: target, change, occasion)
    case .typed(let text, let isDeleted):
      arrive(.move, as: .typed, with: [echo(text, isDeleted: isDeleted, occasion)], occasion)
    case .announcement(let announcement): announce(announcement, as: .announcement, occasion)
    case .pageScrolled(let text):
      arrive(.scroll, as: .pageScrolled, with: [item(.scroll, options.composer.utterance(text), occasion)], occasion)
    case .stop(let key): arrive(.stop(key: key), as: .stop, with: [], occasion)
    case .pause:
      pauser = occasion.origin.client
      scheduler.pause()
    case .resume: scheduler.resume()
    case .subscribe: ledger.subscribers.insert(occasion.origin.client)
    case .status: ledger.reply(.status(status), to: occasion.origin, at: occasion.now)
    case .set(let adjustment): apply(adjustment)
    case .wait: break
    }
  }

  mutating func arrive(_ arrival: Arrival, as reason: Reason, with items: [Item], _ occasion: Occasion) {
    scheduler.arrive(arrival, with: items, as: reason, at: occasion.now)
  }

  mutating func item(_ kind: Item.Kind, _ utterance: Utterance?, tone: Tone? = nil, _ occasion: Occasion) -> Item {
    let item = scheduler.makeItem(kind)
    let playback = Playback(
      id: item.id, tone: tone, utterance: utterance, voice: options.voice.saying(Report.Kind(kind)))
    ledger.open(playback, kind: Report.Kind(kind), for: occasion.origin)
    return item
  }

  /// `check` has already seen that the target is there.
  private func resolve(_ target: Target?) -> Int? { target.flatMap { try? cursor.screen.resolve($0) } }

  private mutating func changeScreen(to dump: Dump?, title: RichText?, target: Target?, _ occasion: Occasion) {
    cursor.show(dump?.screen ?? cursor.screen)
    let first = resolve(target) ?? cursor.screen.firstStop
    var items: [Item] = []
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    if title != nil || first == nil { items.append(item(.title, title, tone: .screen, occasion)) }
    items += land(on: first, tone: items.isEmpty ? .screen : nil, readsAlerts: true, occasion)
    arrive(.screenChange, as: .screenChanged, with: items, occasion)
  }

  private mutating func changeLayout(to dump: Dump?, text: RichText?, target: Target?, _ occasion: Occasion) {
    let old = cursor.screen
    let wasDisplaced = dump.map { cursor.refresh($0.screen) } ?? false
    var landing: Int?
    if let stop = resolve(target) ?? (wasDisplaced ? cursor.stop : nil) {
      landing = stop
      if wasDisplaced { cursor.move(to: nil) }
      arrive(.focus, as: .layoutChanged, with: land(on: stop, readsAlerts: wasDisplaced, occasion), occasion)
    }
    let screen = cursor.screen
    for stop in screen.liveStops.prefix(Scheduler.queueLimit) where dump != nil && stop != landing {
      let before = old.counterpart(of: stop, in: screen).map { old.stops[$0].node }
      announceChange(from: before, to: screen.stops[stop].node, at: stop, as: .layoutChanged, occasion)
    }
    if let text { announce(Event.Announcement(text: text, queues: true), as: .layoutChanged, occasion) }
  }

  private mutating func changeValue(of target: Target, _ change: Event.Change, _ occasion: Occasion) {
    let update = try? cursor.update(target) { node in
      if let value = change.value { node.value = value }
      if var traits = change.traits {
        // A field must not stop being secure because an event forgot to say that it is.
        if node.traits[.secureTextField], change.value != nil { traits[.secureTextField] = true }
        node.traits = traits.subtracting(.states).isEmpty ? node.traits.subtracting(.states) : []
        node.traits.formUnion(traits)
      }
    }
    guard let (old, new, hasFocus) = update else { return }
    guard hasFocus else {
      return announceChange(from: old, to: new, at: resolve(target) ?? 0, as: .valueChanged, occasion)
    }
    guard let utterance = options.composer.change(from: old, to: new, on: cursor.screen.platform) else { return }
    let arrival = Arrival.value(updatesFrequently: new.traits[.updatesFrequently])
    arrive(arrival, as: .valueChanged, with: [item(.value, utterance, occasion)], occasion)
  }

  private mutating func announceChange(
    from old: Node?, to new: Node, at stop: Int, as reason: Reason, _ occasion: Occasion
  ) {
    guard let live = new.live, let utterance = options.composer.change(from: old, to: new, on: cursor.screen.platform)
    else {
      return
    }
    let queues = live == .polite || new.traits[.updatesFrequently]
    var item = item(.announcement(.default), utterance, occasion)
    item.text = utterance.isPrivate ? utterance.words.text : utterance.text
    item.key = queues ? new.id ?? "stop \(stop + 1)" : nil
    arrive(.announcement(.default, queues: queues), as: reason, with: [item], occasion)
  }

  private mutating func announce(_ announcement: Event.Announcement, as reason: Reason, _ occasion: Occasion) {
    let utterance = options.composer.utterance(announcement.text, language: announcement.language)
    var item = item(.announcement(announcement.priority), utterance, occasion)
    item.text = announcement.text.plain
    item.key = announcement.key
    item.expiry = announcement.expires.map { occasion.now + $0 }
    arrive(.announcement(announcement.priority, queues: announcement.queues), as: reason, with: [item], occasion)
  }

  /// Deleted text is said lower, as VoiceOver says it.
  private mutating func echo(_ text: String, isDeleted: Bool, _ occasion: Occasion) -> Item {
    guard !cursor.isEditingSecureField, let first = text.first else { return item(.echo, nil, tone: .click, occasion) }
    let (node, pitch) = (cursor.node ?? Node(), isDeleted ? 0.5 : nil)
    let whole = RichText(spans: [RichText.Span(text, pitch: pitch)], isPrivate: node.isPrivate)
    let utterance =
      text.dropFirst().isEmpty
      ? options.composer.utterance(spelling: first, of: node, pitch: pitch)
      : options.composer.utterance(whole, language: node.language)
    return item(.echo, utterance, occasion)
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
      "protocol": .integer(Self.protocolVersion),
      "speaking": .string(scheduler.current.flatMap { ledger.text(of: $0.id) }),
      "waiting": .integer(scheduler.waiting.count), "paused": .bool(isPaused),
      "stops": .integer(cursor.screen.stops.count),
      "focus": cursor.node.map { ["id": .string($0.id), "label": .string($0.label?.shown)] },
      "policy": .keyword(options.policy), "voice": .string(options.voice.name), "rate": .integer(options.voice.rate),
      "volume": .integer(options.voice.volume), "language": .string(options.composer.verbalizer.defaultLanguage),
      "hints": .bool(options.composer.givesHints), "device": .keyword(device),
    ]
  }
}
