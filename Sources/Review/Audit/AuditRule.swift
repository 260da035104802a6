import Documents
import Phrasing
import Replay
import Support
import UITree

package protocol AuditRule: Sendable {
  var name: String { get }
  /// Unless utter.yaml gives another.
  var severity: Severity { get }
  var summary: String { get }
}

/// Judges one stop at a time.
protocol StopRule: AuditRule {
  /// The cause and the fix, or `nil` if all is well.
  func advice(for stop: Stop, on screen: AuditedScreen) -> String?
}

/// Judges a screen as a whole.
protocol ScreenRule: AuditRule {
  func faults(on screen: AuditedScreen) -> [Fault]
}

/// Judges what happens over time. It sees each step once, and keeps only what it needs of it.
protocol FlowRule: AuditRule {
  mutating func observe(_ step: Replay.Step)

  /// Called when the flow has ended.
  func faults(in flow: Replay) -> [Fault]
}

extension FlowRule {
  func observe(_ step: Replay.Step) {}
}

/// A finding, before it is given its rule's name and severity.
struct Fault {
  var advice: String
  var stop: Int?
  var id: String?
  /// If absent, what is said for `stop`.
  var heard: String?
  var line: Int?
}

struct AuditedScreen {
  let screen: Screen
  let composer: Composer
  let words: AuditWords
}

/// The words that give a label away, from the `audit` section of each language's file.
package struct AuditWords: Sendable {
  private(set) var generic: Set<String> = []
  private(set) var vague: Set<String> = []
  /// What a screen reader already says for each trait.
  private(set) var byTrait: [Trait: [String]] = [:]

  package init() {}

  package init(json: JSON) throws {
    for member in try json.asMembers("audit") {
      let words = try member.value.asStrings(member.key)
      if let trait = Trait.allCases.first(where: { $0.name == member.key }) {
        byTrait[trait] = words
      } else if member.key == "generic" {
        generic = Set(words)
      } else if member.key == "vague" {
        vague = Set(words)
      } else {
        throw Diagnostic.unknown("key", member.key, among: ["generic", "vague"] + Trait.names, line: member.value.line)
      }
    }
  }

  package mutating func merge(_ other: AuditWords) {
    generic.formUnion(other.generic)
    vague.formUnion(other.vague)
    byTrait.merge(other.byTrait, uniquingKeysWith: +)
  }
}

extension Stop {
  /// The label in lower case, without punctuation. A private label is nobody's business, and is `nil`.
  var bareLabel: String? { node.label.flatMap { $0.isPrivate ? nil : $0.shown.bare } }
}

extension String {
  var bare: String { lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: " ") }
}
