import Support

/// The results of a check as JUnit XML, which CI systems show.
package enum JUnit {
  /// Near the start of every report.
  package static let signature: String = #"<testsuite name="utter check""#

  package static func report(of results: [Check.Result]) -> String {
    let errors = results.count { $0.unreadableInput != nil }
    let failures = results.count { $0.outcome.fault != nil } - errors
    let counts = "tests=\"\(results.count)\" failures=\"\(failures)\" errors=\"\(errors)\""
    return """
      <?xml version="1.0" encoding="UTF-8"?>
      <testsuites \(counts)>
        \(signature) \(counts)>
      \(results.map(testCase).joined())  </testsuite>
      </testsuites>

      """
  }

  private static func testCase(for result: Check.Result) -> String {
    let name = result.name.markupSafe
    let head = "    <testcase classname=\"utter.check\" name=\"\(name)\" file=\"\(name)\""
    guard let fault = result.message else { return head + "/>\n" }
    let tag = result.unreadableInput == nil ? "failure" : "error"
    let body = result.unreadableInput?.description ?? result.details(inColour: false).joined(separator: "\n")
    return head + ">\n      <\(tag) message=\"\(fault.markupSafe)\">\(body.markupSafe)</\(tag)>\n    </testcase>\n"
  }
}
