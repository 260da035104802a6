import Navigation
import UITree

struct BrokenPlaceholder: StopRule {
  let name = "broken-placeholder"
  let severity = Severity.warning
  let summary = "A catalogue's string has a mistyped placeholder."
  let help = "Write the placeholder as the source text has it."
  let guideline = Guideline.voiceOver

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    // The sound ones have been filled by now.
    guard stop.node.origin.entry != nil, let text = stop.node.label?.shown,
      text.unicodeScalars.contains(where: "%％$".unicodeScalars.contains),
      let code = text.firstMatch(of: /[%％] ?\d ?\$ ?\w?|\d\$[sd@]\b|[%％]\(\w+\)|％[sd@]|(?:^|[^\d ] ?)% [sd@](?![\w'’])/)
    else { return nil }
    return "the app cannot fill in \"\(code.0)\", so it is said as code; write it as the source text has it"
  }
}
