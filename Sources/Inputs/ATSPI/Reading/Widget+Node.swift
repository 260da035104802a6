import SpokenText
import Support
import UITree

/// What one widget comes to as a node, whichever toolkit has made it.
extension Widget {
  private static let sameStates: KeyValuePairs<WidgetState, State> = [
    .required: .required, .invalid: .invalid, .indeterminate: .mixed, .multiSelectable: .multiSelectable,
    .focusable: .acceptsFocus, .hasPopup: .hasPopup,
  ]

  /// GTK 4 calls a widget that has no name after its class.
  var ownName: String {
    let isClass = ["Gtk", "Adw"].contains { name.hasPrefix($0) } && !name.contains(" ")
    return isClass ? "" : name
  }

  /// An element that declares none has the locale of its program, such as `en_GB.UTF-8` or `C`.
  var languageTag: String? { language.flatMap { $0.count < 2 || $0.contains(where: "_.@".contains) ? nil : $0 } }

  /// `outer` has the roles of the widget's ancestors.
  func node(inside outer: Roles, labelledBy labels: [Widget], isWindow: Bool, isOfGTK4: Bool) -> Node {
    let role = role(inside: outer, isWindow: isWindow, isLabelled: !labels.isEmpty)
    var node = Node(role, flow: flow)
    if role == .toggleButton {
      node = Node(.button, flow: flow)
      node.addRole(.toggleButton)
    }
    if self.role == .listItem, !isMarkup { node.addRole(.listitem) }
    if self.role == .comboBox, attributes["tag"] == "select" { node = Node(.select, flow: flow) }
    (node.label, node.nameSource) = name(as: role, labelledBy: labels)
    // The focus must not come to something in silence, so a panel that takes it keeps the name of its class.
    if role == .group, node.label == nil, states[.focusable], !isMarkup { node.label = RichText(nonBlank: name) }
    node.hint = RichText(nonBlank: description).flatMap { $0 == node.label || isValue($0) ? nil : $0 }
    node.placeholder = RichText(nonBlank: attributes["placeholder-text"] ?? attributes["placeholder"])
    node.roleDescription = RichText(nonBlank: attributes["roledescription"])
    node.id = isMarkup ? attributes["id"] : nil
    node.language = languageTag
    node.states = states(of: node, isOfGTK4: isOfGTK4)
    node.isModal = states[.modal] && node.roles.containsAny(of: [.dialog, .alertdialog])
    node.takesTab = node.isControl && !states[.focusable] ? false : nil
    node.live = attributes["live"].flatMap(Liveness.init(name:)) ?? (role == .alert ? .assertive : nil)
    node.isAtomic = attributes["atomic"] == "true" || (node.live != nil && [.alert, .status].contains(role))
    let level = attributes["level"].flatMap { Int($0) }
    if role == .heading { node.headingLevel = level.map(Node.headingLevels.clamp) }
    if role == .treeitem { node.level = level.map((1...Limits.nodeDepth).clamp) }
    if let minimum, let maximum, minimum < maximum, node.roles.containsAny(of: [.adjustable, .progressbar]) {
      node.range = minimum...maximum
    }
    setValue(of: &node, isOfGTK4: isOfGTK4)
    return node
  }

  /// GTK 3 describes a slider by the number that is drawn beside it.
  private func isValue(_ text: RichText) -> Bool { value != nil && !text.shown.contains(where: \.isLetter) }

  private var flow: Flow {
    guard let display = attributes["display"] else { return .block }
    return display == "inline" ? .inline : display.hasPrefix("inline") ? .inlineBlock : .block
  }

  private func role(inside outer: Roles, isWindow: Bool, isLabelled: Bool) -> Role {
    let declared = attributes["xml-roles"]?.split(separator: " ").first.flatMap { Role(name: String($0)) }
    if let declared, declared != .presentation, !Roles.fields[declared] { return declared }
    let usual = role?.role ?? .generic
    let isNamed = isLabelled || !ownName.isEmpty
    switch role {
    case .alert where !isWindow: return .alert
    case .frame where states[.modal]: return .dialog
    case .panel where isNamed && !isWindow && !isStackPage: return .group
    case .text where isMarkup && !states[.editable]: return .generic
    case .text where states[.multiLine], .entry where states[.multiLine], .terminal: return .textArea
    case .list where attributes["tag"] == "dl": return .descriptionList
    // A reader's lines would hold only the choice of a list box or a tree, and so would a snapshot.
    case .listBox where !isMarkup: return .list
    case .tree where !isMarkup: return .treegrid
    case .treeItem where !isMarkup: return .gridcell
    case .listItem where !isMarkup || outer[.listbox]: return .option
    case .menu where outer[.combobox]: return .generic
    case .menuItem where outer[.combobox]: return .option
    case .menuItem where states[.checkable] || states[.checked]: return .menuitemcheckbox
    // GTK 3 has one widget for a menu and the item that opens it.
    case .menu where !isMarkup && isNamed && outer.containsAny(of: [.menubar, .menu]): return .menuitem
    case .table where !isMarkup: return .grid
    case .tableCell where !isMarkup: return .gridcell
    default:
      let isFocusableWidget = states[.focusable] && !isMarkup && !isWindow
      return usual == .generic && isFocusableWidget ? .group : usual
    }
  }

  /// A toolkit's label wins, since a combo box is called after its choice, and GTK 4 says a mnemonic's text twice.
  /// Qt counts a group as the label of all that is in it.
  private func name(as role: Role, labelledBy labels: [Widget]) -> (RichText?, NameSource?) {
    let captions = labels.filter { $0.role != .panel && $0.role != .grouping }
    if !isMarkup,
      let label = RichText(joining: captions.compactMap { RichText(nonBlank: $0.text ?? $0.ownName) }, separator: " ")
    {
      return (label, .otherNodes)
    }
    guard let own = RichText(nonBlank: ownName), role != .combobox || isMarkup else { return (nil, nil) }
    guard isMarkup else { return (role == .generic ? nil : own, .attribute) }
    if !labels.isEmpty { return (own, .otherNodes) }
    if attributes["explicit-name"] == "true" || text == nil { return (own, .attribute) }
    return [.listitem, .label, .row, .generic, .paragraph].contains(role) ? (nil, nil) : (own, .contents)
  }

  private func states(of node: Node, isOfGTK4: Bool) -> States {
    var own = States(Self.sameStates.filter { states[$0.key] }.map(\.value))
    let isToggle = node.roles[.toggleButton]
    let isOnWhenPressed = isToggle || (isOfGTK4 && node.roles[.checkbox])
    own[isToggle ? .pressed : .checked] = states[.checked] || (states[.pressed] && isOnWhenPressed)
    own[.disabled] = !states[.sensitive] && node.isControl
    // In a toolkit's table, the selection only follows the focus.
    own[.selected] = states[.selected] && !node.roles[.menuitem] && (isMarkup || node.role != .gridcell)
    own[.selectable] = states[.selectable] && node.roles.containsAny(of: [.option, .treeitem])
    own[.vertical] = states[.vertical] && node.role == .slider
    own[.readOnly] =
      node.isField && (states[.readOnly] || !states[.editable]) && role != .terminal && states[.sensitive]
    own[.focusable] =
      states[.focusable] && (isMarkup || node.role == .group) && !node.isControl && node.role != .document
    own[.nativeSlider] = node.role == .slider && (!isMarkup || attributes["tag"] == "input")
    if states[.expandable] { own[states[.expanded] ? .expanded : .collapsed] = true }
    if node.roles[.combobox] { own[.hasPopup] = false }
    return own
  }

  private func setValue(of node: inout Node, isOfGTK4: Bool) {
    if node.isField {
      // GTK 4 shows the text of an entry that hides it on the screen, and does not say that it does.
      let isInDoubt = isOfGTK4 && node.role == .textbox
      let looksMasked = isMasked || text?.isBullets == true
      let evidence = FieldEvidence(
        isMasked: isInDoubt && !looksMasked ? nil : looksMasked,
        names: [node.label?.shown, node.placeholder?.shown],
        identifiers: [node.id], value: text)
      let content = isMasked ? bullets : text
      node.value = RichText(nonBlank: content)
      node.drawn.padding = Padding(around: content ?? "")
      node.keepSecret(evidence.secrecy.isEmpty && isInDoubt ? .privateValue : evidence.secrecy)
    } else if node.role == .combobox, !isMarkup {
      node.value = RichText(nonBlank: ownName).flatMap { $0 == node.label ? nil : $0 }
    } else if node.roles.containsAny(of: [.adjustable, .progressbar]) {
      let written = attributes["valuetext"] ?? (node.role == .spinbutton ? text : nil)
      node.value = RichText(nonBlank: written) ?? value.map { RichText($0.roundedText) }
    }
  }
}

extension Double {
  /// A toolkit's steps add up to such numbers as 0.30000000000000004.
  fileprivate var roundedText: String {
    let rounded = (self * 100).rounded() / 100
    return Int(exactly: rounded).map(String.init) ?? String(rounded)
  }
}
