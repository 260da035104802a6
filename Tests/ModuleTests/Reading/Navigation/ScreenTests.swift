import Documents
import Navigation
import Support
import TestSupport
import Testing
import TreeFormats
import UITree

struct ScreenTests {
  @Test(arguments: [
    (#"{"order": ["b"], "children": [{"id": "a", "label": "A"}, {"id": "b", "label": "B"}]}"#, "B|A"),
    (#"[{"label": "A"}, {"label": "B", "sortPriority": 2}, {"label": "C"}]"#, "B|A|C"),
    (
      #"[{"label": "C", "frame": [0,10,9,9]}, {"label": "A", "frame": [20,5,9,9]}, {"label": "B", "frame": [40,0,9,9]}]"#,
      "A|B|C"
    ),
    (
      #"{"direction": "rtl", "children": [{"label": "L", "frame": [0,0,9,9]}, {"label": "R", "frame": [50,3,9,9]}]}"#,
      "R|L"
    ),
    (#"[{"label": "Low", "frame": [0,90,9,9]}, {"label": "Unplaced"}]"#, "Low|Unplaced"),
    (#"[{"label": "Uncle"}, {"children": [{"label": "Sibling"}, {"label": "Sheet", "modal": true}]}]"#, "Uncle|Sheet"),
    (#"{"traits": "button", "children": [{"label": "Add"}, {"label": "x", "hidden": true}]}"#, "Add, button"),
    (
      #"{"grouping": "combine", "children": [{"label": "Rain"}, {"value": 1, "traits": "toggle"}]}"#,
      "Rain, switch button, on"
    ),
    (#"{"grouping": "ignore", "label": "Chart", "children": [{"label": "Bar"}]}"#, "Chart"),
    (#"{"grouping": "contain", "label": "Tray", "traits": "button", "children": [{"label": "Pea"}]}"#, "Tray, Pea"),
    (#"{"label": "Dial", "representation": {"label": "Heat", "traits": "slider"}}"#, "Heat, adjustable"),
    (#"[{"labelledBy": "t", "traits": "checkbox"}, {"id": "t", "label": "Mulch"}]"#, "Mulch, checkbox"),
  ])
  func stopsComeInReadingOrder(tree: String, expected: String) throws {
    #expect(try texts(tree).joined(separator: "|") == expected)
  }

  @Test func aMisspeltKeyOrTraitSuggestsTheNearest() throws {
    #expect(
      try dump("{\"label\": \"A\",\n\"hnit\": \"B\", \"traits\": [\"buton\"]}").warnings.map(\.description) == [
        #"line 2: unknown key "hnit"; did you mean "hint"?"#, #"line 2: unknown trait "buton"; did you mean "button"?"#,
      ])
  }

  @Test func labelsThatNameEachOtherEndInAWarning() throws {
    let read = try dump(
      #"[{"id": "a", "label": "A", "labelledBy": "b"}, {"id": "b", "label": "B", "labelledBy": "a"}]"#)
    #expect(read.screen.stops.count == 2)
    #expect(read.warnings.count == 2)
  }

  @Test func twoHundredNodesDeepIsReadAndThreeHundredRefused() throws {
    let nested = {
      String(repeating: #"{"children": ["#, count: $0) + #"{"label": "Root"}"# + String(repeating: "]}", count: $0)
    }
    #expect(try texts(nested(200)) == ["Root"])
    #expect(fault { try dump(nested(300)) }.contains("too deep"))
  }

  @Test func textThatIsLentCountsTowardsTheLimitOnSize() {
    let caption = #"{"id": "c", "label": "\#(String(repeating: "x", count: 90_000))"}"#
    let tree = "[" + ([caption] + Array(repeating: #"{"labelledBy": "c"}"#, count: 1500)).joined(separator: ",") + "]"
    #expect(fault { try dump(tree) }.contains("is larger than 128 MB"))
  }

  @Test func aJoinedLabelEndsAtTheLimit() throws {
    let parts = Array(repeating: #"{"label": "\#(String(repeating: "é", count: 30_000))"}"#, count: 3)
    let label = try dump(#"{"grouping": "combine", "children": [\#(parts.joined(separator: ","))]}"#).screen.stops[0]
      .node.label
    #expect(label?.shown.hasSuffix("é…") == true && (99_990...100_000).contains(label?.size ?? 0))
  }

  @Test(arguments: 0..<40)
  func forwardsAndBackwardsVisitTheSameStopsOnceEach(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let tree = Tree(.random(using: &random))
    let screen = Screen(tree)
    for kind in [Rotor.Standard.element, .heading, .control, .container] {
      let rotor = Rotor.standard(kind)
      let walk = { (start: Movement, step: Movement) in
        screen.stop(from: nil, moving: start, by: rotor).map {
          Array(sequence(first: $0) { screen.stop(from: $0, moving: step, by: rotor) })
        } ?? []
      }
      #expect(walk(.first, .next) == walk(.last, .previous).reversed())
      #expect(walk(.first, .next) == (screen.modal ?? screen.stops.indices).filter { screen.rotor(kind, stopsAt: $0) })
    }
    var warnings: [Diagnostic] = []
    #expect(try Tree(json: try JSONParser.parse(Array(tree.json.indentedText.utf8)), warnings: &warnings) == tree)
  }
}
