import Navigation
import TreeFormats
import UITree

struct RoleInLabel: StopRule {
  let name = "role-in-label"
  let severity = Severity.warning
  let summary = "A label repeats a role or a state that is said anyway."
  let help = "Take the role or the state out of the label, and set it as a trait."
  let guideline = Guideline.voiceOver
  let cause: Cause? = .label

  private static let mostWordsInPlainLink = 3

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard let label = stop.bareLabel, !context.words.generic.contains(label) else { return nil }
    // A link in a sentence can end in any word.
    guard !stop.node.roles[.link] || label.split(separator: " ").count <= Self.mostWordsInPlainLink else { return nil }
    // "npm link" is a command.
    guard !context.screen.source(of: stop).includesNode(where: { $0.role == .code }) else { return nil }
    let traits: Traits = stop.node.origin.entry?.isAccessibilityLabel == true ? [.button] : stop.node.traits
    for trait in traits.members {
      for word in context.words.byTrait[trait] ?? [] where label != word && repeats(word, of: trait, in: label) {
        return
          "the label says \"\(word)\", which a screen reader adds itself, so most say it twice; take it out of the label"
      }
    }
    return nil
  }

  /// "Copy link" and "New tab" are about links and tabs, so only the role that the element itself has counts, and only
  /// at the end. A state, or "image of", can come first too.
  private func repeats(_ word: String, of trait: Trait, in label: String) -> Bool {
    let gap = word.allSatisfy(\.isASCII) ? " " : ""
    let opensWithState = Traits.changing[trait] && label.hasPrefix(word + gap)
    let opensWithImageOf = trait == .image && label.hasPrefix(word + " of ")
    return label.hasSuffix(gap + word) || opensWithState || opensWithImageOf
  }

  /// Words that a page shows can be about a header, a link or a button, and a field's name may be its placeholder.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    guard context.screen.platform == .web else { return true }
    // "The reference image" is what that picture is called.
    let mayBeTerm = stop.node.roles[.image] && stop.bareLabel?.contains(" of ") != true
    return stop.node.nameSource == .attribute && !stop.node.isField && !mayBeTerm
  }
}
