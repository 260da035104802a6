import Phrasing
import Testing

struct VoiceOverWebStyleTests {
  @Test func theErrorFollowsTheStates() throws {
    let tree = page(
      """
      {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
      Bed}}
      """)
    let expected = ["Bed", "Bed, North, text field, invalid data, Taken"]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }

  @Test func aLegendStartsAForm() throws {
    let tree = page(
      """
      {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
      Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
      """)
    let expected = [
      "Soil, form start", "Clay, radio button, unchecked, 1 of 2", "Loam, radio button, checked, 2 of 2",
      "Dig, popup button, list box popup",
    ]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }

  @Test func aListIsASuffixOnItsFirstAndLastItems() throws {
    let tree = page(
      """
      {container: list, markup: {items: 2}, children: [{label: 1. Sow, position: [1, 2], markup: {marker: "1."}},
      {container: list, markup: {items: 1}, children: [{label: Thinly, position: [1, 1]}]}, {label: 2. Reap,
      position: [2, 2], markup: {marker: "2."}}]}, {label: Done}
      """)
    let expected = [
      "1. Sow, list start, 1 of 2", "Thinly, list start, 1 of 1, list end", "2. Reap, 2 of 2, list end", "Done",
    ]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }

  @Test func theCornerOfATableClaimsBothRoles() throws {
    let tree = page(
      """
      {label: Yield, container: table, markup: {caption: Yield}, children: [{label: Crop, cell: {row: 1, column:
      1, header: column}}, {label: Kilos, cell: {row: 1, column: 2, header: column}}, {label: Leek, cell: {row: 2,
      column: 1}}, {label: Nine, cell: {row: 2, column: 2}}]}, {label: Done}
      """)
    let expected = [
      "Yield", "Crop, row header, column header, row 1, column 1, table start, 2 rows, 2 columns",
      "Kilos, column header, column 2", "Crop, Leek, row 2, column 1", "Kilos, Nine, column 2, table end", "Done",
    ]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }

  @Test func aLandmarkFollowsItsFirstItem() throws {
    let tree = page(
      """
      {label: Shed, role: navigation, container: landmark, children: [{label: Tools, traits: link}, {label: Pots,
      traits: link}]}, {label: Tip, role: note, children: [{label: Water early}]}
      """)
    let expected = ["Tools, link, Shed, navigation, landmark", "Pots, link", "Water early"]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }

  @Test func aSliderSaysHowFarAlongItIs() throws {
    let tree = page(
      """
      {label: Gate, value: quince, traits: [secureTextField]}, {label: Shade, value: 1, traits: adjustable,
      markup: {range: [0, 3]}}, {label: Row, value: East, traits: [comboBox, collapsed], markup: {control:
      select}}, {label: Net, traits: [button, toggleButton]}
      """)
    let expected = [
      "Gate, 6 characters, secure text field", "Shade, 1, 33.3%, adjustable", "Row, East, pop up button",
      "Net, toggle button, not pressed",
    ]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }

  @Test func aDateIsOneControl() throws {
    let tree = page(
      """
      {label: Sown, value: 2026-03-01, container: group, markup: {control: date}, children: [{label: Month, value:
      3, role: spinbutton, traits: adjustable}, {label: Day, value: 1, role: spinbutton, traits: adjustable}]},
      {label: Done}
      """)
    let expected = ["Sown, 2026-03-01, date picker", "Done"]
    #expect(try steps(of: tree, in: .voiceover) == expected)
  }
}
