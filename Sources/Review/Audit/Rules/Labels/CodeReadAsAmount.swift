import Navigation
import UITree

/// utter knows a code by its label. VoiceOver and TalkBack do not, unless the app tells them.
struct CodeReadAsAmount: StopRule {
  let name = "code-as-amount"
  let severity = Severity.warning
  let summary = "A device would read a code as an amount."
  let help = "Mark it to be spelt, or put spaces between its digits."
  let guideline = Guideline.voiceOver

  /// A shorter code sounds much the same as digits and as an amount.
  private static let fewestDigits = 4

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    let node = stop.node
    guard node.sayAs == nil, !node.isSecure else { return nil }
    let verbalizer = context.composer.verbalizer
    let language = node.language ?? verbalizer.language(writtenIn: node.ideographicWriting)
    let matches = [(node.label, nil), (node.value, node.label)].flatMap { text, label in
      text.map { verbalizer.matches(in: $0, label: label, language: language) } ?? []
    }
    let isAtRisk = matches.contains { match in
      let looksLikeAmount = match.written.allSatisfy { $0.isNumber || $0 == "," }
      return match.isNamedCode && looksLikeAmount && match.written.count(where: \.isNumber) >= Self.fewestDigits
    }
    guard isAtRisk, !context.screen.source(of: stop).lineage.contains(where: \.node.isCode) else { return nil }
    return "a device reads these digits as an amount; mark them to be spelt out, or put spaces between them"
  }
}
