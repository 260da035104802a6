import TestSupport
import Testing
import TreeFormats

/// What an app's own screenshot tests write.
struct TestCaptureTests {
  private func capture(_ name: String) throws -> Dump {
    try Dump(file: projectPath("Tests/Fixtures/dumps/\(name).json"))
  }

  @Test func accessibilitySnapshotKeepsItsOrderAndWhatOnlyARotorSays() throws {
    let dump = try capture("accessibility-snapshot")
    let (heard, kale) = (try descriptions(dump), dump.screen.stops[1].node)
    #expect(heard.map(\.utterance.spoken) == ["Garden, heading", "Beds, Kale, Ripe, button", "drei Reihen"])
    #expect(kale.hint == "Shows its history" && kale.actions == ["Pick", "Pull up"] && kale.rotors == ["Ripe crops"])
    #expect(kale.content.map(\.value) == ["April"])
  }

  @Test func roborazziHasViewsAndComposeAndKeepsAFieldsTextPrivate() throws {
    #expect(
      try descriptions(try capture("roborazzi")).map(\.utterance.text) == [
        "Garden", "[private], edit box", "checked, Mulch, check box", "Sow, button, disabled",
      ])
  }

  @Test func aFlutterSegmentIsNoRadioButtonAndALocaleIsInherited() throws {
    let text = """
      SemanticsNode#0
       │ Rect.fromLTRB(0.0, 0.0, 800.0, 600.0)
       │ locale: "fr_FR"
       │
       └─SemanticsNode#1
           Rect.fromLTRB(0.0, 0.0, 80.0, 50.0)
           flags: isButton, isInMutuallyExclusiveGroup, hasSelectedState
           label: "7 jours"
      """
    #expect(try descriptions(try dump(text)).map(\.utterance.spoken) == ["sept jours, bouton"])
  }

  @Test func aRowsInvisibleTextsAreReadOnlyIfItHasNoOthers() throws {
    let text = { (label: String, isVisible: Bool) in
      #"<XCUIElementTypeStaticText label="\#(label)" visible="\#(isVisible)" x="0" y="9" width="90" height="20"/>"#
    }
    let rows = [text("\u{202A}Leek\u{202C}", false), text("Pea", true) + text("Stale", false)].enumerated().map {
      #"<XCUIElementTypeCell visible="true" x="0" y="\#($0 * 50)" width="300" height="50">\#($1)</XCUIElementTypeCell>"#
    }
    let table =
      #"<XCUIElementTypeTable visible="true" x="0" y="0" width="300" height="400">\#(rows.joined())</XCUIElementTypeTable>"#
    #expect(try descriptions(try dump(table)).map(\.utterance.text) == ["Leek", "Pea"])
  }

  @Test func swiftUIsModalTraitIsAModal() throws {
    let dump = try dump(#"[{"label": "Bed"}, {"label": "Frost tonight", "traits": "isModal"}]"#)
    #expect(try descriptions(dump).map(\.utterance.text) == ["Frost tonight"] && dump.warnings.isEmpty)
  }
}
