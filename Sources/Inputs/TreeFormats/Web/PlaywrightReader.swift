import Documents
import Support
import UITree

/// Reads Playwright's ARIA snapshots: YAML items such as `- button "Pay" [disabled]`, or the same as JSON.
enum PlaywrightReader {
  private static let otherRoles: Set<String> = [
    "heading", "paragraph", "generic", "document", "application", "status", "log", "iframe", "blockquote", "listitem",
    "row", "rowgroup", "note", "tooltip", "term", "definition", "caption", "feed", "timer", "marquee", "math", "image",
    "scrollbar",
  ]
  private static let roles = otherRoles.union(WebElement.widgets.keys).union(WebElement.containers.keys)
    .union(WebElement.inlineRoles).union(WebElement.cellRoles)
  private static let marks: [String: Trait] = [
    "checked": .checked, "pressed": .pressed, "expanded": .expanded, "selected": .selected, "disabled": .notEnabled,
    "required": .required, "invalid": .invalid,
  ]

  static func captures(in lines: Lines) -> FoundCaptures? {
    let snapshots = PlaywrightSnapshot.all(in: lines)
    let captures = snapshots.map { snapshot in
      Capture(format: .playwright) { _, _ in
        tree(of: try snapshot.items().flatMap { try elements(item: $0, depth: 0) }, title: snapshot.title)
      }
    }
    return snapshots.first.map { FoundCaptures(offset: $0.offset, captures: captures) }
  }

  static func capture(_ json: JSON) -> Capture? {
    guard let role = json.array?.first?["role"]?.string, isRole(role), json.asList.allSatisfy(isElement) else {
      return nil
    }
    return Capture(format: .playwright) { _, _ in tree(of: json.asList.map(element(json:)), title: nil) }
  }

  private static func tree(of elements: [WebElement], title: String?) -> Tree {
    var document = WebElement(role: "document", name: title, children: elements)
    document.markLinks(within: nil)
    return WebPage.tree(of: document)
  }

  /// Text, or a role with none of the keys that only utter's own nodes have.
  private static func isElement(_ json: JSON) -> Bool {
    guard json.members != nil else { return json.scalar != nil }
    let hasKeyOfOurs = ["label", "traits", "value", "hint", "container"].contains { json[$0] != nil }
    guard (json["role"] ?? json["text"]) != nil, !hasKeyOfOurs else { return false }
    return json["children"]?.asList.allSatisfy(isElement) ?? true
  }

  static func isRole(_ name: String) -> Bool { roles.contains(name) }

  static func isRoleCutShort(_ word: String) -> Bool {
    !word.isEmpty && !isRole(word) && roles.contains { $0.hasPrefix(word) }
  }

  private static func elements(item: JSON, depth: Int) throws -> [WebElement] {
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: item.line) }
    let entries = item.members ?? item.string.map { [JSON.Member($0, JSON(.null))] } ?? []
    return try entries.filter { !$0.key.hasPrefix("/") }.map { entry in
      var element = try element(heading: entry.key, line: item.line)
      if element.role == "text" { return text(entry.value.string ?? "", line: item.line) }
      element.placeholder = entry.value.array?.lazy.compactMap { $0["/placeholder"]?.string }.first
      element.url = entry.value.array?.lazy.compactMap { $0["/url"]?.string }.first
      if let content = entry.value.string { element.children = [text(content, line: item.line)] }
      if let items = entry.value.array {
        element.children = try items.flatMap { try elements(item: $0, depth: depth + 1) }
      }
      return completed(element)
    }
  }

  /// `role "name" [mark] [mark=value]`. The name comes first, since brackets inside it are no marks.
  private static func element(heading: String, line: Int?) throws -> WebElement {
    var element = WebElement(role: heading.prefix { $0 != " " }.lowercased(), line: line)
    var rest = Array(heading.utf8.drop { $0 != .space }.drop { $0 == .space })
    if rest.first == UInt8(ascii: "\"") {
      var parser = JSONParser(rest, line: line ?? 1)
      element.name = try parser.next().string
      rest.removeFirst(parser.offset)
    } else if rest.first == UInt8(ascii: "/"), let end = rest.lastIndex(of: UInt8(ascii: "/")) {
      // A name that starts and ends with a slash is written bare, as a template's patterns are.
      guard !rest[...end].contains(where: "\\|*+^$".utf8.contains) else {
        throw Diagnostic(
          "a name is a pattern, not text", remedy: "give the output of ariaSnapshot() itself", line: line)
      }
      element.name = String(decoding: rest[...end], as: UTF8.self)
      rest.removeFirst(end + 1)
    }
    if isRoleCutShort(heading) || rest.last(where: "[]".utf8.contains) == UInt8(ascii: "[") {
      throw Diagnostic.cutOff("this line ends in the middle of a word", line: line)
    }
    for mark in String(decoding: rest, as: UTF8.self).split(whereSeparator: "[] ".contains) {
      let parts = mark.split(separator: "=", maxSplits: 1).map(String.init)
      apply(parts.first ?? "", value: parts.count > 1 ? parts[1] : "true", to: &element)
    }
    return element
  }

  private static func element(json: JSON) -> WebElement {
    guard let role = json["role"]?.string, role != "text" else {
      return text((json["text"] ?? json["name"] ?? json).scalar ?? "", line: json.line)
    }
    var element = WebElement(
      role: role, line: json.line, name: json["name"]?.string, placeholder: json["placeholder"]?.string)
    element.url = json["url"]?.string
    element.frame = Frame(json: json["box"])
    element.children = (json["children"] ?? json["text"])?.asList.map(element(json:)) ?? []
    for member in json.members ?? [] {
      apply(member.key, value: member.value.scalar ?? String(member.value.bool ?? false), to: &element)
    }
    return completed(element)
  }

  private static func apply(_ mark: String, value: String, to element: inout WebElement) {
    if mark == "ref" { element.id = value }
    if mark == "active" { element.isFocused = value != "false" }
    if mark == "aria-hidden" || mark == "ariaHidden" { element.isHidden = value != "false" }
    if mark == "box" { element.frame = Frame(value.numbers) ?? element.frame }
    if mark == "level" { element.level = Int(value) }
    guard let trait = marks[mark] else { return }
    element.states[value == "mixed" ? .mixed : trait] = value != "false"
    if trait == .pressed { element.states[.toggleButton] = true }
  }

  /// Playwright trims each piece of text, so the spaces between pieces are put back.
  private static func text(_ text: String, line: Int?) -> WebElement {
    WebElement(role: "text", line: line, name: text.first.map(".,;:!?)".contains) == true ? text : " " + text)
  }

  /// Fills in what the format leaves to be inferred.
  private static func completed(_ element: WebElement) -> WebElement {
    var element = element
    let content = element.children.filter { $0.role == "text" }.map(\.textContent).joined()
    switch element.role {
    case "textbox", "searchbox", "spinbutton":
      element.value = content
    case "slider", "meter", "progressbar":
      // There is no value, only the text that is drawn, perhaps on the thumb and again in a read-out.
      element.value = content.withoutCopies
    case "combobox":
      let drawn = element.children.filter { ["text", "generic"].contains($0.role) }.map(\.textContent).joined()
      element.value = element.selectedOption ?? drawn
      element.states[.collapsed] = !element.states[.expanded]
    case "iframe": element.unread = element.children.isEmpty ? .frameNotInDump : nil
    case "alert": element.live = .assertive
    case "status", "log": element.live = .polite
    default: break
    }
    // Playwright prints passwords in the clear and does not mark them, so a field's name has to tell.
    element.judge(isMasked: nil)
    return element
  }
}

extension WebElement {
  /// Through any groups.
  fileprivate var selectedOption: String? {
    children.lazy.compactMap { $0.states[.selected] ? $0.name : $0.selectedOption }.first
  }
}
