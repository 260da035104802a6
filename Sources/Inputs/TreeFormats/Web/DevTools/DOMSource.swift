import Documents
import SpokenText
import Support
import UITree

/// What an element's markup and style tell, and the accessibility tree does not.
package struct DOMSource {
  private static let kindsOfCurrent: [String: State] = [
    "page": .currentPage, "step": .currentStep, "location": .currentLocation, "date": .currentDate,
    "time": .currentTime,
  ]
  private static let sortOrders: [String: State] = ["ascending": .sortedAscending, "descending": .sortedDescending]

  static let referringAttributes = [
    "aria-activedescendant", "aria-describedby", "aria-errormessage", "aria-labelledby",
  ]
  private static let longestReference = 200

  /// In lower case.
  let tag: String
  let attributes: [String: String]
  /// Inherited.
  var language: String?
  /// Whether the element is in a `data-utter-private`.
  var isPrivate = false
  /// Whether private text is inside the element, or inside what names or describes it.
  var borrowsPrivate = false
  var frame: Frame?
  var selector: String?
  /// CSS's `display`, for an element that has a box.
  var display: String?
  /// CSS's `flex-direction` and `flex-wrap`, with a space between them.
  var flexFlow: String?
  /// Whether the element has `cursor: pointer`, and its parent does not.
  var hasOwnPointer = false
  /// Whether the element has `position: absolute`.
  var isPositioned = false
  /// Whether CSS lets its content scroll.
  var scrolls = false
  /// Those of `referringAttributes` none of whose ids the page has.
  var danglingAttributes: [String] = []
  /// Whether CSS draws the element's text as bullets.
  var isMasked = false
  /// Whether the element holds a password, although its markup may no longer say so.
  var wasMasked = false
  /// Whether the browser may skip the element's content while that is off the screen.
  package internal(set) var isSkippable: Bool = false

  /// The `value` attribute is dropped here, since it may be a password.
  init(tag: String, attributes: [(name: String, value: String)]) {
    self.tag = tag.lowercased()
    self.attributes =
      attributes.isEmpty ? [:] : Dictionary(attributes.filter { $0.name != "value" }) { first, _ in first }
  }

  /// As the page's script describes a node. `selectorOfFrame` leads to the node's document.
  package init(json: JSON, selectorOfFrame: String) {
    self.init(
      tag: json["tag"]?.string ?? "",
      attributes: json["attributes"]?.members?.map { ($0.key, $0.value.string ?? "") } ?? [])
    language = json["language"]?.string.flatMap(LanguageTag.wellFormed)
    (isPrivate, borrowsPrivate) = (json["isPrivate"]?.bool == true, json["borrowsPrivate"]?.bool == true)
    selector = json["selector"]?.string.map { selectorOfFrame + $0 }
    display = json["display"]?.string
    flexFlow = json["flexFlow"]?.string
    hasOwnPointer = json["hasOwnPointer"]?.bool == true
    isPositioned = json["position"]?.string == "absolute"
    scrolls = json["overflow"]?.string?.allowsScrolling == true
    danglingAttributes = Self.referringAttributes.filter {
      json["dangling"]?.asList.contains(JSON(.string($0))) == true
    }
    wasMasked = json["isMasked"]?.bool == true
    isSkippable = json["isSkippable"]?.bool == true
  }

  var id: String? { attributes["id"].flatMap { $0.isEmpty || $0.isTransientID ? nil : $0 } }
  var tabIndex: Int? { number("tabindex") }
  var namesLiveRegion: Bool { tag == "output" || attributes["role"] != nil || attributes["aria-live"] != nil }
  var isBusy: Bool { word("aria-busy") == "true" }

  /// Whether the element is a frame that names a document to load.
  var namesDocument: Bool {
    let address = word("src") ?? word("data") ?? ""
    return !address.isEmpty && !["about:", "javascript:"].contains(where: address.hasPrefix)
  }

  func word(_ name: String) -> String? { attributes[name]?.trimmed.lowercased() }
  func number(_ name: String) -> Int? { word(name).flatMap { Int($0) } }

  func flow(for role: Role) -> Flow? {
    guard role != .text, role != .listMarker, let display else { return nil }
    return display == "inline" || display == "ruby" ? .inline : display.hasPrefix("inline") ? .inlineBlock : .block
  }

  /// Whether its children are drawn side by side, however wide the window is.
  var laysOutInRow: Bool { display == "table-row" || (display?.hasSuffix("flex") == true && flexFlow == "row nowrap") }

  func isPassword(_ node: Node) -> Bool {
    wasMasked || (tag == "input" && word("type") == "password")
      || (isMasked && node.roles.containsAny(of: Node.rolesThatAreTypedIn))
  }

  func valueText(for node: Node) -> String? {
    node.roles.containsAny(of: [.adjustable, .progressbar, .separator]) ? attributes.unlessEmpty("aria-valuetext") : nil
  }

  /// A name that a browser has made from private text is private too.
  func keepPrivate(_ node: inout Node) {
    if isPrivate { node.keepSecret(.private) }
    guard borrowsPrivate else { return }
    if node.nameSource != .attribute { node.label = node.label?.madePrivate() }
    (node.hint, node.error) = (node.hint?.madePrivate(), node.error?.madePrivate())
    if node.roles[.combobox] { node.value = node.value?.madePrivate() }
  }

  func addDetails(to node: inout Node) {
    node.states[.preformatted] = tag == "pre"
    node.states[.pointer] = hasOwnPointer && !node.isControl && tag != "label"
    node.states[.positioned] = isPositioned && [.label, .generic].contains(node.role)
    guard !attributes.isEmpty else { return }
    node.states[.clickHandler] = attributes["onclick"] != nil && !node.isControl
    node.states[.nativeSlider] = tag == "input" && node.role == .slider
    if node.roles[.table] {
      node.declaredSize = DeclaredSize(rows: count("aria-rowcount"), columns: count("aria-colcount"))
    }
    // A fraction without a line, such as a binomial coefficient, is no division.
    if node.role == .mathFraction, word("linethickness").flatMap({ Double($0.prefix { !$0.isLetter }) }) == 0 {
      node.setRoles([.unknown], among: [.mathFraction])
    }
    node.states[.focusable] = (tabIndex ?? -1) >= 0 && [.generic, .paragraph].contains(node.role)
    node.states[.scrollable] = node.states[.focusable] && scrolls
    // An error's element often comes only with the error.
    node.brokenReferences = danglingAttributes.filter { $0 != "aria-errormessage" || node.states[.invalid] }.map {
      "\($0)=\"\(attributes[$0]?.clipped(toBytes: Self.longestReference) ?? "")\""
    }
    // The tree leaves this off a native box.
    if tag == "input", node.role == .checkbox, attributes["required"] != nil { node.states[.required] = true }
    if let current = word("aria-current"), !["", "false"].contains(current) {
      node.states[Self.kindsOfCurrent[current] ?? .current] = true
    }
    if let order = word("aria-sort").flatMap({ Self.sortOrders[$0] }) { node.states[order] = true }
    if tag == "input", word("type") == "radio" { node.setName = attributes["name"] }
    if let index = count("aria-posinset"), let count = count("aria-setsize") {
      node.position = Position(index, of: count)
    } else {
      node.states[.inPartialSet] = number("aria-setsize") == -1
    }
    let cell = Cell(
      row: count("aria-rowindex"), column: count("aria-colindex"),
      rowSpan: count("rowspan") ?? count("aria-rowspan") ?? 1,
      columnSpan: count("colspan") ?? count("aria-colspan") ?? 1)
    if node.roles.containsAny(of: Roles.cells.union([.row])), cell != Cell(row: nil, column: nil) { node.cell = cell }
  }

  /// A count or an index, from 1.
  private func count(_ name: String) -> Int? { number(name).flatMap { (1...Limits.magnitude).contains($0) ? $0 : nil } }
}

extension String {
  /// For a value of CSS's `overflow`.
  var allowsScrolling: Bool { hasPrefix("auto") || hasSuffix("auto") || hasPrefix("scroll") || hasSuffix("scroll") }
}
