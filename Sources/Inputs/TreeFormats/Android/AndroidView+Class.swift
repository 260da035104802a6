import Support
import UITree

extension AndroidView {
  /// By the end of the class's name, so that subclasses are known too. The first match counts.
  private static let roles: [(suffix: String, traits: Traits)] = [
    ("RadioButton", [.radio]), ("ToggleButton", [.button, .switchButton]), ("Switch", [.button, .switchButton]),
    ("SwitchCompat", [.button, .switchButton]), ("SwitchMaterial", [.button, .switchButton]), ("CheckBox", [.checkbox]),
    ("CompoundButton", [.checkbox]), ("Button", [.button]), ("EditText", [.textEntry]),
    ("AutoCompleteTextView", [.textEntry]), ("SeekBar", [.adjustable]), ("RatingBar", [.adjustable]),
    ("ProgressBar", [.progress]), ("Spinner", [.comboBox]), ("ImageView", [.image]), (".Image", [.image]),
    ("$Tab", [.tabBarItem]), ("MenuItem", [.menuItem]),
  ]

  static func role(ofClass name: String) -> Traits { roles.first { name.hasSuffix($0.suffix) }?.traits ?? [] }

  /// With all that its class tells. `isChecked` is absent for one that cannot be checked.
  init(className: String, isChecked: Bool?) {
    self.init(role: Self.role(ofClass: className))
    isWebView = className.hasSuffix("WebView")
    if ["ListView", "GridView", "RecyclerView"].contains(where: className.hasSuffix) { scrolling = .list }
    if ["ScrollView", "ViewPager"].contains(where: className.hasSuffix) { scrolling = .other }
    // TalkBack gives such a row no role, and is silent while it is not checked.
    if className.hasSuffix("CheckedTextView") {
      states[.checked] = isChecked == true
    } else {
      self.isChecked = isChecked
    }
  }
}
