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
    let button = { (text: String) in
      #"<node class="android.widget.Button" text="\#(text)" clickable="true" bounds="[0,0][200,200]"/>"#
    }
    try rule.expectToPass("<hierarchy>\(button("Sow"))\(button(""))</hierarchy>")
  }
}
