import Support
import TreeFormats

/// The keys that an event can have.
package enum EventKey: String, Keyword {
  case type, tag, at, version, tree, source, file, format, index, text, target, node, to, by, value, traits, deleted
  case priority, queue, key, expires, language, `private`, voice, rate, volume, hints, label, hint, error, liveRegion
  case what, name, device, speakPrivate, nodes, places, removed, title, changed, typed, before, after
  case mode, level, live, selection, blurred, region

  /// Whether it brings something to be said, or says where. The other keys only set how.
  var bringsContent: Bool {
    [.tree, .source, .file, .text, .target, .node, .value, .label, .hint, .error, .nodes, .before, .after].contains(
      self)
  }
}

/// The `what` of a `repeat`.
enum Repeatable: String, Keyword {
  case focus, message
}

extension EventType {
  /// The keys that mean something on this type, beyond those that every event may have.
  package var keys: [EventKey] {
    let screen: [EventKey] = [.tree, .source, .file, .format, .index]
    return switch self {
    case .tree: screen + [.private]
    case .screenChanged, .layoutChanged: screen + [.text, .private, .target]
    case .update: [.nodes, .places, .removed, .title, .target, .changed, .typed, .blurred, .selection, .key]
    case .liveRegionChanged: [.before, .after, .key, .region]
    case .focus: [.target, .node, .private]
    case .move: [.to, .by, .level]
    case .key: [.key, .live]
    case .valueChanged: [.target, .label, .value, .hint, .error, .traits, .private]
    case .typed: [.text, .deleted, .private]
    case .announcement: [.text, .priority, .queue, .key, .expires, .language, .private, .liveRegion]
    case .pageScrolled: [.text, .private]
    case .activate: [.target]
    case .adjust: [.by]
    case .stop: [.key]
    case .set: [.voice, .rate, .volume, .language, .hints, .device, .speakPrivate, .mode]
    case .repeat: [.what]
    case .tone: [.name]
    case .omission: [.text]
    case .readAll, .reset, .pause, .resume, .wait, .subscribe, .status: []
    }
  }
}
