import Documents
import Support

/// What is told of a result.
extension Check.Result {
  package var name: String { check.input.map { Files.displayName($0) } ?? check.snapshot }

  var unreadableInput: Diagnostic? { if case .unreadable(let fault) = outcome { fault } else { nil } }

  /// What is wrong, on one line that names any change.
  var message: String? { outcome.difference?.summary ?? outcome.fault }

  /// The lines that explain a failure.
  package func details(inColour: Bool) -> [String] { outcome.difference?.lines(inColour: inColour) ?? [] }

  package var json: JSON { ["file": .string(check.input)] + verdictJSON }

  package var verdictJSON: JSON {
    [
      "snapshot": .string(check.storedFile), "result": .string(outcome.name),
      "message": .string(message), "line": .integer(unreadableInput?.line),
      "changes": .list(outcome.difference?.changes.map(\.json) ?? []),
    ]
  }

  package var githubAnnotation: GitHubAnnotation? {
    outcome.fault.map {
      GitHubAnnotation(
        .error, title: "utter check", file: name, line: unreadableInput?.line, message: [$0] + details(inColour: false))
    }
  }
}

extension Check.Outcome {
  package var difference: Difference? { if case .differs(let difference) = self { difference } else { nil } }

  package var name: String {
    switch self {
    case .matches: "unchanged"
    case .differs: "changed"
    case .missing: "missing"
    case .orphaned: "orphaned"
    case .unreadable: "unreadable"
    case .written: "written"
    case .removed: "removed"
    }
  }
}
