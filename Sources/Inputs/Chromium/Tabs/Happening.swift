import Documents
import Phrasing
import Scheduler
import ScreenReader
import SpokenText
import Support
import TreeFormats
import UITree

/// Something in a tab that a listener may have to hear of.
enum Happening {
  /// The tab has a new document, or has come into view.
  case shown
  /// A key or a pointer was pressed.
  case used
  case focusMoved
  /// Anything else may be different.
  case changed
  case typed(RichText, isDeleted: Bool)
  /// Without a frame, it is the browser's own.
  case message(Event.Announcement, frame: String?)
  case fault(Diagnostic)

  /// From the script's `Report`.
  init?(report: JSON, frame: String) {
    let text = report["text"]?.string ?? ""
    switch report["type"]?.string {
    case "shown": self = .shown
    case "used": self = .used
    case "focus": self = .focusMoved
    case "changed": self = .changed
    case "overflow": self = .fault(.tooTalkative)
    case "clipped": self = .fault(.messageTooLong)
    case "typed":
      // The focus is looked up later, so each key brings the evidence on its own field.
      let secrecy = FieldEvidence(ofPageField: report["field"]).secrecy
      let echo = secrecy.contains(.secure) ? "" : RichText(text).madePrivate(if: !secrecy.isEmpty)
      self = .typed(echo, isDeleted: report["isDeleted"]?.bool == true)
    case "message":
      let copiesSecret = report["fields"]?.asList.contains { !FieldEvidence(ofPageField: $0).secrecy.isEmpty } == true
      let marked = { (key: String) in RichText(nonBlank: report[key]?.string)?.madePrivate(if: copiesSecret) }
      guard let text = marked("text") else { return nil }
      let politeness = report["politeness"]?.string
      var message = Event.Announcement(
        text: text, priority: politeness == "urgent" ? .high : .default, queues: politeness == "polite",
        key: report["ticker"]?.integer.map { "ticker \($0) of \(frame)" },
        language: report["language"]?.string.flatMap(LanguageTag.wellFormed))
      message.source = LiveSource(
        name: marked("name"), isLog: report["role"]?.string == "log", removed: marked("removed"))
      self = .message(message, frame: frame)
    default: return nil
    }
  }

  /// For `alert()` and its kin, which stop everything until they are answered.
  init?(dialogSaying message: String?) {
    guard let text = RichText(nonBlank: message?.clipped(toBytes: Limits.textBytes)) else { return nil }
    self = .message(Event.Announcement(text: text, priority: .high), frame: nil)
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
