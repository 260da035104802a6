import Support

/// The results of a check, for the machines that CI systems are.
extension Check.Result {
  package var name: String { check.input ?? check.snapshot }

  /// The lines that explain a failure.
  package func details(inColour: Bool) -> [String] {
    if case .differs(let difference) = outcome { difference.lines(inColour: inColour) } else { [] }
  }

  /// A workflow command that makes GitHub Actions show the failure beside the file.
  package var githubAnnotation: String? {
    guard let fault = outcome.fault else { return nil }
    var place = "file=" + name.workflowEscaped.replacing(",", with: "%2C").replacing(":", with: "%3A")
    if case .unreadable(let diagnostic) = outcome, let line = diagnostic.line { place += ",line=\(line)" }
    return "::error \(place),title=utter check::"
      + ([fault] + details(inColour: false)).map(\.workflowEscaped).joined(separator: "%0A")
  }
}

extension [Check.Result] {
  package var junit: String {
    var (failures, errors) = (0, 0)
    let cases = map { result in
      let head =
        "    <testcase classname=\"utter.check\" name=\"\(result.name.markupSafe)\" file=\"\(result.name.markupSafe)\""
      guard let fault = result.outcome.fault else { return head + "/>\n" }
      var (tag, body) = ("failure", result.details(inColour: false).joined(separator: "\n"))
      if case .unreadable(let diagnostic) = result.outcome { (tag, body) = ("error", diagnostic.description) }
      if tag == "error" { errors += 1 } else { failures += 1 }
      return head + ">\n      <\(tag) message=\"\(fault.markupSafe)\">\(body.markupSafe)</\(tag)>\n    </testcase>\n"
    }
    let counts = "tests=\"\(count)\" failures=\"\(failures)\" errors=\"\(errors)\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(counts)>
        <testsuite name="utter check" \(counts)>
      \(cases.joined())  </testsuite>
      </testsuites>

      """
  }
}

extension String {
  fileprivate var workflowEscaped: String { terminalSafe.replacing("%", with: "%25") }
}
