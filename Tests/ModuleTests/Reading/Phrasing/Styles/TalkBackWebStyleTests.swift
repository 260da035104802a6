import Phrasing
import Testing

struct TalkBackWebStyleTests {
  @Test func aFieldWithAnErrorStartsWithIt() throws {
    let expected = ["Bed", "error: invalid entry, Taken, North, Bed, edit box, Any bed"]
    #expect(try steps(of: SamplePage.field, in: .talkback) == expected)
  }

  @Test func theStateComesFirst() throws {
    let expected = ["Soil", "not checked, Clay, radio button", "checked, Loam, radio button", "Dig, pop up button"]
    #expect(try steps(of: SamplePage.radioGroup, in: .talkback) == expected)
  }

  @Test func aMarkerIsAStopOfItsOwn() throws {
    let expected = ["1.", "Sow", "Thinly, in list, 1 item", "2.", "Reap", "Done, out of list"]
    #expect(try steps(of: SamplePage.nestedList, in: .talkback) == expected)
  }

  @Test func aHeaderStandsInForItsColumnsNumber() throws {
    let expected = [
      "Yield, in table, 2 rows, 2 columns", "Crop, column header, row 1", "Kilos, column header", "Leek, row 2, Crop",
      "Nine, Kilos", "Done, out of table",
    ]
    #expect(try steps(of: SamplePage.table, in: .talkback) == expected)
  }

  @Test func landmarksGoUnsaid() throws {
    let expected = ["Tools, link", "Pots, link", "Water early"]
    #expect(try steps(of: SamplePage.landmarkAndNote, in: .talkback) == expected)
  }

  @Test func aFieldsNameFollowsItsRole() throws {
    let expected = [
      "password, 6 characters, edit box, Gate", "33%, Shade, slider", "collapsed, East, menu pop up button, Row",
      "off, Net, toggle button",
    ]
    #expect(try steps(of: SamplePage.controls, in: .talkback) == expected)
  }

  @Test func aDateIsOneControl() throws {
    let expected = ["2026-03-01, date picker, Sown", "Done"]
    #expect(try steps(of: SamplePage.date, in: .talkback) == expected)
  }
}
