import Navigation
import Support
import TreeFormats
import UITree

struct GenericLabel: StopRule {
  let name = "generic-label"
  let severity = Severity.error
  let summary = "A label names a kind of thing, such as Button or Icon."
  let help = "Say what it does or shows. Its role is said anyway."
  let guideline = Guideline.headingsAndLabels
  let cause: Cause? = .label

  func advice(for stop: Stop, in context: AuditContext) -> String? {
    guard stop.needsGoodLabel || stop.node.roles[.image], let label = stop.bareLabel else { return nil }
    let unnumbered = String(label.reversed().drop { $0.isNumber || $0 == " " }.reversed())
    guard context.words.generic.contains(unnumbered) else { return nil }
    // A paint program has a menu called "Image".
    guard !stop.node.roles[.menuitem] else { return nil }
    // In a catalogue, "Label" or "Link" may name a thing of the app's.
    let roleWords = [Trait.button, .image].flatMap { context.words.byTrait[$0] ?? [] }
    guard stop.node.origin.entry == nil || roleWords.contains(unnumbered) else { return nil }
    return "the label could be anything's; say what this does or shows"
  }

  /// A catalogue's string may be only a part of a label. A page about widgets has a link or a choice called "Button".
  func isSure(of stop: Stop, in context: AuditContext) -> Bool {
    let node = stop.node
    let isLinkOfText =
      node.roles[.link] && node.nameSource == .contents && context.screen.source(of: stop).childIDs.isEmpty
    let isShownChoice =
      node.flow != nil && node.roles.containsAny(of: [.checkbox, .radio]) && node.nameSource != .attribute
    return node.origin.entry == nil && !isShownChoice && !isLinkOfText
  }
}
