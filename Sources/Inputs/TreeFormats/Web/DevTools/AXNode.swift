import Documents
import SpokenText
import Support
import UITree

/// One node of Chromium's accessibility tree, as DevTools writes it.
package struct AXNode {
  /// Chromium's internal roles. Its others are ARIA's.
  private static let roles: [String: Role] = [
    "StaticText": .text, "LineBreak": .text, "ListMarker": .listMarker, "RootWebArea": .document, "Abbr": .abbr,
    "LabelText": .label, "Legend": .legend, "Figcaption": .figcaption, "DescriptionList": .descriptionList,
    "DisclosureTriangle": .summary, "DisclosureTriangleGrouped": .summary, "PopUpButton": .select,
    "MenuListOption": .option, "ColorWell": .colorPicker, "Date": .datePicker, "InputTime": .timePicker,
    "DateTime": .dateTimePicker, "Iframe": .iframe, "MathMLMath": .math, "MathMLFraction": .mathFraction,
    "MathMLSquareRoot": .mathSquareRoot, "MathMLRoot": .mathRoot, "MathMLSup": .mathSuperscript,
    "MathMLSub": .mathSubscript, "MathMLSubSup": .mathScripts, "MathMLUnder": .mathSubscript,
    "MathMLUnderOver": .mathScripts, "MathMLTable": .table, "MathMLTableRow": .row,
  ]

  /// An element with `contenteditable` keeps one of these roles.
  private static let rolesOfEditableBlocks = ["generic", "paragraph", "blockquote", "code"]
  private static let longestShortcut = 200
  private static let mostBytesInScalar = 4
  private static let flags: [String: State] = [
    "selected": .selected, "required": .required, "disabled": .disabled, "readonly": .readOnly, "checked": .checked,
    "pressed": .pressed, "expanded": .expanded, "focusable": .acceptsFocus, "multiselectable": .multiSelectable,
  ]

  private static let relations: [String: Relation] = [
    "labelledby": .labelledBy, "describedby": .describedBy, "errormessage": .errorMessage, "details": .details,
    "controls": .controls, "activedescendant": .activeDescendant,
  ]

  package let id: String
  package let childIDs: [String]
  package let domNode: Int?
  package let role: Role

  /// Where its text is wrapped, if that has been fetched.
  package var wraps: [Int] = []
  private let json: JSON
  private let chromiumRole: String
  private let properties: [(name: String, value: JSON)]

  package init(_ json: JSON) {
    self.json = json
    id = json["nodeId"]?.scalar ?? ""
    childIDs = json["childIds"]?.array?.compactMap(\.scalar) ?? []
    domNode = json["backendDOMNodeId"]?.integer
    chromiumRole = json["role"]?["value"]?.string ?? ""
    properties =
      json["properties"]?.array?.compactMap { property in property["value"].map { (property["name"]?.string ?? "", $0) }
      } ?? []
    let has = { [properties] (name: String) in properties.contains { $0.name == name } }
    if json["ignored"]?.bool == true {
      role = .presentation
    } else if Self.rolesOfEditableBlocks.contains(chromiumRole), has("editable"), has("focusable") {
      role = .textbox
    } else {
      role = Self.roles[chromiumRole] ?? Role(aria: chromiumRole) ?? .unknown
    }
  }

  var line: Int? { json.line }
  var parentID: String? { json["parentId"]?.scalar }
  package var name: String? { json["name"]?["value"]?.scalar }
  package var url: String? { self["url"]?.string }

  /// Each line of drawn text is a node, which only repeats its parent.
  package var isInlineTextBox: Bool { chromiumRole == "InlineTextBox" }
  package var isDocument: Bool { chromiumRole == "RootWebArea" }
  var holdsFrame: Bool { role == .iframe || (role == .unknown && chromiumRole == "IframePresentational") }
  /// As `<object>` and `<embed>` may.
  package var mayHoldFrame: Bool {
    holdsFrame || (role == .unknown && ["PluginObject", "EmbeddedObject"].contains(chromiumRole))
  }

  /// Whether the node is ignored because no user can reach it, and not merely because it has nothing to say.
  package var isUnreachable: Bool {
    json["ignoredReasons"]?.array?.contains { reason in
      ["notRendered", "notVisible", "ariaHidden", "inert", "active"].contains {
        reason["name"]?.string?.hasPrefix($0) == true
      }
    } ?? false
  }

  /// Whether its children only repeat its own text or value.
  package var isLeaf: Bool {
    if role == .text || role == .listMarker { return true }
    return isControl && self["editable"]?.string == "plaintext"
  }

  /// Whether its text can be drawn on more lines than it has.
  package var mayWrap: Bool {
    role == .text ? childIDs.count > 1 : isLeaf && self["multiline"]?.bool == true && value?.isEmpty == false
  }

  package var isEditable: Bool { self["editable"] != nil }

  /// Whether its one child, if that is text, only repeats its name.
  package var mayBeNamedByOnlyChild: Bool {
    childIDs.count == 1 && role.withImplied.containsAny(of: .controls.union([.heading]))
      && nameSource == .contents
  }

  /// The node without its relations, which only the frame's reader can follow. `secret` is as `setTexts` gives it.
  /// Unless the format `marksPasswords`, bullets are all that tells of one.
  func node(onPageAt address: String?, from source: DOMSource? = nil, marksPasswords: Bool = true) -> (
    node: Node, secret: RichText?
  ) {
    var node = Node(role, name: role == .presentation || isDocument ? nil : readableName, line: line)
    if let flow = source?.flow(for: role) { node.flow = flow }
    node.states[.laysOutInRow] = source?.laysOutInRow == true && !node.isText && role != .row && !isControl
    if node.isText { node.drawn.wraps = wraps }
    guard !node.isText, role != .presentation, !isDocument else { return (node, nil) }
    for (name, value) in properties { read(name, value["value"], into: &node) }
    node.nameSource = node.label == nil ? nil : nameSource
    node.setAddress(url, onPageAt: address)
    readWidget(into: &node)
    source?.addDetails(to: &node)
    let value = source?.valueText(for: node) ?? value
    // An empty password field has no bullets to give it away.
    let hasBullets = role == .textbox && value?.isBullets == true
    let mayBePassword = !marksPasswords || (role == .textbox && value?.isEmpty != false)
    let secret = node.setTexts(
      value: value, placeholder: placeholder, description: description,
      isMasked: source?.isPassword(node) ?? (hasBullets ? true : mayBePassword ? nil : false),
      isChosenFrom: node.roles[.select], source: source)
    node.takesTab = takesTab(node, source: source)
    if isLeaf, !node.isSecure, let value { node.drawn.padding = Padding(around: value) }
    if !node.isSecure { node.drawn.wraps = wraps }
    return (node, secret)
  }

  /// The DOM nodes that it refers to.
  var relatedNodes: [(relation: Relation, nodes: [Int])] {
    properties.compactMap { name, value in
      guard let nodes = value["relatedNodes"]?.array, let relation = Self.relations[name] else { return nil }
      return (relation, nodes.compactMap { $0["backendDOMNodeId"]?.integer })
    }
  }

  /// A document claims the focus too, when anything in it has it.
  package var isFocused: Bool { !isDocument && self["focused"]?.bool == true }

  private subscript(name: String) -> JSON? { properties.last { $0.name == name }?.value["value"] }

  private func read(_ name: String, _ value: JSON?, into node: inout Node) {
    if let state = Self.flags[name], value?.bool == true { node.states[state] = true }
    switch name {
    case "checked", "pressed":
      if value?.string == "mixed" { node.states[.mixed] = true }
      if name == "pressed", value != nil { node.addRole(.toggleButton) }
    case "expanded": node.states[.collapsed] = value?.bool == false
    case "selected": node.states[.selectable] = [.gridcell, .option, .treeitem, .row].contains(role) && value != nil
    case "invalid": node.states[.invalid] = value.map { $0.bool != false } == true
    case "multiline": if value?.bool == true { node.addRole(.textArea) }
    case "hasPopup":
      node.states[.hasPopup] = value.map { $0.bool != false } == true && role != .combobox
      node.popup = value?.string.flatMap(Popup.init)
    case "autocomplete": node.states[.autocomplete] = value?.string.map { $0 != "none" } ?? false
    case "editable": node.states[.editable] = role == .combobox || role == .spinbutton
    case "orientation": node.states[.vertical] = value?.string == "vertical" && [.slider, .separator].contains(role)
    case "keyshortcuts": node.shortcut = value?.string.map { $0.clipped(toBytes: Self.longestShortcut) }
    case "details": node.states[.hasDetails] = true
    case "roledescription": node.roleDescription = RichText(dumped: value?.string)
    case "level": node.setLevel(value?.integer)
    case "live": node.live = value?.string.flatMap(Liveness.init)
    case "atomic": node.isAtomic = value?.bool == true
    case "busy": node.isBusy = value?.bool == true
    case "relevant": node.relevant = value?.string.flatMap(Relevances.init(unlessUsual:))
    case "modal": node.isModal = value?.bool == true
    default: break
    }
  }

  private func readWidget(into node: inout Node) {
    node.states[.contentEditable] = role == .textbox && chromiumRole != "textbox"
    // An author's combo box says whether it is open, and its pop-up is a list box.
    if role == .combobox, node.states[.editable], self["expanded"] == nil { node.addRole(.datalist) }
    if role == .combobox, !node.states[.editable], node.popup == .menu { node.addRole(.select) }
    if role == .slider, let least = self["valuemin"]?.double, let greatest = self["valuemax"]?.double, least < greatest,
      max(-least, greatest) < Double(Limits.magnitude)
    {
      node.range = least...greatest
    }
    // The tree does not say where a description came from, but it does show every other source.
    guard let description, !description.isEmpty, !properties.contains(where: { $0.name == "describedby" }) else {
      return
    }
    node.states[.ariaDescription] = !nameSources.contains { $0["value"]?["value"]?.string == description }
  }

  /// `nil` where the node's roles tell.
  private func takesTab(_ node: Node, source: DOMSource?) -> Bool? {
    let takesTab = node.states[.acceptsFocus] && (source?.tabIndex ?? 0) >= 0
    guard node.isControl || node.roles.containsAny(of: [.image, .progressbar, .separator]) else {
      // A dump cannot tell which panels have a `tabindex`.
      return takesTab && (source?.tabIndex != nil || node.roles.containsAny(of: .cells)) ? true : nil
    }
    // Tab can bring the listener to an active descendant, which cannot take the focus itself.
    let isInComposite = node.roles.containsAny(of: [.option, .treeitem, .radio, .menuitem])
    let mayBeActiveDescendant = isInComposite && !node.states.containsAny(of: [.acceptsFocus, .disabled])
    return takesTab == node.usuallyTakesTab || mayBeActiveDescendant ? nil : takesTab
  }

  private var isControl: Bool { role.withImplied.containsAny(of: .controls) }
  private var description: String? { json["description"]?["value"]?.string }
  /// The places where a name was looked for, in order.
  private var nameSources: [JSON] { json["name"]?["sources"]?.array ?? [] }

  private var nameSource: NameSource? {
    let source = nameSources.first { $0["value"] != nil && $0["superseded"] == nil }
    return source?["type"]?.string.map {
      $0 == "contents" ? .contents : $0 == "relatedElement" ? .otherNodes : .attribute
    }
  }

  /// MathML draws a variable as a letter from a mathematical alphabet, for which no voice has a word.
  private var readableName: String? {
    guard role == .text, let name, name.utf8.count <= Self.mostBytesInScalar,
      let letter = name.unicodeScalars.first?.properties, letter.isMath, letter.isAlphabetic
    else { return name }
    return name.compatiblyComposed
  }

  /// Chromium lists the placeholder among the name's sources.
  private var placeholder: String? {
    let isPlaceholder = { (source: JSON) in source["type"]?.string == "placeholder" }
    return nameSources.lazy.filter(isPlaceholder).compactMap { $0["value"]?["value"]?.string }.first
  }

  package var value: String? {
    if let text = self["valuetext"]?.string, !text.isEmpty { return text }
    let value = json["value"]?["value"]
    guard value?.string == nil, let number = value?.double else { return value?.string }
    if role == .progressbar, let low = self["valuemin"]?.double, let high = self["valuemax"]?.double, high > low,
      let percentage = String(percentage: (number - low) / (high - low))
    {
      return percentage
    }
    // Chromium keeps these numbers as 32-bit floats: 0.1 arrives as 0.10000000149.
    return Int(exactly: number).map(String.init) ?? String(Float(number))
  }
}

extension Relevances {
  /// From the words of `aria-relevant`. It is `nil` if they ask for nothing, or for what is usual.
  package init?(unlessUsual words: String) {
    self = words.split(separator: " ").reduce([]) { $0.union(Relevances(named: String($1)) ?? []) }
    if isEmpty || self == .usual { return nil }
  }
}
