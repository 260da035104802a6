import Phrasing
import Testing

struct TalkBackWebStyleTests {
  @Test func aFieldWithAnErrorStartsWithIt() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed", "error: invalid entry, Taken, North, Bed, edit box, Any bed"]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }

  @Test func theStateComesFirst() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = ["Soil", "not checked, Clay, radio button", "checked, Loam, radio button", "Dig, pop up button"]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }

  @Test func aMarkerIsAStopOfItsOwn() throws {
    let tree = page(
      """
      {container: list, markup: {items: 2}, children: [{label: 1. Sow, position: [1, 2], markup: {marker: "1."}},
      {container: list, markup: {items: 1}, children: [{label: Thinly, position: [1, 1]}]}, {label: 2. Reap,
      position: [2, 2], markup: {marker: "2."}}]}, {label: Done}
      """)
    let expected = ["1.", "Sow", "Thinly, in list, 1 item", "2.", "Reap", "Done, out of list"]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }

  @Test func aHeaderStandsInForItsColumnsNumber() throws {
    let tree = page(
      """
      {label: Yield, container: table, markup: {caption: Yield}, children: [{label: Crop, cell: {row: 1, column:
      1, header: column}}, {label: Kilos, cell: {row: 1, column: 2, header: column}}, {label: Leek, cell: {row: 2,
      column: 1}}, {label: Nine, cell: {row: 2, column: 2}}]}, {label: Done}
      """)
    let expected = [
      "Yield, in table, 2 rows, 2 columns", "Crop, column header, row 1", "Kilos, column header", "Leek, row 2, Crop",
      "Nine, Kilos", "Done, out of table",
    ]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }

  @Test func landmarksGoUnsaid() throws {
    let tree = page(
      """
      {label: Shed, role: navigation, container: landmark, children: [{label: Tools, traits: link}, {label: Pots,
      traits: link}]}, {label: Tip, role: note, children: [{label: Water early}]}
      """)
    let expected = ["Tools, link", "Pots, link", "Water early"]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }

  @Test func aFieldsNameFollowsItsRole() throws {
    let tree = page(
      """
      {label: Gate, value: quince, traits: [secureTextField]}, {label: Shade, value: 1, traits: adjustable,
      markup: {range: [0, 3]}}, {label: Row, value: East, traits: [comboBox, collapsed], markup: {control:
      select}}, {label: Net, traits: [button, toggleButton]}
      """)
    let expected = [
      "password, 6 characters, edit box, Gate", "33%, Shade, slider", "collapsed, East, menu pop up button, Row",
      "off, Net, toggle button",
    ]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }

  @Test func aDateIsOneControl() throws {
    let tree = page(
      """
      {label: Sown, value: 2026-03-01, container: group, markup: {control: date}, children: [{label: Month, value:
      3, role: spinbutton, traits: adjustable}, {label: Day, value: 1, role: spinbutton, traits: adjustable}]},
      {label: Done}
      """)
    let expected = ["2026-03-01, date picker, Sown", "Done"]
    #expect(try steps(of: tree, in: .talkback) == expected)
  }
}
