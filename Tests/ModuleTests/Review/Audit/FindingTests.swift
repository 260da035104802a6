import Audit
import Documents
import Foundation
import Settings
import TestSupport
import Testing

struct FindingTests {
  private func findings(_ text: String, configured yaml: String = "") throws -> [Finding] {
    let folder = try Folder(["utter.yaml": yaml])
    return try folder.projectSettings().makeAuditor().findings(on: try dump(text).screen)
  }

  @Test(arguments: [
    ("{label: saveBtn, traits: button}", Severity.error), ("{label: saveBtn}", .warning),
    ("{label: arrow_back, traits: button}", .warning), ("{label: hero.png, traits: image}", .error),
    (#"<hierarchy><node class="Button" clickable="true"/></hierarchy>"#, .error),
    (#"<hierarchy><node class="Switch" clickable="true"/></hierarchy>"#, .warning),
  ])
  func onlyWhatIsSureIsAnError(tree: String, expected: Severity) throws {
    #expect(try findings(tree).map(\.severity) == [expected])
  }

  @Test func aSeverityThatTheUserSetsHoldsForAll() throws {
    #expect(try findings("{label: saveBtn}", configured: "audit: {asset-name: error}").map(\.severity) == [.error])
  }

  @Test(arguments: [
    "children:\n- label: Kale\n- traits: button",
    "log\n<hierarchy>\n<node class=\"Button\" clickable=\"true\"/></hierarchy>", "- text: Kale\n- main:\n  - button",
    "SemanticsNode#0\n │\n └─SemanticsNode#1\n     flags: isButton",
    "{\n\n\"value\": \"<hierarchy>\\n\\n\\n\\n<node class='Button' clickable='true'/></hierarchy>\"}",
  ])
  func aFindingHasItsElementsLine(text: String) throws { #expect(try findings(text).map(\.line) == [3]) }

  @Test func aFingerprintOutlastsAMoveAndTellsTwinsApart() throws {
    func fingerprints(_ text: String) throws -> [String?] {
      let results = SARIF.log(of: try findings(text), faults: [], toolVersion: "1")["runs"]?.asList.first?["results"]
      return results?.asList.map { $0["partialFingerprints"]?["utter/v1"]?.string } ?? []
    }
    let twins = "title: Beds\nchildren:\n- traits: button\n- traits: button"
    #expect(try Set(fingerprints(twins).compactMap(\.self)).count == 2)
    #expect(try fingerprints(twins) == fingerprints(twins.replacing("children:", with: "children:\n- label: Kale")))
  }

  @Test func oneCauseIsOneFinding() throws {
    let row = #"{"label": "Read more", "traits": "link"}, {"label": "ic_leaf_button", "traits": "button"}"#
    let input = try lastInput(in: #"{"title": "Beds", "children": [\#(row), \#(row)]}"#)
    let findings = try settings().makeAuditor().audit(input).findings
    #expect(findings.map(\.rule) == ["vague-label", "asset-name", "asset-name"])
    #expect(findings[0].advice.hasSuffix("(and 1 more like it)"))
  }
}
