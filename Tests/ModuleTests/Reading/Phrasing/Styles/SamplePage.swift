/// The pages that each style is tried on, so that their tests differ only in what is said.
enum SamplePage {
  static let field = page(
    """
    {label: Bed, value: North, traits: [textEntry, invalid], error: Taken, hint: Any bed, markup: {caption:
    Bed}}
    """)

  static let radioGroup = page(
    """
    {label: Soil, container: group, markup: {caption: Soil}, children: [{label: Clay, traits: radio}, {label:
    Loam, traits: [radio, checked]}]}, {label: Dig, traits: [button, hasPopup], markup: {popup: listbox}}
    """)

  static let nestedList = page(
    """
    {container: list, markup: {items: 2}, children: [{label: 1. Sow, position: [1, 2], markup: {marker: "1."}},
    {container: list, markup: {items: 1}, children: [{label: Thinly, position: [1, 1]}]}, {label: 2. Reap,
    position: [2, 2], markup: {marker: "2."}}]}, {label: Done}
    """)

  static let table = page(
    """
    {label: Yield, container: table, markup: {caption: Yield}, children: [{label: Crop, cell: {row: 1, column:
    1, header: column}}, {label: Kilos, cell: {row: 1, column: 2, header: column}}, {label: Leek, cell: {row: 2,
    column: 1}}, {label: Nine, cell: {row: 2, column: 2}}]}, {label: Done}
    """)

  static let landmarkAndNote = page(
    """
    {label: Shed, role: navigation, container: landmark, children: [{label: Tools, traits: link}, {label: Pots,
    traits: link}]}, {label: Tip, role: note, children: [{label: Water early}]}
    """)

  static let controls = page(
    """
    {label: Gate, value: quince, traits: [secureTextField]}, {label: Shade, value: 1, traits: adjustable,
    markup: {range: [0, 3]}}, {label: Row, value: East, traits: [comboBox, collapsed], markup: {control:
    select}}, {label: Net, traits: [button, toggleButton]}
    """)

  static let date = page(
    """
    {label: Sown, value: 2026-03-01, container: group, markup: {control: date}, children: [{label: Month, value:
    3, role: spinbutton, traits: adjustable}, {label: Day, value: 1, role: spinbutton, traits: adjustable}]},
    {label: Done}
    """)
}
