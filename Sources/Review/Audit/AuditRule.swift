import Navigation
import Phrasing
import Replay
import Support
import UITree

package protocol AuditRule: Sendable {
  var name: String { get }
  /// The default, which utter.yaml can override.
  var severity: Severity { get }
  var summary: String { get }
  /// How to fix a finding, for a tool that shows a rule apart from its findings.
  var help: String { get }
  var guideline: Guideline { get }
  /// Of the findings with one cause on one element, or at one event, only the gravest is reported.
  var cause: Cause? { get }

  /// `isWhole` is false for a lone element or a catalogue.
  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault]
}

/// What several rules can each be a symptom of.
package enum Cause: Sendable {
  case label, reference
  /// The screen changes, and the focus or the speech does not follow.
  case change
}

extension AuditRule {
  package var cause: Cause? { nil }
}

/// Judges one stop at a time.
protocol StopRule: AuditRule {
  /// The cause and the fix, or `nil` if all is well.
  func advice(for stop: Stop, in context: AuditContext) -> String?

  /// Whether the finding is certain. If not, its severity is lowered by a step.
  func isSure(of stop: Stop, in context: AuditContext) -> Bool
}

extension StopRule {
  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault] {
    context.screen.stops.enumerated().compactMap { index, stop in
      advice(for: stop, in: context).map { Fault(advice: $0, stop: index, isSure: isSure(of: stop, in: context)) }
    }
  }

  func isSure(of stop: Stop, in context: AuditContext) -> Bool { true }
}

/// Judges a screen as a whole.
protocol ScreenRule: AuditRule {
  func faults(in context: AuditContext) -> [Fault]
}

extension ScreenRule {
  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault] { isWhole ? faults(in: context) : [] }
}

/// Judges what happens over time. It sees each step once, and keeps only what it needs of it.
protocol FlowRule: AuditRule {
  mutating func observe(_ step: Replay.Transition)

  /// Called when the flow has ended.
  func faults(in flow: Replay) -> [Fault]
}

extension FlowRule {
  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault] { [] }
  func observe(_ step: Replay.Transition) {}
}

/// A finding, before it is given its rule's name and severity.
package struct Fault {
  var advice: String
  var stop: Int?
  var id: String?
  var selector: String?
  /// If absent, what is said for `stop`.
  var heard: String?
  /// Identifies `stop` in a later run.
  var element: ElementFingerprint?
  /// For a fault that has no element: the announcement or the title that identifies it in a later run.
  var text: String?
  var line: Int?
  var isSure = true
}

extension Fault {
  /// For an element that is no stop of the screen that is being judged.
  init(advice: String, about node: Node, heard: String? = nil, line: Int? = nil) {
    self.init(advice: advice, id: node.id, selector: node.origin.selector, heard: heard, line: line)
  }
}

/// The screen that is being judged, and what is needed to judge it.
package struct AuditContext {
  let screen: Screen
  let composer: Composer
  let words: AuditWords

  /// The iOS tools report a field's placeholder as its value.
  func mayHavePlaceholder(_ node: Node) -> Bool {
    node.placeholder != nil || (screen.platform == .ios && node.isField && node.value != nil)
  }
}

extension Screen {
  /// Whether the screen was read from a page in a browser, and not from a dump.
  var isOfLivePage: Bool { stops.prefix(Self.stopsThatTellSource).contains { $0.node.origin.selector != nil } }

  /// The dialogs that a listener can reach, in reading order.
  var dialogs: [Group] { groups.filter(isDialog) }

  /// On the web an alert is only a message.
  func isDialog(_ group: Group) -> Bool {
    group.kind == .dialog || group.role == .alertdialog || (group.kind == .alert && platform != .web)
  }

  /// Names a dialog by its label, or else by its first words.
  func name(ofDialog dialog: Group) -> String {
    let name = dialog.label ?? stops[dialog.stops].lazy.compactMap(\.node.label).first
    guard let quoted = name?.shown.clipped(toBytes: Self.longestNameQuoted) else { return "a dialog" }
    return dialog.label == nil ? "the dialog that starts with \"\(quoted)\"" : "the dialog \"\(quoted)\""
  }

  /// The labels that tell this screen from another. Only their letters count, since numbers may change.
  var wording: Set<String> { Set(stops.compactMap { $0.node.label?.shown.filter(\.isLetter) }) }

  private static let longestNameQuoted = 80
  private static let stopsThatTellSource = 50
}

extension Stop {
  /// Whether the stop is a control, or a catalogue's string that is written to be the label of one or of an image.
  var needsGoodLabel: Bool { node.isControl || node.origin.entry?.isAccessibilityLabel == true }

  /// The label in lower case, without punctuation. `nil` for a private label, which no rule may judge.
  var bareLabel: String? { node.label.flatMap { $0.isPrivate ? nil : $0.shown.bare } }
}

extension String {
  var bare: String { lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: " ") }
}

extension Node {
  var isCode: Bool { states[.preformatted] || role == .code }
}
