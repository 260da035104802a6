import Documents
import Essentials
import Support

/// SARIF 2.1.0, for code-scanning services.
package enum SARIF {
  /// Near the start of every log, and of no other tool's.
  package static let signature: String = #""name": "\#(toolName)""#
  private static let toolName = "utter"
  private static let ruleForFaults = "not-audited"

  /// Each fault is a result too. A service that shows only results would otherwise call its file clean.
  package static func log(of findings: [Finding], faults: [Diagnostic], toolVersion: String) -> JSON {
    let results = zip(findings, fingerprints(of: findings)).map { finding, fingerprint in
      let place = location(file: finding.file, line: finding.line, element: finding.selector ?? finding.id)
      return result(finding.rule, finding.severity, finding.message, at: place)
        + ["partialFingerprints": ["utter/v1": .string(fingerprint)]]
    }
    let failures = faults.map { result(ruleForFaults, .error, $0.message, at: location(file: $0.file, line: $0.line)) }
    let faultRule = rule(
      ruleForFaults, .error, summary: "utter could not read all of a screen or a flow.",
      help: "Follow the remedy in the message, and run the audit again.")
    let rules = Auditor.rules.map {
      rule($0.name, $0.severity, summary: $0.summary, help: "\($0.help) See \($0.guideline.name).")
        + [
          "helpUri": .string($0.guideline.address),
          "properties": ["tags": .list(["accessibility", .string($0.guideline.name)])],
        ]
    }
    let driver: JSON = [
      "name": .string(toolName), "version": .string(toolVersion),
      "rules": .list(rules + (faults.isEmpty ? [] : [faultRule])),
    ]
    let run: JSON = [
      "tool": ["driver": driver], "invocations": .list([["executionSuccessful": .bool(faults.isEmpty)]]),
      "results": JSON(.array(failures + results)),
    ]
    return ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": .list([run])]
  }

  private static func rule(_ id: String, _ severity: Severity, summary: String, help: String) -> JSON {
    [
      "id": .string(id), "shortDescription": ["text": .string(summary)], "fullDescription": ["text": .string(summary)],
      "help": ["text": .string(help)], "defaultConfiguration": ["level": .keyword(severity)],
    ]
  }

  private static func result(_ rule: String, _ severity: Severity, _ message: String, at location: JSON) -> JSON {
    [
      "ruleId": .string(rule), "level": .keyword(severity), "message": ["text": .string(message)],
      "locations": .list([location]),
    ]
  }

  private static func location(file: String?, line: Int?, element: String? = nil) -> JSON {
    let uri = path(of: file ?? "-").percentEncoded(keeping: "-._~!$&'()*+,=@/")
    return [
      "physicalLocation": ["artifactLocation": ["uri": .string(uri)], "region": ["startLine": .integer(line ?? 1)]],
      "logicalLocations": .list([element.map { ["name": .string($0), "kind": "element"] }]),
    ]
  }

  /// GitHub refuses a whole log if one URI has a scheme such as `http`, so a page is given a relative path.
  private static func path(of file: String) -> String {
    guard file.isAddress else { return file.path(from: ".") }
    let name = file.pageName.percentDecoded ?? file.pageName
    return name.hasPrefix("/") ? name.path(from: ".") : name
  }

  /// A fingerprint holds while its element keeps its label and its place among those like it, on whichever line.
  private static func fingerprints(of findings: [Finding]) -> [String] {
    var counts: [String: Int] = [:]
    return findings.map { finding in
      let words = finding.element.map { $0.label ?? "" } ?? finding.heard
      let parts = [finding.file.map(path(of:)), finding.rule, finding.lastingID, finding.selector, words]
      let digest = parts.map { $0 ?? "" }.joined(separator: "\n").digest
      counts[digest, default: 0] += 1
      return "\(digest):\(counts[digest, default: 0])"
    }
  }
}
