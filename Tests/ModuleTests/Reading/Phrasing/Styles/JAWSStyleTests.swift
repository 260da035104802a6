import Phrasing
import Testing

struct JAWSStyleTests {
  @Test func aFieldSaysItsValueInPlaceOfItsName() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed", "North, edit, invalid entry, Taken"]
    #expect(try steps(of: tree, in: .jaws) == expected)
  }

  @Test func tabSaysTheDescriptionLast() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed, edit, invalid entry, Taken, North, Any bed"]
    #expect(try steps(of: tree, in: .jaws, by: "tab") == expected)
  }

  @Test func eachEdgeOfAGroupIsAStop() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = [
      "group start, Soil", "Soil", "Clay, radio button, not checked", "Loam, radio button, checked", "group end",
      "Dig, button, has popup listbox",
    ]
    #expect(try steps(of: tree, in: .jaws) == expected)
  }

  @Test func aNestedListSaysItsLevel() throws {
    let tree = page(
      """
      {container: list, markup: {items: 2}, children: [{label: 1. Sow, position: [1, 2], markup: {marker: "1."}},
      {container: list, markup: {items: 1}, children: [{label: Thinly, position: [1, 1]}]}, {label: 2. Reap,
      position: [2, 2], markup: {marker: "2."}}]}, {label: Done}
      """)
    let expected = [
      "list of 2 items", "1. Sow", "list of 1 items, nesting level 1", "Thinly", "list end, nesting level 1", "2. Reap",
      "list end", "Done",
    ]
    #expect(try steps(of: tree, in: .jaws) == expected)
  }

  @Test func aTableGivesItsColumnsFirst() throws {
    let tree = page(
      """
      {label: Yield, container: table, markup: {caption: Yield}, children: [{label: Crop, cell: {row: 1, column:
      1, header: column}}, {label: Kilos, cell: {row: 1, column: 2, header: column}}, {label: Leek, cell: {row: 2,
      column: 1}}, {label: Nine, cell: {row: 2, column: 2}}]}, {label: Done}
      """)
    let expected = ["table with 2 columns and 2 rows", "Yield", "Crop", "Kilos", "Leek", "Nine", "table end", "Done"]
    #expect(try steps(of: tree, in: .jaws) == expected)
  }

  @Test func tabNamesALandmarkBeforeTheControl() throws {
    let tree = page(
      """
      {label: Shed, role: navigation, container: landmark, children: [{label: Tools, traits: link}, {label: Pots,
      traits: link}]}, {label: Tip, role: note, children: [{label: Water early}]}
      """)
    let expected = ["Shed, navigation region, Tools, link", "Pots, link"]
    #expect(try steps(of: tree, in: .jaws, by: "tab") == expected)
  }

  @Test func aSliderGivesItsRangeByArrow() throws {
    let tree = page(
      """
      {label: Gate, value: quince, traits: [secureTextField]}, {label: Shade, value: 1, traits: adjustable,
      markup: {range: [0, 3]}}, {label: Row, value: East, traits: [comboBox, collapsed], markup: {control:
      select}}, {label: Net, traits: [button, toggleButton]}
      """)
    let expected = [
      "Gate, bullet bullet bullet bullet bullet bullet, password edit",
      "Shade, left right slider, 1, min 0, max 3", "Row, combo box, East", "Net, toggle button, not pressed",
    ]
    #expect(try steps(of: tree, in: .jaws) == expected)
  }
}
