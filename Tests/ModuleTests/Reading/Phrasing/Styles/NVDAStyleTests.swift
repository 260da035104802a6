import Phrasing
import Testing

struct NVDAStyleTests {
  @Test func aLabelIsReadWhereItStandsAndTheFieldOmitsIt() throws {
    let expected = ["Bed", "edit, invalid entry, Taken, North"]
    #expect(try steps(of: SamplePage.field, in: .nvda) == expected)
  }

  @Test func tabSaysTheNameFirstAndSelectsTheText() throws {
    let expected = ["Bed, edit, invalid entry, Any bed, Taken, selected, North"]
    #expect(try steps(of: SamplePage.field, in: .nvda, by: "tab") == expected)
  }

  @Test func aGroupIsAPrefixOnTheWayInAndOut() throws {
    let expected = [
      "grouping, Soil", "radio button, not checked, Clay", "radio button, checked, Loam",
      "out of grouping, menu button, opens list, Dig",
    ]
    #expect(try steps(of: SamplePage.radioGroup, in: .nvda) == expected)
  }

  @Test func tabGivesPositionsAndNoExits() throws {
    let expected = ["Soil, grouping, Loam, radio button, checked, 2 of 2", "Dig, menu button, opens list"]
    #expect(try steps(of: SamplePage.radioGroup, in: .nvda, by: "tab") == expected)
  }

  @Test func aListSaysItsSize() throws {
    let expected = [
      "list, with 2 items, 1. Sow", "list, with 1 item, Thinly", "out of list, 2. Reap", "out of list, Done",
    ]
    #expect(try steps(of: SamplePage.nestedList, in: .nvda) == expected)
  }

  @Test func aCellSaysWhatHasChanged() throws {
    let expected = [
      "table, with 2 rows and 2 columns, caption, Yield", "out of caption, row 1, column 1, Crop", "column 2, Kilos",
      "row 2, Crop, column 1, Leek", "Kilos, column 2, Nine", "out of table, Done",
    ]
    #expect(try steps(of: SamplePage.table, in: .nvda) == expected)
  }

  @Test func aLandmarkIsLeftInSilence() throws {
    let expected = ["Shed, navigation landmark, link, Tools", "link, Pots", "Tip, note, Water early"]
    #expect(try steps(of: SamplePage.landmarkAndNote, in: .nvda) == expected)
  }

  @Test func controlsSayTheirRoleBeforeTheirValue() throws {
    let expected = [
      "Gate, edit, protected, bullet bullet bullet bullet bullet bullet", "Shade, slider, 1",
      "Row, combo box, collapsed, East", "toggle button, not pressed, Net",
    ]
    #expect(try steps(of: SamplePage.controls, in: .nvda) == expected)
  }
}
