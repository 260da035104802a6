import Documents
import Support
import UITree

package enum Severity: String, Keyword {
  case error, warning, note, off

  /// The worst first.
  package static let shown: [Severity] = [.error, .warning, .note]
}

/// Something that a listener would stumble over.
package struct Finding: Equatable, Sendable {
  package let rule: String
  package let severity: Severity
  package let id: String?
  /// On a page: CSS that finds the element.
  package let selector: String?
  /// What the listener hears.
  package let heard: String?
  /// For a stop: what it is known by in a later run.
  var element: ElementFingerprint?
  /// For a finding that has no element: the announcement or the title that it is known by.
  var text: String?
  /// The cause, and a way to fix it.
  package internal(set) var advice: String
  /// The index of the stop on its screen.
  package let stop: Int?
  var cause: Cause?
  package var file: String?
  /// That of the element in its file, or in a flow that of the event.
  package var line: Int?

  var lastingID: String? { id.flatMap { $0.isTransientID ? nil : $0 } }

  package var message: String { heard.map { "heard as \"\($0)\": \(advice)" } ?? advice }

  /// On one line, without its file.
  package var summary: String {
    let element = selector.map { "at \($0)" } ?? id.map { "id \($0)" }
    let tags = [rule, stop.map { "stop \($0 + 1)" }, element].compactMap(\.self)
    return "\(severity.name): \(message) [\(tags.joined(separator: ", "))]"
  }

  package var githubAnnotation: GitHubAnnotation {
    let level: GitHubAnnotation.Level = severity == .error ? .error : severity == .warning ? .warning : .notice
    return GitHubAnnotation(
      level, title: "utter audit: \(rule)", file: file.map { Files.displayName($0) }, line: line, message: [message])
  }

  package var json: JSON {
    [
      "rule": .string(rule), "severity": .keyword(severity), "id": .string(id), "message": .string(message),
      "file": .string(file), "line": .integer(line), "stop": .integer(stop.map { $0 + 1 }),
      "selector": .string(selector),
    ]
  }
}
