import Documents
import SpokenText
import Support
import UITree

/// What TalkBack makes of each event, as an event of utter's own.
extension AndroidEvent {
  /// TalkBack lets nothing cut an announcement that is no longer than this.
  private static let longestUninterruptible = 30
  /// It stands for any key of a password.
  private static let secretKey = "•"
  private static let checkableRoles: Traits = [.checkbox, .radio, .switchButton]

  /// `nil` for one that is not spoken.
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
      view.judge(isMasked: true, holding: [text, self["BeforeText"]])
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
