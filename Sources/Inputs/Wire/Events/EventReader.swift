import Documents
import Navigation
import Phrasing
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree
import Voicing

/// Reads an event from JSON.
struct EventReader {
  private static let commonKeys: [EventKey] = [.type, .tag, .at, .version]
  private static let mostSteps = 100
  private static let millisecondsInAYear: Double = 365 * 24 * 3_600_000

  let fields: Fields<EventKey>
  private(set) var warnings: [Diagnostic]
  private var options: DumpOptions
  private let isPrivate: Bool

  init(_ json: JSON, options: DumpOptions) throws {
    guard let members = json.members else {
      throw Diagnostic("an event must be an object", remedy: "write one such as {\"type\": \"stop\"}")
    }
    fields = try Fields(json, of: "the event")
    warnings = fields.complaints
    self.options = options
    // The focus can go anywhere on an event's screen.
    self.options.within = nil
    self.options.readiness = .always
    let isSlipForSecrecy = { (member: JSON.Member) in
      EventKey(loosely: member.key) == nil && !Secrecy(meantBy: member).isEmpty
    }
    let couldHaveUnknownKey = !fields.complaints.isEmpty
    isPrivate = json.asksForPrivacy || (couldHaveUnknownKey && members.contains(where: isSlipForSecrecy))
  }

  /// Whether any word in the event may be a secret. What is typed, and a new value, may be for a secure field.
  var mayHoldSecret: Bool {
    let type: EventType? = try? fields.keyword(.type)
    return isPrivate || type == .typed || type == .key || type == .valueChanged
  }

  mutating func event() throws -> Event {
    try fields[.version]?.requireFormatVersion()
    // `isPrivate` has taken anything but false for true. What is no Boolean is refused all the same.
    _ = try fields.bool(.private)
    let type: EventType = try fields.required(.type).asKeyword("event type")
    for key in fields.keys where !Self.commonKeys.contains(key) && !type.keys.contains(key) {
      let warning = Diagnostic("\"\(key.rawValue)\" does nothing on \(type.name)", remedy: "remove it")
      warnings.note(key.bringsContent && fields[key] != nil ? warning : warning.harmless)
    }
    switch type {
    case .tree:
      guard let screen = try screen(hasText: false) else {
        throw Diagnostic("the event has no screen", remedy: "give \"tree\", \"source\" or \"file\"")
          .explained(by: warnings.first)
      }
      return .tree(screen)
    case .screenChanged:
      let title = try text()
      return .screenChanged(try screen(hasText: title != nil), title: title, target: try target())
    case .layoutChanged:
      let text = try text()
      return .layoutChanged(try screen(hasText: text != nil), text: text, target: try target())
    case .update: return .update(try Event.Update(fields, isPrivate: isPrivate, warnings: &warnings))
    case .liveRegionChanged:
      return .liveRegionChanged(
        before: try ownScreen(.before), after: try ownScreen(.after), key: try fields.string(.key),
        state: try fields.keyword(.region) ?? .shown)
    case .focus: return try focus()
    case .move: return .move(try fields.keyword(.to) ?? .next, by: try rotor())
    case .key:
      return .key(
        try Keystroke(parsing: try fields.required(.key).asString(EventKey.key.name)),
        isLive: try fields.bool(.live) == true)
    case .valueChanged: return try valueChanged()
    case .typed: return try typed()
    case .announcement: return .announcement(try announcement())
    case .pageScrolled: return .pageScrolled(try requiredText())
    case .stop: return .stop(key: try fields.string(.key))
    case .set: return .set(try adjustmentOrItsSecrecy())
    case .activate: return .activate(try target())
    case .adjust: return .adjust(by: try fields.integer(.by, in: -Self.mostSteps...Self.mostSteps) ?? 1)
    case .readAll: return .readAll
    case .repeat: return try fields.keyword(.what) == Repeatable.message ? .repeatMessage : .repeat
    case .reset: return .reset
    case .tone: return .tone(try tone())
    case .omission: return .omission(try requiredText().shown)
    case .pause: return .pause
    case .resume: return .resume
    case .wait: return .wait
    case .subscribe: return .subscribe
    case .status: return .status
    }
  }

  func duration(_ key: EventKey) throws -> Duration? {
    try fields.number(key, in: 0...Self.millisecondsInAYear).map { .microseconds(Int($0 * 1000)) }
  }

  private mutating func screen(hasText: Bool) throws -> Screen? {
    options.format = try fields.keyword(.format)
    options.index = try fields.integer(.index, in: 1...Limits.captures)
    if fields[.tree] != nil, fields[.source] != nil {
      warnings.note(Diagnostic("the event has two screens, and only its \"tree\" is read", remedy: "remove one"))
    }
    let dump: Dump
    if let tree = fields[.tree] {
      dump = try Dump(json: tree, options: options)
      warnings.note(dump.warnings)
    } else if let source = fields[.source] {
      // A client that has read a file for us leaves its name, for messages.
      let (name, options) = (try fields.string(.file) ?? "source", options)
      dump = try reading(name) {
        try source.string.map { try Dump(text: try Array($0.utf8).decodedText(), options: options) }
          ?? Dump(json: source, options: options)
      }
      warnings.note(dump.warnings.map { $0.in(name) })
    } else if fields[.file] != nil {
      throw Diagnostic("the daemon reads no files", remedy: "send the text as \"source\", or use utter send")
    } else {
      return nil
    }
    guard isPrivate else { return dump.screen }
    // The mark is for the event's text, which stands for the title. With no text, it can only be for the screen.
    return hasText ? dump.screen.withPrivateTitle() : dump.screen.madePrivate()
  }

  /// Reads a key that holds a tree in utter's own format.
  private mutating func ownScreen(_ key: EventKey) throws -> Screen {
    let dump = try Dump(ownJSON: try fields.required(key), options: options)
    warnings.note(dump.warnings)
    return isPrivate ? dump.screen.madePrivate() : dump.screen
  }

  private func rotor() throws -> Rotor {
    let name = try fields.string(.by)
    guard let level = try fields.integer(.level, in: Node.headingLevels) else {
      return name.map(Rotor.named) ?? .element
    }
    guard name.map({ QuickKeyTarget.Kind(named: $0) == .heading }) != false else {
      throw Diagnostic("\"level\" is only for a move by heading", remedy: "remove it, or write \"by\": \"heading\"")
    }
    return .quick(QuickKeyTarget(.heading, level: level))
  }

  private mutating func focus() throws -> Event {
    if let target = try target() {
      if fields[.node] != nil {
        warnings.note(Diagnostic("\"node\" is not read, since there is a \"target\"", remedy: "give only one"))
      }
      return .focus(target)
    }
    guard fields[.node] != nil else {
      throw Diagnostic("the event names nothing to focus", remedy: "give \"target\" or \"node\"")
        .explained(by: warnings.first)
    }
    let inline = try ownScreen(.node)
    guard !inline.stops.isEmpty else {
      throw Diagnostic("the node has nothing to say", remedy: "give it a label, a value or traits")
        .explained(by: warnings.first)
    }
    return .focusNode(inline)
  }

  private mutating func valueChanged() throws -> Event {
    var change = Node.Change()
    let texts: [(EventKey, WritableKeyPath<Node.Change, RichText??>)] = [
      (.label, \.label), (.value, \.value), (.hint, \.hint), (.error, \.error),
    ]
    for (key, path) in texts where fields.keys.contains(key) {
      // A recording has no mark on a change of which only some texts were private.
      change[keyPath: path] = .some(try text(key).map { $0.madePrivate(if: $0.shown == RichText.redaction) })
    }
    var meant: Secrecy = []
    change.traits = try fields[.traits].map { json in
      try Traits(json: json) {
        warnings.note($0.warning)
        meant.formUnion($0.secrecy)
      }
    }
    if !meant.isEmpty { change = change.guarded(by: meant) }
    // An event that changes nothing is refused for lacking "value".
    if change.isEmpty { _ = try fields.required(.value) }
    return .valueChanged(try Target(json: try fields.required(.target)), change)
  }

  /// `deleted` is a flag beside `text`, or else the text itself.
  private func typed() throws -> Event {
    let deletedText = fields[.text] == nil ? try fields.string(.deleted) : nil
    let text = try deletedText ?? fields.required(.text).asString("text")
    let isDeleted = try deletedText != nil || fields.bool(.deleted) == true
    return .typed(RichText(text).madePrivate(if: isPrivate), isDeleted: isDeleted)
  }

  private mutating func language() throws -> String? {
    let json = fields[.language]
    return try json?.asLanguageTag { warnings.note($0) }
  }

  private mutating func announcement() throws -> Event.Announcement {
    var announcement = Event.Announcement(
      text: try requiredText(), queues: try fields.bool(.queue) ?? false, language: try language())
    announcement.priority = try fields.keyword(.priority) ?? .default
    announcement.key = try fields.string(.key)
    announcement.expires = try duration(.expires)
    announcement.source = fields[.liveRegion].flatMap { LiveSource(json: $0, isPrivate: announcement.text.isPrivate) }
    return announcement
  }

  /// A slip in another key must not leave private text on a loudspeaker.
  private mutating func adjustmentOrItsSecrecy() throws -> Adjustment {
    do {
      return try adjustment()
    } catch {
      guard (try? fields.bool(.speakPrivate)) == false else { throw error }
      warnings.note([Diagnostic(error), .onlySecrecyWasSet])
      return .secrecyAlone
    }
  }

  private mutating func adjustment() throws -> Adjustment {
    var adjustment = Adjustment(
      rate: try level(.rate, in: Voice.rates), volume: try level(.volume, in: Voice.volumes),
      device: try fields[.device]?.asPlainDeviceName(), speaksPrivate: try fields.bool(.speakPrivate),
      mode: try fields.keyword(.mode))
    adjustment.voice = try fields.string(.voice)
    adjustment.language = try language()
    adjustment.hints = try fields.bool(.hints)
    return adjustment
  }

  private func level(_ key: EventKey, in range: ClosedRange<Int>) throws -> Adjustment.Level? {
    try fields[key].map { try Adjustment.Level($0, of: key, in: range) }
  }

  private func tone() throws -> Tone {
    let name = try fields.required(.name).asString(EventKey.name.rawValue)
    guard let tone = Tone(loosely: name), Tone.forApps.contains(tone) else {
      throw Diagnostic.unknown("tone", name, among: Tone.forApps.map(\.name))
    }
    return tone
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

extension Event {
  /// For an event in the configuration, where what would be a warning is an error.
  package init(strictly json: JSON) throws {
    var reader = try EventReader(json, options: DumpOptions())
    self = try reader.event()
    if let warning = reader.warnings.first { throw warning }
  }
}
