import Navigation
import UITree

struct SwallowedText: StopRule {
  let name = "swallowed-text"
  let severity = Severity.warning
  let summary = "One stop says all the text of a whole scroll view."
  let help = "Let each text take the focus, and not their container."
  let guideline = Guideline.voiceOver

  /// A row or a card has fewer.
  private static let fewestTexts = 8
  private static let leastShareOfHeight = 0.5

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let count = stop.node.origin.mergedTexts
    guard count >= Self.fewestTexts, let frame = stop.node.frame, let screen = context.screen.tree.root.node.frame,
      frame.height >= screen.height * Self.leastShareOfHeight
    else { return nil }
    return
      "\(count) texts are read in one breath, with no way to stop at one; let each take the focus, and not their container"
  }
}
