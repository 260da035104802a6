import Documents
import ScreenReader
import SpokenText
import Support
import TreeFormats

extension Event {
  /// The event as a line of a script. Private text is redacted.
  var json: JSON {
    switch self {
    case .tree(let screen): EventType.tree.json + ["tree": screen.tree.json]
    case .screenChanged(let screen, let title, let target):
      EventType.screenChanged.json + keys(for: title) + ["target": target?.json, "tree": screen?.tree.json]
    case .layoutChanged(let screen, let text, let target):
      EventType.layoutChanged.json + keys(for: text) + ["target": target?.json, "tree": screen?.tree.json]
    case .update(let update): EventType.update.json + update.json
    case .liveRegionChanged(let before, let after, let key, let state):
      EventType.liveRegionChanged.json + [
        "before": before.tree.json, "after": after.tree.json, "key": .string(key),
        "region": .keyword(state == .shown ? nil : state),
      ]
    case .focus(let target): EventType.focus.json + ["target": target.json]
    case .focusNode(let screen): EventType.focus.json + ["node": screen.tree.json]
    case .move(let movement, let rotor):
      EventType.move.json + [
        "to": .keyword(movement), "by": .string(rotor.name), "level": .integer(rotor.sought?.level),
      ]
    case .key(let key, let isLive): EventType.key.json + ["key": .string(key.description), "live": .flag(isLive)]
    case .valueChanged(let target, let change):
      EventType.valueChanged.json + [
        "target": target.json, "label": change.label.json, "value": change.value.json, "hint": change.hint.json,
        "error": change.error.json, "private": .flag(change.isPrivate),
        "traits": change.traits.map { $0.json ?? JSON(.array([])) },
      ]
    case .typed(let text, let isDeleted): EventType.typed.json + keys(for: text) + ["deleted": .flag(isDeleted)]
    case .announcement(let announcement):
      EventType.announcement.json + keys(for: announcement.text) + [
        "priority": .keyword(announcement.priority), "queue": .flag(announcement.queues),
        "key": .string(announcement.key),
        "expires": .integer(announcement.expires?.milliseconds), "language": .string(announcement.language),
        "liveRegion": announcement.source?.json,
      ]
    case .pageScrolled(let text): EventType.pageScrolled.json + keys(for: text)
    case .stop(let key): EventType.stop.json + ["key": .string(key)]
    case .set(let adjustment):
      EventType.set.json + [
        "voice": .string(adjustment.voice), "rate": adjustment.rate?.json, "volume": adjustment.volume?.json,
        "language": .string(adjustment.language), "hints": .bool(adjustment.hints),
        "device": .string(adjustment.device),
        "speakPrivate": .bool(adjustment.speaksPrivate), "mode": .keyword(adjustment.mode),
      ]
    case .activate(let target): EventType.activate.json + ["target": target?.json]
    case .adjust(let steps): EventType.adjust.json + ["by": .integer(steps)]
    case .readAll: EventType.readAll.json
    case .repeat: EventType.repeat.json
    case .repeatMessage: EventType.repeat.json + ["what": .keyword(Repeatable.message)]
    case .direct(let request): (request.nearestEvent ?? .wait).json
    case .reset: EventType.reset.json
    case .tone(let tone): EventType.tone.json + ["name": .keyword(tone)]
    case .omission(let reason): EventType.omission.json + ["text": .string(reason)]
    case .pause: EventType.pause.json
    case .resume: EventType.resume.json
    case .wait, .keypad: EventType.wait.json
    case .subscribe: EventType.subscribe.json
    case .status: EventType.status.json
    }
  }

  private func keys(for text: RichText?) -> JSON { ["text": text?.json, "private": .flag(text?.isPrivate ?? false)] }
}

extension EventType {
  fileprivate var json: JSON { ["type": .keyword(self)] }
}

extension RichText?? {
  /// A text that is emptied is written as blank.
  fileprivate var json: JSON? { map { $0?.json ?? "" } }
}
