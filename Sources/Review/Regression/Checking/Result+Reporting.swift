import Documents
import Support

/// What is told of a result.
extension Check.Result {
  package var name: String { check.input.map { Files.displayName($0) } ?? check.snapshot }

  var unreadableInput: Diagnostic? { if case .unreadable(let fault) = outcome { fault } else { nil } }

  /// The lines that explain a failure.
  package func details(inColour: Bool) -> [String] {
    if case .differs(let difference) = outcome { difference.lines(inColour: inColour) } else { [] }
  }

  /// A workflow command that makes GitHub Actions show the failure beside the file.
  package var githubAnnotation: String? {
    guard let fault = outcome.fault else { return nil }
    var place = "file=" + name.workflowEscaped.replacing(",", with: "%2C").replacing(":", with: "%3A")
    if let line = unreadableInput?.line { place += ",line=\(line)" }
    return "::error \(place),title=utter check::"
      + ([fault] + details(inColour: false)).map(\.workflowEscaped).joined(separator: "%0A")
  }
}

extension String {
  fileprivate var workflowEscaped: String { terminalSafe.replacing("%", with: "%25") }
}
