import Documents
import UITree

/// One node of Chromium's accessibility tree, as DevTools writes it.
struct AXNode {
  /// Chromium's internal roles, as the ARIA roles that they amount to.
  private static let roles = [
    "StaticText": "text", "LineBreak": "text", "ListMarker": "text", "image": "img", "Abbr": "abbr",
    "DisclosureTriangle": "button", "DisclosureTriangleGrouped": "button", "PopUpButton": "combobox",
    "ColorWell": "button", "Iframe": "iframe", "MenuListOption": "option", "Figcaption": Role.figcaption.name,
    "DescriptionList": Role.descriptionList.name,
  ]
  static let dateControls: [String: Markup.Control] = ["Date": .date, "InputTime": .time, "DateTime": .dateTime]
  private static let flags: [String: Trait] = [
    "selected": .selected, "required": .required, "disabled": .notEnabled, "readonly": .readOnly,
    "multiline": .textArea,
  ]

  private let json: JSON
  private let properties: [JSON]
  let id: String
  /// Chromium's own name for it.
  let role: String

  init(_ json: JSON) {
    self.json = json
    properties = json["properties"]?.array ?? []
    id = json["nodeId"]?.scalar ?? ""
    role = json["role"]?["value"]?.string ?? ""
  }

  var line: Int? { json.line }
  var domNode: Int? { json["backendDOMNodeId"]?.integer }
  var parentID: String? { json["parentId"]?.scalar }
  var childIDs: [String] { json["childIds"]?.array?.compactMap(\.scalar) ?? [] }
  var name: String? { json["name"]?["value"]?.scalar }
  var isIgnored: Bool { json["ignored"]?.bool == true }
  var holdsFrame: Bool { role == "Iframe" || role == "IframePresentational" }
  /// As `<object>` and `<embed>` may.
  var mayHoldFrame: Bool { holdsFrame || role == "PluginObject" || role == "EmbeddedObject" }
  /// Whether the browser draws it as several controls.
  var hasParts: Bool { isDateOrTime || role == "Video" || role == "Audio" }
  var isEditable: Bool { self["editable"] != nil }
  var isDocument: Bool { role == "RootWebArea" }
  var url: String? { self["url"]?.string }
  var description: String? { json["description"]?["value"]?.string }
  /// The places where a name was looked for, in order.
  var nameSources: [JSON] { json["name"]?["sources"]?.array ?? [] }
  /// A document claims the focus too, when anything in it has it.
  var isFocused: Bool { !isDocument && self["focused"]?.bool == true }

  /// The DOM nodes that hold its error message.
  var errorNodes: [Int] {
    property("errormessage")?["relatedNodes"]?.array?.compactMap { $0["backendDOMNodeId"]?.integer } ?? []
  }

  func element(children: [WebElement]) -> WebElement {
    // A document's name is its title, which is not part of its content.
    var element = WebElement(role: ariaRole, name: isDocument ? nil : name, children: children)
    element.line = line
    element.isMarker = role == "ListMarker"
    guard element.role != "text" else { return element }
    element.value = value
    element.placeholder = placeholder
    element.description = description
    element.roleDescription = self["roledescription"]?.string
    element.level = self["level"]?.integer
    element.live = self["live"]?.string.flatMap(Liveness.init)
    element.isAtomic = self["atomic"]?.bool == true
    element.isBusy = self["busy"]?.bool == true
    element.relevant = relevant
    element.isModal = self["modal"]?.bool == true
    element.isFocused = isFocused
    element.isAnchor = !isDocument && self["focusable"]?.bool == true
    element.takesTab = element.isAnchor
    element.states = states
    element.url = url
    element.markup = markup

    // An empty password field has no bullets to give it away.
    let mayBeEmptyPassword = role == "textbox" && element.value?.isEmpty != false
    element.judge(isMasked: mayBeEmptyPassword ? nil : role == "textbox" && element.value?.isBullets == true)
    if isDateOrTime { element.showPartsOfDate() }
    return element
  }

  subscript(name: String) -> JSON? { property(name)?["value"] }
  func property(_ name: String) -> JSON? { properties.last { $0["name"]?.string == name }?["value"] }

  private var isDateOrTime: Bool { Self.dateControls[role] != nil }

  private var ariaRole: String {
    let isEditor = role == "generic" && self["editable"]?.string == "richtext" && self["focusable"]?.bool == true
    return isEditor || isDateOrTime ? "textbox" : Self.roles[role] ?? role
  }

  private var states: Traits {
    var states = Traits()
    for (name, trait) in Self.flags { states[trait] = self[name]?.bool == true }
    states[.checked] = self["checked"]?.bool == true
    states[.pressed] = self["pressed"]?.bool == true
    states[.toggleButton] = self["pressed"] != nil
    states[.mixed] = (self["checked"] ?? self["pressed"])?.string == "mixed"
    states[.expanded] = self["expanded"]?.bool == true
    states[.collapsed] = self["expanded"]?.bool == false
    states[.hasPopup] = self["hasPopup"].map { $0.bool != false } == true && role != "combobox"
    states[.invalid] = self["invalid"].map { $0.bool != false } == true
    return states
  }

  /// It is listed among the places where a name was looked for.
  private var placeholder: String? {
    let isPlaceholder = { (source: JSON) in source["type"]?.string == "placeholder" }
    return nameSources.lazy.filter(isPlaceholder).compactMap { $0["value"]?["value"]?.string }.first
  }

  private var relevant: Relevances? {
    let named = self["relevant"]?.string?.split(separator: " ").compactMap { Relevances(named: String($0)) } ?? []
    let all = named.reduce(Relevances()) { $0.union($1) }
    return all.isEmpty || all == .usual ? nil : all
  }

  private var value: String? {
    if let text = self["valuetext"]?.string, !text.isEmpty { return text }
    let value = json["value"]?["value"]
    guard value?.string == nil, let number = value?.double else { return value?.string }
    if role == "progressbar", let low = self["valuemin"]?.double, let high = self["valuemax"]?.double, high > low,
      let percentage = String(percentage: (number - low) / (high - low))
    {
      return percentage
    }
    // These have been through 32 bits: 0.1 arrives as 0.10000000149.
    return Int(exactly: number).map(String.init) ?? String(Float(number))
  }
}
