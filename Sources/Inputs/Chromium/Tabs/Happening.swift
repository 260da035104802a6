import Documents
import Scheduler
import ScreenReader
import SpokenText
import Support

/// Something in a tab that a listener may have to hear of.
enum Happening {
  /// The tab has a new document, or has come into view.
  case shown
  /// A key or a pointer was pressed.
  case used
  case focusMoved
  /// Anything else may be different.
  case changed
  /// What cannot be asked for later.
  case event(Event)
  case fault(Diagnostic)

  /// From the script's `Report`. `frame` tells one frame's regions from another's.
  init?(report: JSON, frame: Int) {
    let text = report["text"]?.string ?? ""
    switch report["type"]?.string {
    case "shown": self = .shown
    case "used": self = .used
    case "focus": self = .focusMoved
    case "changed": self = .changed
    case "overflow": self = .fault(.tooTalkative)
    case "typed": self = .event(.typed(RichText(text), isDeleted: report["isDeleted"]?.bool == true))
    case "message":
      guard let text = RichText(nonBlank: text) else { return nil }
      let politeness = report["politeness"]?.string
      let message = Event.Announcement(
        text: text, priority: politeness == "urgent" ? .high : .default, queues: politeness == "polite",
        key: report["ticker"]?.integer.map { "ticker \(frame).\($0)" },
        language: report["language"]?.string.flatMap(LanguageTag.wellFormed))
      self = .event(.announcement(message))
    default: return nil
    }
  }

  /// For `alert()` and its kin, which stop everything until they are answered.
  init?(dialogSaying message: String?) {
    guard let text = RichText(nonBlank: message?.clipped(toBytes: Limits.textBytes)) else { return nil }
    self = .event(.announcement(Event.Announcement(text: text, priority: .high)))
  }
}

extension Diagnostic {
  static let tooTalkative = Diagnostic(
    "the page said too much at once, and some of it was not heard", remedy: "catch up with it more often")
  static let crashed = Diagnostic("the page has crashed", remedy: "load it again")
}
