import Documents
import TreeFormats
import UITree

extension Event {
  /// The event as a line of a script. Private text is redacted, but a private tree must be redacted beforehand.
  package var json: JSON {
    switch self {
    case .tree(let dump): Name.tree.json + ["tree": dump.tree.json]
    case .screenChanged(let dump, let title, let target):
      Name.screenChanged.json + title.json + ["target": target?.json, "tree": dump?.tree.json]
    case .layoutChanged(let dump, let text, let target):
      Name.layoutChanged.json + text.json + ["target": target?.json, "tree": dump?.tree.json]
    case .focus(let target): Name.focus.json + ["target": target.json]
    case .focusNode(let dump): Name.focus.json + ["node": dump.tree.json]
    case .move(let movement, let rotor): Name.move.json + ["to": .keyword(movement), "by": .string(rotor.name)]
    case .valueChanged(let target, let change):
      Name.valueChanged.json + [
        "target": target.json, "value": change.value.map { $0?.json ?? "" },
        "traits": change.traits.map { $0.json ?? JSON(.array([])) },
      ]
    case .typed(let text, let isDeleted): Name.typed.json + ["text": .string(text), "deleted": .flag(isDeleted)]
    case .announcement(let announcement):
      Name.announcement.json + Optional(announcement.text).json + [
        "priority": .keyword(announcement.priority), "queue": .flag(announcement.queues),
        "key": .string(announcement.key),
        "expires": .integer(announcement.expires?.milliseconds), "language": .string(announcement.language),
      ]
    case .pageScrolled(let text): Name.pageScrolled.json + Optional(text).json
    case .stop(let key): Name.stop.json + ["key": .string(key)]
    case .set(let adjustment):
      Name.set.json + [
        "voice": .string(adjustment.voice), "rate": .integer(adjustment.rate), "volume": .integer(adjustment.volume),
        "language": .string(adjustment.language), "hints": .bool(adjustment.hints),
      ]
    case .readAll: Name.readAll.json
    case .repeat: Name.repeat.json
    case .pause: Name.pause.json
    case .resume: Name.resume.json
    case .wait: Name.wait.json
    case .subscribe: Name.subscribe.json
    case .status: Name.status.json
    }
  }
}

extension Event.Name {
  fileprivate var json: JSON { ["type": .keyword(self)] }
}

extension RichText? {
  fileprivate var json: JSON { ["text": self?.redacted.json, "private": .flag(self?.isPrivate ?? false)] }
}

extension Target {
  fileprivate var json: JSON? {
    switch self {
    case .id(let id): .string(id)
    case .label(let label, let nth): ["label": .string(label), "nth": .integer(nth)]
    case .point(let x, let y): ["point": .list([.number(x), .number(y)])]
    case .stop(let number): ["stop": .integer(number)]
    }
  }
}
