import Testing

@testable import Audit

struct MissingLabelTests {
  private let rule = MissingLabel()

  @Test func aButtonNeedsALabel() throws {
    try rule.expectToFindFault(in: #"{"traits": "button"}"#)
  }

  @Test func aSearchFieldSpeaksForItself() throws {
    try rule.expectToPass(#"{"traits": "searchField"}"#)
  }

  @Test func aComboBoxMayBeNamedByTheFieldInIt() throws {
    try rule.expectToPass(#"- combobox:\#n  - textbox "Crop""#)
  }

  @Test func aLayerOverAControlIsNoSecondControl() throws {
    let screen = { (traits: String) in
      #"{"platform": "android", "children": [{"label": "Sow", "traits": "button", "frame": [0, 0, 90, 90]}, "#
        + #"{"traits": "\#(traits)", "frame": [0, 0, 90, 90]}]}"#
    }
    try rule.expectToPass(screen("clickable"))
    try rule.expectToFindFault(in: screen("button"))
  }
}
