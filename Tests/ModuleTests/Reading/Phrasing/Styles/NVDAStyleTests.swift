import Phrasing
import Testing

struct NVDAStyleTests {
  @Test func aLabelIsReadWhereItStandsAndTheFieldOmitsIt() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed", "edit, invalid entry, Taken, North"]
    #expect(try steps(of: tree, in: .nvda) == expected)
  }

  @Test func tabSaysTheNameFirstAndSelectsTheText() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed, edit, invalid entry, Taken, Any bed, selected, North"]
    #expect(try steps(of: tree, in: .nvda, by: "tab") == expected)
  }

  @Test func aGroupIsAPrefixOnTheWayInAndOut() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = [
      "grouping, Soil", "radio button, not checked, Clay", "radio button, checked, Loam",
      "out of grouping, menu button, opens list, Dig",
    ]
    #expect(try steps(of: tree, in: .nvda) == expected)
  }

  @Test func tabGivesPositionsAndNoExits() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = ["Soil, grouping, Loam, radio button, checked, 2 of 2", "Dig, menu button, opens list"]
    #expect(try steps(of: tree, in: .nvda, by: "tab") == expected)
  }

  @Test func aListSaysItsSize() throws {
    let tree = page(
      """
      {container: list, markup: {items: 2}, children: [{label: 1. Sow, position: [1, 2], markup: {marker: "1."}},
      {container: list, markup: {items: 1}, children: [{label: Thinly, position: [1, 1]}]}, {label: 2. Reap,
      position: [2, 2], markup: {marker: "2."}}]}, {label: Done}
      """)
    let expected = [
      "list, with 2 items, 1. Sow", "list, with 1 items, Thinly", "out of list, 2. Reap", "out of list, Done",
    ]
    #expect(try steps(of: tree, in: .nvda) == expected)
  }

  @Test func aCellSaysWhatHasChanged() throws {
    let tree = page(
      """
      {label: Yield, container: table, markup: {caption: Yield}, children: [{label: Crop, cell: {row: 1, column:
      1, header: column}}, {label: Kilos, cell: {row: 1, column: 2, header: column}}, {label: Leek, cell: {row: 2,
      column: 1}}, {label: Nine, cell: {row: 2, column: 2}}]}, {label: Done}
      """)
    let expected = [
      "table, with 2 rows and 2 columns, caption, Yield", "out of caption, row 1, column 1, Crop", "column 2, Kilos",
      "row 2, Crop, column 1, Leek", "Kilos, column 2, Nine", "out of table, Done",
    ]
    #expect(try steps(of: tree, in: .nvda) == expected)
  }

  @Test func aLandmarkIsLeftInSilence() throws {
    let tree = page(
      """
      {label: Shed, role: navigation, container: landmark, children: [{label: Tools, traits: link}, {label: Pots,
      traits: link}]}, {label: Tip, role: note, children: [{label: Water early}]}
      """)
    let expected = ["Shed, navigation landmark, link, Tools", "link, Pots", "Tip, note, Water early"]
    #expect(try steps(of: tree, in: .nvda) == expected)
  }

  @Test func controlsSayTheirRoleBeforeTheirValue() throws {
    let tree = page(
      """
      {label: Gate, value: quince, traits: [secureTextField]}, {label: Shade, value: 1, traits: adjustable,
      markup: {range: [0, 3]}}, {label: Row, value: East, traits: [comboBox, collapsed], markup: {control:
      select}}, {label: Net, traits: [button, toggleButton]}
      """)
    let expected = [
      "Gate, edit, protected, bullet bullet bullet bullet bullet bullet", "Shade, slider, 1",
      "Row, combo box, collapsed, East", "toggle button, not pressed, Net",
    ]
    #expect(try steps(of: tree, in: .nvda) == expected)
  }
}
