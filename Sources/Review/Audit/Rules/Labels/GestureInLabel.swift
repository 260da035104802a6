import Navigation
import UITree

struct GestureInLabel: StopRule {
  let name = "gesture-in-label"
  let severity = Severity.warning
  let summary = "A label tells how to tap or click."
  let help = "Say only what it does. A screen reader has gestures of its own."
  let guideline = Guideline.voiceOver
  let cause: Cause? = .label

  /// Apple's name for a product, and gestures that no reader tells of by itself.
  private static let exempt = ["tap to pay", "double tap and "]

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    // A row says the texts that are drawn in it, and those are for the eye too.
    let isAccessibleName = (stop.needsGoodLabel || node.roles[.image]) && !node.isField && node.origin.mergedTexts <= 1
    guard isAccessibleName || node.origin.entry != nil, let label = node.label, !label.isPrivate else { return nil }
    let clauses = label.shown.split { ".,;:!()。，；：！".contains($0) }.map { String($0).bare }
    let gestures = context.words.gestures.filter { gesture in
      clauses.contains { clause in
        let startsWithGesture =
          gesture.allSatisfy(\.isASCII) ? (clause + " ").hasPrefix(gesture + " ") : clause.hasPrefix(gesture)
        return startsWithGesture && !Self.exempt.contains(where: clause.hasPrefix)
      }
    }
    // Any other string of a catalogue may rightly be help, unless it is a control's own "tap here".
    guard let gesture = gestures.filter({ isAccessibleName || context.words.vague.contains($0) }).max() else {
      return nil
    }
    return "it says \"\(gesture)\", and a listener has other gestures and is told them anyway; say only what it does"
  }

  /// On a page's picture, those words may be the only sign that it does anything.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool { stop.node.isControl || stop.node.flow == nil }
}
