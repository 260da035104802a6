import Documents
import SpokenText
import Support
import UITree

/// A view as Android shows it to TalkBack. Compose and Flutter present their own trees as these, and so do their readers.
struct AndroidView {
  enum Scrolling {
    case list, other
  }

  var line: Int?
  var id: String?
  var frame: Frame?
  var role: Traits = []
  /// The states that need no translation, such as `selected` and `clickable`.
  var states: Traits = []
  var roleDescription: RichText?
  var stateDescription: RichText?
  var text: RichText?
  var contentDescription: RichText?
  /// What a field shows while it is empty.
  var prompt: RichText?
  var tooltip: RichText?
  var error: RichText?
  var paneTitle: RichText?
  var actions: [RichText] = []
  var live: Liveness?
  var language: String?
  /// `nil` if the view is not checkable.
  var isChecked: Bool?
  var secrecy: Secrecy = []
  var saysItIsFocusable = false
  var hasInputFocus = false
  var hasAccessibilityFocus = false
  var scrolling: Scrolling?
  var isWebView = false
  var isToolbar = false
  var children: [AndroidView] = []

  var isSecure: Bool { secrecy.contains(.secure) }
  var isActionable: Bool { states.containsAny(of: [.clickable, .longClickable]) }
  var isFocusable: Bool { isActionable || isSecure || saysItIsFocusable }

  /// This view alone.
  var node: Branch {
    var node = Branch(label: contentDescription ?? text, traits: role.union(states))
    node.id = id
    node.origin.line = line
    node.frame = frame
    node.error = error
    node.live = live
    node.language = language
    node.actions = actions
    node.roleDescription = roleDescription
    node.isFocused = hasAccessibilityFocus
    if error != nil { node.traits[.invalid] = true }
    if role[.image], states[.clickable] { node.traits = node.traits.subtracting([.image]).union([.button]) }
    if isSecure {
      node.traits = node.traits.subtracting([.button, .switchButton]).union([.textEntry, .secureTextField])
    }
    if node.isField { addContents(to: &node) } else { addState(to: &node) }
    let asides = [node.isField ? nil : prompt, tooltip].compactMap(\.self).filter { !node.alreadySays($0) }
    node.hint = RichText.joiningDistinct(asides)
    node.keepSecret(secrecy)
    return node
  }

  /// Android keeps a control's state in its text and its flags.
  private func addState(to node: inout Branch) {
    if role[.switchButton] {
      node.value = isChecked == true ? Node.onValue : Node.offValue
      // A switch with no caption has its state for its text.
      if contentDescription == nil, text.flatMap({ Bool(loosely: $0.shown) }) != nil { node.label = nil }
    } else if let isChecked {
      node.traits[.checkbox] = !role[.radio]
      node.traits[.checked] = isChecked
    } else if role.containsAny(of: [.adjustable, .progress]) {
      node.label = contentDescription
      node.value = text
    }
    guard let stateDescription else { return }
    node.value = stateDescription
    node.states[.stateInWords] = true
  }

  /// Once a field has text, TalkBack says that and not its description, unless it is a password's.
  private func addContents(to node: inout Branch) {
    // An empty field copies its prompt into its text.
    let typed = text == prompt || text == contentDescription ? nil : text
    let description = typed == nil || isSecure ? contentDescription : nil
    node.label = description ?? (typed == nil ? nil : prompt)
    node.value = typed
    node.placeholder = prompt == node.label ? nil : prompt
    node.traits[.isEditing] = hasInputFocus
  }
}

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

  /// Takes the role and the scrolling from the class's name. `isChecked` is `nil` if the view is not checkable.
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

  /// A shorter secret could be part of any word.
  private static let shortestSecretInWord = 4

  /// Sets a field's secrecy, and removes copies of a secret. `written` is every form of its text that the dump gives.
  mutating func detectSecret(isMasked: Bool?, holding written: [String?]) {
    guard role[.textEntry] || isMasked == true else { return }
    // Only the id's last part counts, since its package could be called anything.
    let evidence = FieldEvidence(
      isMasked: isMasked, names: [contentDescription?.shown, prompt?.shown], identifiers: [id?.fileName],
      value: text?.shown)
    secrecy = evidence.secrecy
    if !secrecy.isEmpty { dropCopies(of: written) }
  }

  /// Drops each of the view's texts that has a copy of the secret.
  private mutating func dropCopies(of written: [String?]) {
    // A text's line breaks may have become commas, so each line is looked for.
    let lines = written.compactMap(\.self).flatMap { $0.split(whereSeparator: \.isNewline) }
    let secrets = lines.map { String($0).trimmed }.filter { !$0.isEmpty && !$0.isBullets }
    let texts = [\Self.contentDescription, \.prompt, \.tooltip, \.stateDescription, \.error]
    for text in texts {
      guard let shown = self[keyPath: text]?.shown else { continue }
      let words = shown.split { $0.isWhitespace || $0 == "," }
      let hasCopy = secrets.contains {
        $0.count < Self.shortestSecretInWord ? words.contains($0[...]) : shown.contains($0)
      }
      if hasCopy { self[keyPath: text] = nil }
    }
  }
}

extension RichText {
  /// Flutter puts line breaks between the parts of one description.
  init?(androidDescription lines: String?) {
    let parts = lines?.split(whereSeparator: \.isNewline).compactMap { RichText(dumped: String($0)) } ?? []
    guard let joined = Self.joiningDistinct(parts) else { return nil }
    self = joined
  }
}
