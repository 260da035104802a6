import Documents
import SpokenText
import Support
import UITree

/// One accessibility event, as `AccessibilityEvent.toString` writes it.
struct AndroidEvent {
  /// The fields that can follow a text, in which nothing is escaped.
  private static let fieldAfterText = [
    "Text": "; ContentDescription: ", "ContentDescription": "; ItemCount: ", "BeforeText": "; FromIndex: ",
  ]
  private static let opening = "EventType: TYPE_"
  private static let timeField = "; EventTime: "
  private static let closings = ["; recordCount: ", "; RecordCount: "]
  private static let passwordField = "Password: "
  private static let millisecondsInClockParts = [3_600_000, 60_000, 1000, 1]

  /// The log's prefix on the event's first line.
  let prefix: Substring
  private var written: String

  /// `nil` unless an event starts on the line.
  init?(_ line: String) {
    guard let start = line.firstRange(of: Self.opening), line[start.upperBound...].contains(Self.timeField) else {
      return nil
    }
    prefix = line[..<start.lowerBound]
    written = String(line[start.lowerBound...]).trimmed
  }

  static func couldBe(in text: [UInt8]) -> Bool { text.offset(of: opening) != nil && text.offset(of: timeField) != nil }

  /// Whether the line reaches an event's password flag or its end. A line break in a text puts those on a later line.
  static func isCompleted(by line: some StringProtocol) -> Bool {
    (closings + [passwordField + "true", passwordField + "false"]).contains { line.contains($0) }
  }

  /// Whether the line is an event's first, even if its `EventType` has been cut off.
  static func isStarted(by line: some StringProtocol) -> Bool { line.contains(timeField) }

  /// A line that ends between two fields was only wrapped.
  mutating func append(_ line: Substring) { written += (written.hasSuffix(";") ? " " : "\n") + String(line).trimmed }

  private var type: Substring { written.dropFirst(Self.opening.count).prefix { $0 != ";" } }
  private var className: String { self["ClassName"] ?? "" }
  private var isAboutPassword: Bool { written.contains(Self.passwordField + "true") }

  /// In milliseconds. An event that a service logs before it is sent has no time of its own, so the log's is taken.
  var time: Int? {
    if let own = number("EventTime"), own > 0 { return own }
    let clock = prefix.split(separator: " ").first { $0.contains(":") && $0.first?.isNumber == true }
    let parts = clock?.split { !$0.isNumber }.suffix(Self.millisecondsInClockParts.count).compactMap { Int16($0) } ?? []
    guard parts.count == Self.millisecondsInClockParts.count else { return nil }
    return zip(parts, Self.millisecondsInClockParts).map { Int($0) * $1 }.reduce(0, +)
  }

  /// The event's texts, which Java has joined with commas.
  private var text: String? { self["Text"]?.insideBrackets }

  private subscript(field: String) -> String? {
    guard let start = written.firstRange(of: " \(field): ") else { return nil }
    let rest = written[start.upperBound...]
    let endings = [Self.fieldAfterText[field], "; ", " ]"].compactMap(\.self)
    let value = rest[..<(endings.lazy.compactMap { rest.firstRange(of: $0) }.first?.lowerBound ?? rest.endIndex)]
    return value == "null" ? nil : String(value)
  }

  private func number(_ field: String) -> Int? { self[field].flatMap { Int($0) } }

  /// Before Android 9, each flag had "Is" before its name.
  private func flag(_ name: String) -> Bool? { (self[name] ?? self["Is" + name]).flatMap { Bool($0) } }
}

/// What TalkBack makes of each event, as an event of utter's own.
extension AndroidEvent {
  /// TalkBack lets nothing cut an announcement that is no longer than this.
  private static let longestUninterruptible = 30
  /// Echoed in place of each key of a password.
  private static let secretKey = "•"
  private static let checkableRoles: Traits = [.checkbox, .radio, .switchButton]

  /// `nil` for an event that is not spoken.
  var translated: JSON? { translation.flatMap { self[keyPath: $0] } }

  var isOfSpokenType: Bool { translation != nil }

  private var translation: KeyPath<Self, JSON?>? {
    switch type {
    case "WINDOW_STATE_CHANGED": \.windowChange
    case "ANNOUNCEMENT", "NOTIFICATION_STATE_CHANGED": \.announcement
    case "VIEW_ACCESSIBILITY_FOCUSED", "VIEW_FOCUSED": \.focus
    // Only a new state is spoken for a click.
    case "VIEW_CLICKED": role.containsAny(of: Self.checkableRoles) ? \.focus : nil
    case "VIEW_TEXT_CHANGED": \.typing
    default: nil
    }
  }

  private var role: Traits { AndroidView.role(ofClass: className) }
  private var description: RichText? { RichText(androidDescription: self["ContentDescription"]) }
  /// A log becomes a script, which has no way to be heard and not stored, so every secret is kept as a password is.
  private var isSecret: Bool {
    let evidence = FieldEvidence(isMasked: isAboutPassword ? true : nil, names: [description?.shown], value: text)
    return (isAboutPassword || role[.textEntry]) && !evidence.secrecy.isEmpty
  }

  private var words: RichText? { isSecret ? nil : RichText(dumped: text) ?? description }

  private var windowChange: JSON? {
    let isPaneGoing = self["ContentChangeTypes"]?.contains("PANE_DISAPPEARED") == true
    guard !isPaneGoing, !className.hasSuffix("SoftInputWindow") else { return nil }
    return words.map { ["type": .keyword(EventType.screenChanged), "text": $0.json] }
  }

  private var announcement: JSON? {
    guard let words else { return nil }
    let isNeverCut = className.contains("Toast") || words.characterCount <= Self.longestUninterruptible
    let priority: JSON? = isNeverCut ? "high" : nil
    return ["type": .keyword(EventType.announcement), "text": words.json, "queue": .bool(true), "priority": priority]
  }

  private var view: AndroidView {
    let isChecked = flag("Checked") == true
    let isCheckable = isChecked || role.containsAny(of: Self.checkableRoles)
    var view = AndroidView(className: className, isChecked: isCheckable ? isChecked : nil)
    view.states[.notEnabled] = flag("Enabled") == false
    view.contentDescription = description
    if isSecret {
      view.text = RichText(dumped: text)
      view.detectSecret(isMasked: true, holding: [text, self["BeforeText"]])
    } else if role[.textEntry] {
      // Nothing tells a field's hint from what is typed in it.
      view.contentDescription = words
    } else {
      view.text = RichText(dumped: text)
    }
    return view
  }

  private var focus: JSON? {
    let view = view
    let node = view.node
    // A layout that takes the keyboard's focus has no words, and TalkBack passes over it.
    guard view.scrolling == nil, node.label != nil || node.isControl else { return nil }
    return ["type": .keyword(EventType.focus), "node": Tree(translated: node, title: nil, platform: .android).json]
  }

  private var typing: JSON? {
    guard role[.textEntry] || isSecret else { return nil }
    let added = part(of: text, counted: "AddedCount")
    let removed = part(of: self["BeforeText"], counted: "RemovedCount")
    let isDeletion = (number("AddedCount") ?? 0) <= 0
    guard let echo = isSecret ? Self.secretKey : added ?? removed else { return nil }
    return ["type": .keyword(EventType.typed), "text": .string(echo), "deleted": .flag(isDeletion)]
  }

  /// Java counts in UTF-16.
  private func part(of text: String?, counted field: String) -> String? {
    guard let units = text.map({ Array($0.utf16) }), let start = number("FromIndex"), let count = number(field),
      units.indices.contains(start), count > 0
    else { return nil }
    return String(decoding: units[start...].prefix(min(count, units.count)), as: UTF16.self).clipped(
      toBytes: Limits.textBytes)
  }
}
