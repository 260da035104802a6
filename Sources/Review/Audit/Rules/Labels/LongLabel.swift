import Navigation
import UITree

struct LongLabel: StopRule {
  let name = "long-label"
  let severity = Severity.warning
  let summary = "A control's label is long-winded."
  let help = "Keep a few words, and move the rest to the hint."
  let guideline = Guideline.voiceOver
  let cause: Cause? = .label

  /// About six seconds of speech. A Han character takes as long as three letters, which is also its size in UTF-8.
  private static let longest = 100

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    // A row or a card says all that is in it, and that is no author's wording.
    guard stop.node.roles.containsAny(of: [.button, .link, .tab]),
      stop.node.flow != nil || context.screen.source(of: stop).childIDs.isEmpty,
      context.screen.platform != .android, let label = stop.node.label, label.shown.utf8.count > Self.longest
    else { return nil }
    return "the listener sits through all of this to learn what it is; keep a few words, and move the rest to the hint"
  }

  /// A page's link can be a whole row or card.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    !stop.node.roles[.link] || stop.node.nameSource != .contents
  }
}
