import Phrasing
import Testing

struct VoiceOverMacStyleTests {
  @Test func theValueComesFirstAndTheRoleLast() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed", "North, contents selected, Bed, invalid data, edit text"]
    #expect(try steps(of: tree, in: .voiceoverMac) == expected)
  }

  @Test func aRadioButtonThatIsOffSaysNoState() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = [
      "Soil, group", "Soil", "Clay, radio button, 1 of 2", "Loam, selected, radio button, 2 of 2", "end of Soil, group",
      "Dig, list box popup, button",
    ]
    #expect(try steps(of: tree, in: .voiceoverMac) == expected)
  }

  @Test func tabPutsTheContainersAfterTheControl() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = ["Loam, selected, radio button, 2 of 2, Soil, group", "Dig, list box popup, button"]
    #expect(try steps(of: tree, in: .voiceoverMac, by: "tab") == expected)
  }

  @Test func aListIsAStopOnTheWayInAndOut() throws {
    let tree = page(
      """
      {container: list, markup: {items: 2}, children: [{label: 1. Sow, position: [1, 2], markup: {marker: "1."}},
      {container: list, markup: {items: 1}, children: [{label: Thinly, position: [1, 1]}]}, {label: 2. Reap,
      position: [2, 2], markup: {marker: "2."}}]}, {label: Done}
      """)
    let expected = [
      "list, 2 items", "1. Sow, 1 of 2", "list, 1 item, level 2", "Thinly, 1 of 1", "end of list", "2. Reap, 2 of 2",
      "end of list", "Done",
    ]
    #expect(try steps(of: tree, in: .voiceoverMac) == expected)
  }

  @Test func aCellSaysItsColumnOfAll() throws {
    let tree = page(
      """
      {label: Yield, container: table, markup: {caption: Yield}, children: [{label: Crop, cell: {row: 1, column:
      1, header: column}}, {label: Kilos, cell: {row: 1, column: 2, header: column}}, {label: Leek, cell: {row: 2,
      column: 1}}, {label: Nine, cell: {row: 2, column: 2}}]}, {label: Done}
      """)
    let expected = [
      "Yield, table, 2 columns, 2 rows", "Yield", "Crop, column 1 of 2", "Kilos, column 2 of 2",
      "row 2 of 2, Crop, Leek, column 1 of 2", "Kilos, Nine, column 2 of 2", "end of table", "Done",
    ]
    #expect(try steps(of: tree, in: .voiceoverMac) == expected)
  }

  @Test func aNoteIsAStopAsALandmarkIs() throws {
    let tree = page(
      """
      {label: Shed, role: navigation, container: landmark, children: [{label: Tools, traits: link}, {label: Pots,
      traits: link}]}, {label: Tip, role: note, children: [{label: Water early}]}
      """)
    let expected = [
      "Shed, navigation", "link, Tools", "link, Pots", "end of Shed, navigation", "Tip, note", "Water early",
      "end of Tip, note",
    ]
    #expect(try steps(of: tree, in: .voiceoverMac) == expected)
  }

  @Test func aSelectDoesNotSayThatItIsCollapsed() throws {
    let tree = page(
      """
      {label: Gate, value: quince, traits: [secureTextField]}, {label: Shade, value: 1, traits: adjustable,
      markup: {range: [0, 3]}}, {label: Row, value: East, traits: [comboBox, collapsed], markup: {control:
      select}}, {label: Net, traits: [button, toggleButton]}
      """)
    let expected = [
      "6 characters, contents selected, Gate, secure edit text", "1, Shade, slider", "East, Row, pop up button",
      "Net, toggle button",
    ]
    #expect(try steps(of: tree, in: .voiceoverMac) == expected)
  }
}
