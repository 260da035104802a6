import Audit
import Regression
import Testing
import TreeFormats

struct AuditTests {
  private static let rows = (0..<120).map { #"{"label": "Row \#($0)"}"# }.joined(separator: ",")
  private static let screen = #"{"type": "screenChanged", "text": "Beds", "tree": [{"id": "a", "label": "Pea"}]}"#

  /// For each rule: something that it finds, and something close to that which it must leave alone.
  static let cases: [(rule: String, faulty: String, sound: String)] = [
    ("missing-label", #"{"traits": "button"}"#, #"{"traits": "searchField"}"#),
    ("generic-label", #"{"label": "图标", "traits": "button"}"#, #"{"label": "View", "traits": "button"}"#),
    ("role-in-label", #"{"label": "提交按钮", "traits": "button"}"#, #"{"label": "Copy link", "traits": "button"}"#),
    (
      "asset-name", #"{"label": "leaf.circle.fill", "traits": "image"}"#,
      #"{"label": "example.com", "traits": "button"}"#
    ),
    (
      "vague-label", #"{"label": "Read more…", "traits": "link"}"#,
      #"{"label": "Read more about peas", "traits": "link"}"#
    ),
    (
      "long-label", #"{"label": "\#(String(repeating: "very ", count: 30))", "traits": "button"}"#,
      #"{"label": "\#(String(repeating: "very ", count: 30))"}"#
    ),
    (
      "duplicate-label", #"[{"label": "Pick", "traits": "button"}, {"label": "Pick", "traits": "button"}]"#,
      #"[{"label": "Pick", "traits": "button"}, {"container": "group", "label": "Pea", "children": [{"label": "Pick", "traits": "button"}]}]"#
    ),
    (
      "hint-repeats-label", #"{"label": "Sow", "hint": "Double tap to sow."}"#,
      #"{"label": "Sow", "hint": "Sows a whole tray"}"#
    ),
    (
      "placeholder-only", #"{"placeholder": "Name", "traits": "textEntry"}"#,
      #"{"label": "Name", "placeholder": "Jo", "traits": "textEntry"}"#
    ),
    (
      "adjustable-without-value", #"{"label": "Heat", "traits": "adjustable"}"#,
      #"{"label": "Heat", "value": 3, "traits": "adjustable"}"#
    ),
    ("code-as-amount", #"{"label": "PIN", "value": "4821"}"#, #"{"label": "PIN", "value": "4821", "sayAs": "code"}"#),
    (
      "hidden-control", #"[{"label": "A"}, {"label": "B", "traits": "button", "hidden": true}]"#,
      #"[{"label": "A"}, {"label": "B", "hidden": true}]"#
    ),
    ("unlabelled-image", #"{"traits": "image"}"#, #"{"label": "A pea", "traits": "image"}"#),
    (
      "swallowed-controls",
      #"{"grouping": "combine", "children": [{"label": "A", "traits": "button"}, {"label": "B", "traits": "button"}]}"#,
      #"{"grouping": "combine", "children": [{"label": "A"}, {"label": "B", "traits": "button"}]}"#
    ),
    (
      "small-target", #"{"label": "X", "traits": "button", "frame": [0,0,24,24]}"#,
      #"{"platform": "android", "label": "X", "traits": "button", "frame": [0,0,24,24]}"#
    ),
    (
      "untitled-screen", #"[{"label": "A"}, {"label": "B"}, {"label": "C"}]"#,
      #"[{"label": "A", "traits": "header"}, {"label": "B"}, {"label": "C"}]"#
    ),
    (
      "too-many-swipes", #"{"title": "T", "children": [\#(rows)]}"#,
      #"{"title": "T", "container": "list", "children": [\#(rows)]}"#
    ),
    (
      "order-fights-layout",
      #"[{"label": "A", "frame": [0,0,90,20]}, {"label": "B", "frame": [0,90,90,20], "sortPriority": 1}]"#,
      #"[{"label": "A", "frame": [200,0,90,20]}, {"label": "B", "frame": [0,90,90,20], "sortPriority": 1}]"#
    ),
    (
      "lost-announcement", #"{"type": "announcement", "text": "Saved"}"# + screen,
      #"{"type": "announcement", "text": "Saved", "priority": "high"}"# + screen
    ),
    (
      "stranded-focus", screen + #"{"type": "tree", "tree": {"label": "Kale"}}"#,
      screen + #"{"type": "layoutChanged", "tree": {"label": "Kale"}}"#
    ),
    ("duplicate-title", screen + screen.replacing("Pea", with: "Kale"), screen + screen),
  ]

  private func rules(finding text: String) throws -> [String] {
    let input = try Input(text: Array(text.utf8), folder: ".", options: DumpOptions())
    return try settings().makeAuditor().findings(in: input).map(\.rule)
  }

  @Test(arguments: cases)
  func eachRuleFindsItsFaultAndNoOther(rule: String, faulty: String, sound: String) throws {
    #expect(try rules(finding: faulty) == [rule])
    #expect(try rules(finding: sound) == [])
  }

  @Test func everyRuleHasACase() { #expect(Self.cases.map(\.rule) == Auditor.rules.map(\.name)) }
}
