import Navigation
import UITree

struct ErrorWithoutMessage: StopRule {
  let name = "error-without-message"
  let severity = Severity.warning
  let summary = "A field is invalid, and does not say why."
  let help = "Tie the message to the field, so that it is said with it."
  let guideline = Guideline.errorIdentification
  let cause: Cause? = .reference

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    let isOnWeb = context.screen.platform == .web
    // Playwright's snapshots have no descriptions, and nor has the part of a date that the browser draws.
    let isInDevToolsDump = node.id?.isTransientID == true && !node.roles[.spinbutton]
    let couldShowMessage = !isOnWeb || node.origin.selector != nil || isInDevToolsDump
    let isExplainedByGroup = stop.group.map { context.screen.groups[$0].description != nil } ?? false
    guard node.states[.invalid], couldShowMessage, node.error == nil, node.hint == nil, !isExplainedByGroup else {
      return nil
    }
    // The buttons of one question share its error.
    let isLaterOfSet = node.roles[.radio] && (node.position?.index ?? 1) > 1
    guard !isLaterOfSet else { return nil }
    return "nothing says what is wrong; "
      + (isOnWeb ? "tie the message to it with aria-describedby" : "give it an error")
  }

  /// Chromium calls a required select or box invalid before anybody has touched it.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    !stop.node.roles[.select] && !(context.screen.platform == .web && stop.node.roles.containsAny(of: .boxes))
  }
}
