import Phrasing
import Testing

struct VoiceOverWebStyleTests {
  @Test func theErrorFollowsTheStates() throws {
    let expected = ["Bed", "Bed, North, text field, invalid data, Taken"]
    #expect(try steps(of: SamplePage.field, in: .voiceover) == expected)
  }

  @Test func aLegendStartsAForm() throws {
    let expected = [
      "Soil, form start", "Clay, radio button, unchecked, 1 of 2", "Loam, radio button, checked, 2 of 2",
      "Dig, popup button, list box popup",
    ]
    #expect(try steps(of: SamplePage.radioGroup, in: .voiceover) == expected)
  }

  @Test func aListIsASuffixOnItsFirstAndLastItems() throws {
    let expected = [
      "1. Sow, list start, 1 of 2", "Thinly, list start, 1 of 1, list end", "2. Reap, 2 of 2, list end", "Done",
    ]
    #expect(try steps(of: SamplePage.nestedList, in: .voiceover) == expected)
  }

  @Test func theCornerOfATableClaimsBothRoles() throws {
    let expected = [
      "Yield", "Crop, row header, column header, row 1, column 1, table start, 2 rows, 2 columns",
      "Kilos, column header, column 2", "Crop, Leek, row 2, column 1", "Kilos, Nine, column 2, table end", "Done",
    ]
    #expect(try steps(of: SamplePage.table, in: .voiceover) == expected)
  }

  @Test func aLandmarkFollowsItsFirstItem() throws {
    let expected = ["Tools, link, Shed, navigation, landmark", "Pots, link", "Water early"]
    #expect(try steps(of: SamplePage.landmarkAndNote, in: .voiceover) == expected)
  }

  @Test func aSliderSaysHowFarAlongItIs() throws {
    let expected = [
      "Gate, 6 characters, secure text field", "Shade, 1, 33.3%, adjustable", "Row, East, pop up button",
      "Net, toggle button, not pressed",
    ]
    #expect(try steps(of: SamplePage.controls, in: .voiceover) == expected)
  }

  @Test func aDateIsOneControl() throws {
    let expected = ["Sown, 2026-03-01, date picker", "Done"]
    #expect(try steps(of: SamplePage.date, in: .voiceover) == expected)
  }
}
