import Documents
import SpokenText
import Support
import UITree

/// Other labels that a writer wants to hear beside those that elements have.
package struct Wordings: Sendable {
  package struct Entry: Sendable {
    /// An element's id or its label.
    package let target: String
    package let labels: [String]
    /// Given if no element matches the target.
    package let warning: Diagnostic
  }

  private static let mostLabels = 20

  package private(set) var entries: [Entry] = []

  package init() {}

  package init(json: JSON, file: String) throws {
    entries = try json.asMembers("wordings").map { member in
      let labels = try member.value.asStrings(member.key).filter { !$0.trimmed.isEmpty }
      guard (1...Self.mostLabels).contains(labels.count) else {
        throw member.value.invalid(member.key, expected: "a list of 1 to \(Self.mostLabels) other labels")
      }
      let warning = Diagnostic(
        "no screen of the report has the id or label", quoting: member.key,
        remedy: "write it as utter read --json prints it", file: file, line: member.value.line)
      return Entry(target: member.key, labels: labels, warning: warning)
    }
  }

  package func entry(for node: Node) -> Entry? {
    entries.first { $0.target == node.id } ?? entries.first { RichText($0.target).key == node.label?.key }
  }
}
