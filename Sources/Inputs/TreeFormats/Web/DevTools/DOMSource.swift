import Support
import UITree

/// What an element's markup and layout tell, and the accessibility tree does not.
struct DOMSource {
  /// In lower case.
  let tag: String
  let attributes: [String: String]
  /// Inherited.
  var language: String?
  var frame: Frame?
  var selector: String?
  /// Whether it flows with the text around it.
  var isInline = false
  /// Whether CSS draws its text as bullets.
  var isMasked = false
  /// Whether the browser may skip its content while that is off the screen.
  var isSkippable = false
  /// For a radio button: its place among those of its name.
  var position: Position?

  /// The `value` attribute is dropped here, since it may be a password.
  init(tag: String, attributes: [(name: String, value: String)]) {
    self.tag = tag.lowercased()
    self.attributes = Dictionary(attributes.filter { $0.name != "value" }) { first, _ in first }
  }

  var id: String? { attributes["id"].flatMap { $0.isEmpty || $0.isTransientID ? nil : $0 } }
  var tabIndex: Int? { number("tabindex") }

  /// Whether it is a frame that names a document to load.
  var namesDocument: Bool {
    let address = word("src") ?? word("data") ?? ""
    return !address.isEmpty && !["about:", "javascript:"].contains(where: address.hasPrefix)
  }

  func word(_ name: String) -> String? { attributes[name]?.trimmed.lowercased() }
  func number(_ name: String) -> Int? { word(name).flatMap { Int($0) } }
  /// A count or an index, from 1.
  func count(_ name: String) -> Int? { number(name).flatMap { (1...Limits.magnitude).contains($0) ? $0 : nil } }
}

extension WebElement {
  private static let kindsOfCurrent: [String: Trait] = [
    "page": .currentPage, "step": .currentStep, "location": .currentLocation, "date": .currentDate,
    "time": .currentTime,
  ]
  private static let rangeRoles: Set<String> = [
    "slider", "spinbutton", "progressbar", "meter", "scrollbar", "separator",
  ]

  /// Adds what the markup knows. `isSecret` is for a password that is on show.
  mutating func join(_ source: DOMSource, isSecret: Bool) {
    (language, frame, markup.selector) = (source.language, source.frame, source.selector)
    guard role != "text" else { return }
    isInline = source.isInline && role == "generic" && name?.isEmpty != false && !isAnchor && live == nil
    if Self.rangeRoles.contains(role), let text = source.attributes["aria-valuetext"], !text.isEmpty { value = text }
    joinStates(source, isSecret: isSecret)
    hasTabIndex = source.tabIndex != nil
    if let tabIndex = source.tabIndex, tabIndex < 0 { takesTab = false }

    position = source.position
    if let index = source.count("aria-posinset"), let count = source.count("aria-setsize") {
      position = Position(index, of: count)
    }
    place = TablePlace(
      row: source.count("aria-rowindex"), column: source.count("aria-colindex"),
      rowSpan: source.count("rowspan") ?? source.count("aria-rowspan") ?? 1,
      columnSpan: source.count("colspan") ?? source.count("aria-colspan") ?? 1)
  }

  private mutating func joinStates(_ source: DOMSource, isSecret: Bool) {
    let isPassword = source.tag == "input" && source.word("type") == "password"
    let isMaskedField = source.isMasked && Self.fieldRoles.contains(role)
    judge(isMasked: isSecret || isPassword || isMaskedField, source: source)
    states[.focusable] = (source.tabIndex ?? -1) >= 0 && ["generic", "paragraph"].contains(role)
    // The tree leaves this off a native box.
    let isRequiredBox = source.tag == "input" && role == "checkbox" && source.attributes["required"] != nil
    if isRequiredBox { states[.required] = true }
    if let current = source.word("aria-current"), !["", "false"].contains(current) {
      states[Self.kindsOfCurrent[current] ?? .current] = true
    }
    if let sort = source.word("aria-sort").flatMap(Trait.init(ariaSort:)) { states[sort] = true }
  }
}

extension Trait {
  init?(ariaSort order: String) {
    guard let trait = ["ascending": Trait.sortedAscending, "descending": .sortedDescending][order] else { return nil }
    self = trait
  }
}
