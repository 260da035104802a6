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

  /// `nil` for one that is not spoken.
  var translated: JSON? {
    switch type {
    case "WINDOW_STATE_CHANGED": windowChange
    case "ANNOUNCEMENT", "NOTIFICATION_STATE_CHANGED": announcement
    case "VIEW_ACCESSIBILITY_FOCUSED", "VIEW_FOCUSED": focus
    // Only a new state is spoken for a click.
    case "VIEW_CLICKED": view.role.containsAny(of: [.checkbox, .radio, .switchButton]) ? focus : nil
    case "VIEW_TEXT_CHANGED": typing
    default: nil
    }
  }

  private var words: RichText? { RichText(dumped: text) ?? RichText(dumped: self["ContentDescription"]) }

  private var windowChange: JSON? {
    let isPaneGoing = self["ContentChangeTypes"]?.contains("PANE_DISAPPEARED") == true
    guard !isPaneGoing, !className.hasSuffix("SoftInputWindow") else { return nil }
    return words.map { ["type": .keyword(EventType.screenChanged), "text": $0.json] }
  }

  private var announcement: JSON? {
    words.map { words in
      let priority: JSON? = words.characterCount <= Self.longestUninterruptible ? "high" : nil
      return ["type": .keyword(EventType.announcement), "text": words.json, "queue": .bool(true), "priority": priority]
    }
  }

  private var view: AndroidView {
    var view = AndroidView(className: className, isChecked: nil)
    let isCheckable = view.role.containsAny(of: [.checkbox, .radio, .switchButton]) || flag("Checked") == true
    view = AndroidView(className: className, isChecked: isCheckable ? flag("Checked") == true : nil)
    view.contentDescription = RichText(androidDescription: self["ContentDescription"])
    view.states[.notEnabled] = flag("Enabled") == false
    let isNamedForSecret = view.contentDescription?.shown.namesSecret == true
    view.isSecure = view.role[.textEntry] ? couldBeSecret || isNamedForSecret : flag("Password") == true
    // A password's text may be its prompt, its bullets or itself.
    let isPrompt = view.isSecure && text?.asksForSecret == true
    view.prompt = isPrompt ? RichText(dumped: text) : nil
    view.text = isPrompt ? nil : RichText(dumped: text)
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
    guard view.role[.textEntry] || view.isSecure else { return nil }
    let isDeletion = number("AddedCount") ?? 0 <= 0
    let changed =
      isDeletion ? part(of: self["BeforeText"], counted: "RemovedCount") : part(of: text, counted: "AddedCount")
    guard let echo = view.isSecure ? Self.secretKey : changed else { return nil }
    return ["type": .keyword(EventType.typed), "text": .string(echo), "deleted": .flag(isDeletion)]
  }

  /// Java counts in UTF-16.
  private func part(of text: String?, counted field: String) -> String? {
    guard let text, let start = number("FromIndex"), let count = number(field), start >= 0, count > 0 else {
      return nil
    }
    let part = String(decoding: text.utf16.dropFirst(start).prefix(count), as: UTF16.self)
    return part.isEmpty ? nil : part.clipped(toBytes: Limits.textBytes)
  }
}
