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
}
