import Navigation
import Phrasing
import Replay
import UITree

package protocol AuditRule: Sendable {
  var name: String { get }
  /// Unless utter.yaml gives another.
  var severity: Severity { get }
  var summary: String { get }
  /// What to do about it, for a tool that shows a rule apart from its findings.
  var help: String { get }

  /// What it finds on one screen.
  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault]
}

/// Judges one stop at a time.
protocol StopRule: AuditRule {
  /// The cause and the fix, or `nil` if all is well.
  func advice(for stop: Stop, in context: AuditContext) -> String?

  /// Whether what it found could only be a fault. If not, an error is lowered to a warning.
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
  mutating func observe(_ step: Replay.Step)

  /// Called when the flow has ended.
  func faults(in flow: Replay) -> [Fault]
}

extension FlowRule {
  func faults(onScreenOf context: AuditContext, isWhole: Bool) -> [Fault] { [] }
  func observe(_ step: Replay.Step) {}
}

/// A finding, before it is given its rule's name and severity.
package struct Fault {
  var advice: String
  var stop: Int?
  var id: String?
  var selector: String?
  /// If absent, what is said for `stop`.
  var heard: String?
  /// For `stop`.
  var element: ElementTraces?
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
  /// Whether it was read from a page in a browser, and not from a dump.
  var isOfLivePage: Bool { stops.contains { $0.node.origin.selector != nil } }
}

extension Stop {
  /// The label in lower case, without punctuation. A private label is nobody's business, and is `nil`.
  var bareLabel: String? { node.label.flatMap { $0.isPrivate ? nil : $0.shown.bare } }
}

extension String {
  var bare: String { lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: " ") }
}
