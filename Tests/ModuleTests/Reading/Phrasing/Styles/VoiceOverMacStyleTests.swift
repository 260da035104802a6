import Phrasing
import Testing

struct VoiceOverMacStyleTests {
  @Test func theValueComesFirstAndTheRoleLast() throws {
    let expected = ["Bed", "North, contents selected, Bed, invalid data, edit text"]
    #expect(try steps(of: SamplePage.field, in: .voiceoverMac) == expected)
  }

  @Test func aRadioButtonThatIsOffSaysNoState() throws {
    let expected = [
      "Soil, group", "Soil", "Clay, radio button, 1 of 2", "Loam, selected, radio button, 2 of 2", "end of Soil, group",
      "Dig, list box popup, button",
    ]
    #expect(try steps(of: SamplePage.radioGroup, in: .voiceoverMac) == expected)
  }

  @Test func tabPutsTheContainersAfterTheControl() throws {
    let expected = ["Loam, selected, radio button, 2 of 2, Soil, group", "Dig, list box popup, button"]
    #expect(try steps(of: SamplePage.radioGroup, in: .voiceoverMac, by: "tab") == expected)
  }

  @Test func aListIsAStopOnTheWayInAndOut() throws {
    let expected = [
      "list, 2 items", "1. Sow, 1 of 2", "list, 1 item, level 2", "Thinly, 1 of 1", "end of list", "2. Reap, 2 of 2",
      "end of list", "Done",
    ]
    #expect(try steps(of: SamplePage.nestedList, in: .voiceoverMac) == expected)
  }

  @Test func aCellSaysItsColumnOfAll() throws {
    let expected = [
      "Yield, table, 2 columns, 2 rows", "Yield", "Crop, column 1 of 2", "Kilos, column 2 of 2",
      "row 2 of 2, Crop, Leek, column 1 of 2", "Kilos, Nine, column 2 of 2", "end of table", "Done",
    ]
    #expect(try steps(of: SamplePage.table, in: .voiceoverMac) == expected)
  }

  @Test func aNoteIsAStopAsALandmarkIs() throws {
    let expected = [
      "Shed, navigation", "link, Tools", "link, Pots", "end of Shed, navigation", "Tip, note", "Water early",
      "end of Tip, note",
    ]
    #expect(try steps(of: SamplePage.landmarkAndNote, in: .voiceoverMac) == expected)
  }

  @Test func aSelectDoesNotSayThatItIsCollapsed() throws {
    let expected = [
      "6 characters, contents selected, Gate, secure edit text", "1, Shade, slider", "East, Row, pop up button",
      "Net, toggle button",
    ]
    #expect(try steps(of: SamplePage.controls, in: .voiceoverMac) == expected)
  }
}
