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
        "fullDescription": ["text": .string(rule.summary)], "help": ["text": .string(rule.help)],
        "defaultConfiguration": ["level": .keyword(rule.severity)],
      ]
    }
    let results = zip(findings, fingerprints(of: findings)).map { finding, fingerprint -> JSON in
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
        "locations": .list([location]), "partialFingerprints": ["utter/v1": .string(fingerprint)],
      ]
    }
    let driver: JSON = ["name": "utter", "version": .string(toolVersion), "rules": .list(rules)]
    return [
      "$schema": .string("https://json.schemastore.org/\(signature).json"), "version": "2.1.0",
      "runs": .list([["tool": ["driver": driver], "results": JSON(.array(results))]]),
    ]
  }

  /// Each holds while its element keeps its label and its place among those like it, on whichever line.
  private static func fingerprints(of findings: [Finding]) -> [String] {
    var counts: [String: Int] = [:]
    return findings.map { finding in
      let entry = Baseline.Entry(finding)
      let parts = [entry.file, entry.rule, entry.id, finding.selector, finding.label ?? entry.heard]
      let hash = fnv1a(of: parts.map { $0 ?? "" }.joined(separator: "\n"))
      counts[hash, default: 0] += 1
      return "\(hash):\(counts[hash, default: 0])"
    }
  }

  /// Swift's own hash differs from run to run.
  private static func fnv1a(of text: String) -> String {
    let (offsetBasis, prime): (UInt64, UInt64) = (0xCBF2_9CE4_8422_2325, 0x100_0000_01B3)
    return String(text.utf8.reduce(offsetBasis) { ($0 ^ UInt64($1)) &* prime }, radix: 16)
  }
}
