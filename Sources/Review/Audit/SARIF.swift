import Documents
import Foundation

extension [Finding] {
  /// SARIF 2.1.0, for code-scanning services.
  package func sarif(toolVersion: String) -> JSON {
    let rules = Auditor.rules.map { rule -> JSON in
      [
        "id": .string(rule.name), "shortDescription": ["text": .string(rule.summary)],
        "defaultConfiguration": ["level": .keyword(rule.severity)],
      ]
    }
    let results = map { finding -> JSON in
      let uri = finding.file?.path(from: ".").addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
      let location: JSON = [
        "physicalLocation": [
          "artifactLocation": ["uri": .string(uri)], "region": ["startLine": .integer(finding.line ?? 1)],
        ],
        "logicalLocations": .list([finding.id.map { ["name": .string($0), "kind": "element"] }]),
      ]
      return [
        "ruleId": .string(finding.rule), "level": .keyword(finding.severity),
        "message": ["text": .string(finding.message)],
        "locations": .list([location]),
      ]
    }
    let driver: JSON = ["name": "utter", "version": .string(toolVersion), "rules": .list(rules)]
    return [
      "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
      "runs": .list([["tool": ["driver": driver], "results": JSON(.array(results))]]),
    ]
  }
}
