import Navigation
import UITree

struct BrokenPlaceholder: StopRule {
  let name = "broken-placeholder"
  let severity = Severity.warning
  let summary = "A catalogue's string has a mistyped placeholder."
  let help = "Write the placeholder as the source text has it."
  let guideline = Guideline.voiceOver

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard let entry = stop.node.origin.entry, let text = stop.node.label?.shown else { return nil }
    if let stray = entry.strayPlaceholder {
      return
        "the source text has no such placeholder as \"\(stray)\", so the app cannot fill it in; write it as that has it"
    }
    // Valid placeholders have been filled by now, so whatever still looks like one is mistyped.
    guard text.unicodeScalars.contains(where: "%％٪${".unicodeScalars.contains),
      let found = text.firstMatch(
        of:
          /[%％] ?\d ?\$ ?\w?|\d\$[sd@]\b|[%％]\(\w+\)|[％٪][sd@]|\{\w+(?:$|[ .,][^{}]*$)|(?:^|[^\d ] ?)(% [sd@])(?![\w'’])/
      )
    else { return nil }
    return "the app cannot fill in \"\(found.1 ?? found.0)\", so it is said as code; write it as the source text has it"
  }
}
