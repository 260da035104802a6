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
  /// Those that are said as they are, such as `selected`, and `clickable`.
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
  /// Absent, it cannot be checked.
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

extension RichText {
  /// Flutter puts line breaks between the parts of one description.
  init?(androidDescription lines: String?) {
    let parts = lines?.split(whereSeparator: \.isNewline).compactMap { RichText(dumped: String($0)) } ?? []
    guard let joined = Self.joiningDistinct(parts) else { return nil }
    self = joined
  }
}
