import Phrasing
import Testing

struct JAWSStyleTests {
  @Test func aFieldSaysItsStatesFirstAndItsValueInPlaceOfItsName() throws {
    let expected = ["Bed", "invalid entry, Taken, edit, North"]
    #expect(try steps(of: SamplePage.field, in: .jaws) == expected)
  }

  @Test func tabSaysTheDescriptionLast() throws {
    let expected = ["Bed, edit, invalid entry, Taken, North, Any bed"]
    #expect(try steps(of: SamplePage.field, in: .jaws, by: "tab") == expected)
  }

  @Test func eachEdgeOfAGroupIsAStop() throws {
    let expected = [
      "group start, Soil", "Soil", "Clay, radio button, not checked, 1 of 2", "Loam, radio button, checked, 2 of 2",
      "group end, Soil",
      "Dig, button, has popup listbox",
    ]
    #expect(try steps(of: SamplePage.radioGroup, in: .jaws) == expected)
  }

  @Test func aNestedListSaysItsLevel() throws {
    let expected = [
      "list of 2 items", "1. Sow", "list of 1 items, nesting level 1", "Thinly", "list end, nesting level 1", "2. Reap",
      "list end", "Done",
    ]
    #expect(try steps(of: SamplePage.nestedList, in: .jaws) == expected)
  }

  @Test func aTableGivesItsColumnsFirst() throws {
    let expected = ["table with 2 columns and 2 rows", "Yield", "Crop", "Kilos", "Leek", "Nine", "table end", "Done"]
    #expect(try steps(of: SamplePage.table, in: .jaws) == expected)
  }

  @Test func tabNamesALandmarkBeforeTheControl() throws {
    let expected = ["Shed, navigation region, Tools, link", "Pots, link"]
    #expect(try steps(of: SamplePage.landmarkAndNote, in: .jaws, by: "tab") == expected)
  }

  @Test func aSliderGivesItsRangeByArrow() throws {
    let expected = [
      "Gate, password edit, bullet bullet bullet bullet bullet bullet",
      "Shade, left right slider, 1, min 0, max 3", "Row, combo box, collapsed, East", "Net, toggle button, not pressed",
    ]
    #expect(try steps(of: SamplePage.controls, in: .jaws) == expected)
  }
}
