import Documents
import Foundation

/// SARIF 2.1.0, for code-scanning services.
package enum SARIF {
  /// Near the start of every log.
  package static let signature: String = "sarif-2.1.0"

  package static func log(of findings: [Finding], toolVersion: String) -> JSON {
    let rules = Auditor.rules.map { rule -> JSON in
      [
        "id": .string(rule.name), "shortDescription": ["text": .string(rule.summary)],
        "defaultConfiguration": ["level": .keyword(rule.severity)],
      ]
    }
    let results = findings.map { finding -> JSON in
      let uri = finding.file.flatMap { file in
        file.isAddress
          ? URL(string: file)?.absoluteString
          : file.path(from: ".").addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
      }
      let location: JSON = [
        "physicalLocation": [
          "artifactLocation": ["uri": .string(uri)], "region": ["startLine": .integer(finding.line ?? 1)],
        ],
        "logicalLocations": .list([(finding.selector ?? finding.id).map { ["name": .string($0), "kind": "element"] }]),
      ]
      return [
        "ruleId": .string(finding.rule), "level": .keyword(finding.severity),
        "message": ["text": .string(finding.message)],
        "locations": .list([location]),
      ]
    }
    let driver: JSON = ["name": "utter", "version": .string(toolVersion), "rules": .list(rules)]
    return [
      "$schema": .string("https://json.schemastore.org/\(signature).json"), "version": "2.1.0",
      "runs": .list([["tool": ["driver": driver], "results": JSON(.array(results))]]),
    ]
  }
}
