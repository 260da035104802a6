import Navigation
import Testing
import TreeFormats
import UITree

struct PlaywrightTests {
  @Test(arguments: [
    ("- math: Two rows", ["Two rows"]), ("- link /beds/ [ref=e2]", ["/beds/, link"]),
    ("- generic [aria-hidden]:\n  - button \"Weed\"\n- button \"Sow\"", ["Sow, button"]),
    ("- combobox \"Soil\":\n  - generic: Loam", ["Soil, combo box, Loam, collapsed"]),
    ("    - button \"Sow\"\n  - button \"Water\"", ["Sow, button", "Water, button"]),
    ("- paragraph: Sow\u{85}thinly\u{1}now", ["Sow thinly now"]),
  ])
  func whatPlaywrightWritesIsRead(snapshot: String, expected: [String]) throws {
    #expect(try texts(snapshot) == expected)
  }

  @Test func headingsInsideHeadingsAreReadInTime() throws {
    let headings = (0..<40).map { String(repeating: "  ", count: $0) + "- heading:" }
    #expect(try texts(headings.joined(separator: "\n") + " Sow") == ["Sow, heading"])
  }

  @Test func aBoxIsAFrame() throws {
    #expect(
      try dump(#"- button "Sow" [box=4,-8,60,20]"#).screen.stops[0].node.frame
        == Frame(x: 4, y: -8, width: 60, height: 20))
  }

  @Test func aTemplatesPatternIsRefused() {
    #expect(fault { try dump(#"- heading /Bed \d+/"#) }.contains("is a pattern"))
  }

  @Test(arguments: [
    ("40 % 40 %", "40 %"), ("Low Low Low", "Low"), ("4 of 4", "4 of 4"), ("Low Lower", "Low Lower"),
  ])
  func aRangeThatDrawsItsValueSeveralTimesSaysItOnce(drawn: String, value: String) throws {
    #expect(try dump("- slider \"Heat\": \(drawn)").screen.stops.map(\.node.value?.shown) == [value])
  }

  @Test func whatIsTypedInASpinButtonIsKeptWhole() throws {
    #expect(try dump("- spinbutton \"Lot\": 12 12 12").screen.stops.map(\.node.value) == ["12 12 12"])
  }

  @Test func imagesAndLinksInsideEachOtherAreReadInTime() throws {
    let levels = (0..<80).map { String(repeating: "  ", count: $0) + ($0.isMultiple(of: 2) ? "- img:" : "- link:") }
    #expect(try texts(levels.joined(separator: "\n") + " Sow").last == "Sow, link")
  }

  @Test func anImageIsNamedByItsTextBesideALink() throws {
    #expect(try texts("- img:\n  - text: Yields rose\n  - link \"Source\"") == ["Yields rose, image", "Source, link"])
  }
}
