import Documents
import Navigation
import Scheduler
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree

/// Something in a tab that a listener may have to hear of.
enum PageEvent {
  /// The tab has a new document, or has come into view.
  case shown
  /// A key or a pointer was pressed.
  case used
  /// The user has entered an address, or has reloaded the page.
  case sentElsewhere
  /// A key of a kiosk, with its name if it has an event of its own.
  case key(Keystroke?)
  case focusMoved
  /// Anything else may be different.
  case changed
  case typed(RichText, isDeleted: Bool)
  /// An announcement or a live region's change, of about `size` bytes. Without a frame, it is the browser's own.
  case message(Event, size: Int, isUrgent: Bool, frame: String?)
  case fault(Diagnostic)

  /// Whether a user is at the tab, which is then the one in front.
  var isUse: Bool {
    switch self {
    case .shown, .used, .typed: true
    case .sentElsewhere, .key, .focusMoved, .changed, .message, .fault: false
    }
  }

  /// From the script's `PageReport`. `LiveRegions` reads those of the type "region".
  init?(report: JSON, frame: String, secrets: SecretsSeen) {
    let text = report["text"]?.string ?? ""
    switch report["type"]?.string {
    case "shown": self = .shown
    case "used": self = .used
    case "key": self = .key(report["name"]?.string.flatMap { try? Keystroke(parsing: $0) })
    case "focus": self = .focusMoved
    case "changed": self = .changed
    case "overflow": self = .fault(.tooTalkative)
    case "clipped": self = .fault(.messageTooLong)
    case "typed":
      // The focus is looked up later, so each key brings the evidence on its own field.
      let secrecy = FieldEvidence(ofPageField: report["field"]).secrecy
      let echo = secrecy.contains(.secure) ? "" : RichText(text).madePrivate(if: !secrecy.isEmpty)
      self = .typed(echo, isDeleted: report["isDeleted"]?.bool == true)
    case "notified":
      let isPrivate = report.isMarkedPrivate || report.copiesSecret(among: secrets)
      guard let text = RichText(nonBlank: text)?.madePrivate(if: isPrivate) else { return nil }
      let isUrgent = report["isUrgent"]?.bool == true
      let message = Event.Announcement(
        text: text, priority: isUrgent ? .high : .default, queues: !isUrgent,
        language: report["language"]?.string.flatMap(LanguageTag.wellFormed))
      self = .message(.announcement(message), size: message.size, isUrgent: isUrgent, frame: frame)
    default: return nil
    }
  }

  /// For `alert()` and its kin, which stop everything until they are answered.
  init?(dialogSaying message: String?, secrets: SecretsSeen) {
    guard let text = RichText(nonBlank: message?.clipped(toBytes: Limits.textBytes)).map(secrets.copies.concealing)
    else {
      return nil
    }
    self = .message(
      .announcement(Event.Announcement(text: text, priority: .high)), size: text.size, isUrgent: true, frame: nil)
  }
}

extension JSON {
  /// Whether a part of a report comes from inside a `data-utter-private`.
  var isMarkedPrivate: Bool { self["isPrivate"]?.bool == true }

  /// Whether a report's text repeats a secret: one that a field of its frame holds now, or one that the page has held.
  func copiesSecret(among seen: SecretsSeen) -> Bool {
    if self["fields"]?.asList.contains(where: { FieldEvidence(ofPageField: $0).hasSecretCopies }) == true {
      return true
    }
    let lines = (self["earlier"]?.asList ?? []) + (self["lines"]?.asList ?? [])
    let texts = lines.compactMap { $0["pieces"]?.asList.compactMap { $0["text"]?.string }.joined() }
    return seen.copies.concealing(RichText((texts + [self["text"]?.string ?? ""]).joined(separator: " "))).isPrivate
  }
}

extension Diagnostic {
  static let tooTalkative = Diagnostic(
    "the page said too much at once, and some of it was not heard", remedy: "catch up with it more often")
  static let messageTooLong = Diagnostic(
    "a message of the page was too long, and its end was not heard", remedy: "announce less at a time")
  static let frameNotAnswering = Diagnostic(
    "a frame of the page did not answer, and was not heard", remedy: "see what keeps it busy")
  static let crashed = Diagnostic("the page has crashed", remedy: "load it again")
}
