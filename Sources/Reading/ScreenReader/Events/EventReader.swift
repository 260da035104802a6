import Documents
import SpokenText
import Support
import TreeFormats
import UITree

/// The keys that an event can have.
package enum EventKey: String, Keyword {
  case type, tag, at, version, tree, source, file, format, index, text, target, node, to, by, value, traits, deleted
  case priority, queue, key, expires, language, `private`, voice, rate, volume, hints
}

extension EventType {
  /// The keys that mean something on this type, beyond those that every event may have.
  package var keys: [EventKey] {
    let screen: [EventKey] = [.tree, .source, .file, .format, .index]
    return switch self {
    case .tree: screen + [.private]
    case .screenChanged, .layoutChanged: screen + [.text, .private, .target]
    case .focus: [.target, .node, .private]
    case .move: [.to, .by]
    case .valueChanged: [.target, .value, .traits, .private]
    case .typed: [.text, .deleted, .private]
    case .announcement: [.text, .priority, .queue, .key, .expires, .language, .private]
    case .pageScrolled: [.text, .private]
    case .stop: [.key]
    case .set: [.voice, .rate, .volume, .language, .hints]
    case .readAll, .repeat, .pause, .resume, .wait, .subscribe, .status: []
    }
  }
}

/// Reads an event from JSON.
struct EventReader {
  private static let commonKeys: [EventKey] = [.type, .tag, .at, .version]
  private static let longestTime: Double = 365 * 24 * 3_600_000

  let fields: Fields<EventKey>
  private(set) var warnings: [Diagnostic]
  private var options: DumpOptions
  private let isPrivate: Bool

  init(_ json: JSON, options: DumpOptions) throws {
    guard json.members != nil else {
      throw Diagnostic("an event must be an object", remedy: "write one such as {\"type\": \"stop\"}")
    }
    fields = try Fields(json, of: "the event")
    warnings = fields.complaints
    self.options = options
    let unknownKeys = fields.complaints.isEmpty ? [] : json.members?.filter { EventKey(loosely: $0.key) == nil } ?? []
    isPrivate = json.asksForPrivacy || unknownKeys.contains { !Secrecy(meantBy: $0).isEmpty }
  }

  /// Whether any word in it may be a secret. What is typed, and a new value, may be for a secure field.
  var mayHoldSecret: Bool { isPrivate || [.typed, .valueChanged].contains(try? fields.keyword(.type) as EventType?) }

  mutating func event() throws -> Event {
    try fields[.version]?.requireFormatVersion()
    _ = try fields.bool(.private)
    let name: EventType = try fields.required(.type).asKeyword("event type")
    for key in fields.keys where !Self.commonKeys.contains(key) && !name.keys.contains(key) {
      warnings.append(Diagnostic("\"\(key.rawValue)\" does nothing on \(name.rawValue)", remedy: "remove it"))
    }
    switch name {
    case .tree:
      guard let dump = try screen(hasText: false) else {
        throw Diagnostic("the event has no screen", remedy: "give \"tree\", \"source\" or \"file\"")
          .explained(by: warnings.first)
      }
      return .tree(dump)
    case .screenChanged:
      let title = try text()
      return .screenChanged(try screen(hasText: title != nil), title: title, target: try target())
    case .layoutChanged:
      let text = try text()
      return .layoutChanged(try screen(hasText: text != nil), text: text, target: try target())
    case .focus: return try focus()
    case .move:
      return .move(try fields.keyword(.to) ?? .next, by: try fields.string(.by).map(Rotor.init(named:)) ?? .element)
    case .valueChanged: return try valueChanged()
    case .typed:
      let deleted = fields[.text] == nil ? try fields.string(.deleted) : nil
      return .typed(
        RichText(try deleted ?? fields.required(.text).asString("text")).madePrivate(if: isPrivate),
        isDeleted: try deleted != nil || fields.bool(.deleted) == true)
    case .announcement: return .announcement(try announcement())
    case .pageScrolled: return .pageScrolled(try requiredText())
    case .stop: return .stop(key: try fields.string(.key))
    case .set: return .set(try adjustment())
    case .readAll: return .readAll
    case .repeat: return .repeat
    case .pause: return .pause
    case .resume: return .resume
    case .wait: return .wait
    case .subscribe: return .subscribe
    case .status: return .status
    }
  }

  func duration(_ key: EventKey) throws -> Duration? {
    try fields.number(key, in: 0...Self.longestTime).map { .microseconds(Int($0 * 1000)) }
  }

  private mutating func screen(hasText: Bool) throws -> Dump? {
    options.format = try fields.keyword(.format)
    options.index = try fields.integer(.index, in: 1...Limits.captures)
    let dump: Dump
    if let tree = fields[.tree] {
      dump = try Dump(json: tree, options: options)
      warnings += dump.warnings
    } else if let source = fields[.source] {
      // A client that has read a file for us leaves its name, for messages.
      let (name, options) = (try fields.string(.file) ?? "source", options)
      dump = try reading(name) {
        try source.string.map { try Dump(text: try Array($0.utf8).decodedText(), options: options) }
          ?? Dump(json: source, options: options)
      }
      warnings += dump.warnings.map { $0.in(name) }
    } else if fields[.file] != nil {
      throw Diagnostic("the daemon reads no files", remedy: "send the text as \"source\", or use utter send")
    } else {
      return nil
    }
    // The mark is for the event's text, which stands for the title. With no text, it can only be for the screen.
    return isPrivate ? dump.madePrivate(wholly: !hasText) : dump
  }

  private mutating func focus() throws -> Event {
    if let target = try target() { return .focus(target) }
    guard let node = fields[.node] else {
      throw Diagnostic("the event names nothing to focus", remedy: "give \"target\" or \"node\"")
        .explained(by: warnings.first)
    }
    let dump = try Dump(ownJSON: node)
    warnings += dump.warnings
    guard !dump.screen.stops.isEmpty else {
      throw Diagnostic("the node has nothing to say", remedy: "give it a label, a value or traits")
        .explained(by: warnings.first)
    }
    return .focusNode(isPrivate ? dump.madePrivate(wholly: true) : dump)
  }

  private mutating func valueChanged() throws -> Event {
    var change = Node.Change()
    if fields.keys.contains(.value) {
      change.value = .some(try text(.value))
    }
    change.traits = try fields[.traits].map { json in
      try Traits(json: json) { if warnings.count < Limits.warnings { warnings.append($0.warning) } }
    }
    if change.value == nil, change.traits == nil { _ = try fields.required(.value) }
    return .valueChanged(try Target(json: try fields.required(.target)), change)
  }

  private mutating func announcement() throws -> Event.Announcement {
    var announcement = Event.Announcement(
      text: try requiredText(), queues: try fields.bool(.queue) ?? false,
      language: try fields[.language]?.asLanguageTag())
    announcement.priority = try fields.keyword(.priority) ?? .default
    announcement.key = try fields.string(.key)
    announcement.expires = try duration(.expires)
    return announcement
  }

  private func adjustment() throws -> Event.Adjustment {
    var adjustment = Event.Adjustment(rate: try fields.integer(.rate, in: Voice.rates))
    adjustment.voice = try fields.string(.voice)
    adjustment.volume = try fields.integer(.volume, in: Voice.volumes)
    adjustment.language = try fields[.language]?.asLanguageTag()
    adjustment.hints = try fields.bool(.hints)
    return adjustment
  }

  private func target() throws -> Target? { try fields[.target].map(Target.init(json:)) }

  private mutating func text(_ key: EventKey = .text) throws -> RichText? {
    try fields[key].flatMap { try RichText($0, key: key.rawValue, warnings: &warnings) }?.madePrivate(if: isPrivate)
  }

  private mutating func requiredText() throws -> RichText {
    _ = try fields.required(.text)
    guard let text = try text() else { throw Diagnostic("\"text\" is blank", remedy: "give it something to say") }
    return text
  }
}

extension Target {
  private enum Key: String, Keyword {
    case id, label, nth, point, stop
  }

  fileprivate init(json: JSON) throws {
    guard json.members != nil else {
      self = .id(try json.asString("target"))
      return
    }
    let fields = try Fields<Key>(strictly: json, of: "the target")
    if let point = try fields[.point]?.asList.map({ try $0.asNumber("point") }) {
      guard point.count == 2 else { throw Diagnostic("\"point\" needs two numbers", remedy: "write [x, y]") }
      self = .point(x: point[0], y: point[1])
    } else if let stop = try fields.integer(.stop, in: 1...Limits.nodes) {
      self = .stop(stop)
    } else if let id = try fields.string(.id) {
      self = .id(id)
    } else {
      self = .label(try fields.required(.label).asString("label"), nth: try fields.integer(.nth, in: 1...Limits.nodes))
    }
  }
}
