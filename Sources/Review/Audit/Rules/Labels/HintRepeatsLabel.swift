import Navigation
import UITree

struct HintRepeatsLabel: StopRule {
  let name = "hint-repeats-label"
  let severity = Severity.warning
  let summary = "A hint says only what the label did."
  let help = "Say what will happen, or remove the hint."
  let guideline = Guideline.voiceOver

  private static let fillerWords: Set<String> = [
    "double", "tap", "click", "press", "to", "the", "this", "s", "es", "button", "点击", "轻点两下", "按钮",
  ]

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard let label = stop.bareLabel, !label.isEmpty, let hint = stop.node.hint?.shown.bare,
      let found = hint.firstRange(of: label)
    else { return nil }
    // What is left of "Double tap to save" or "Saves" adds nothing.
    let rest = (hint[..<found.lowerBound] + " " + hint[found.upperBound...]).split(separator: " ")
    guard rest.allSatisfy({ Self.fillerWords.contains(String($0)) }) else { return nil }
    return "the hint only repeats the label; say what will happen, or remove it"
  }

  /// On a page such a hint is mostly a link's tooltip, which is there for the mouse.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool { !stop.node.roles[.link] }
}
