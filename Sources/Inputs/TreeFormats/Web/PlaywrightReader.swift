import Documents
import SpokenText
import Support
import UITree

/// Reads Playwright's ARIA snapshots: YAML items such as `- button "Pay" [disabled]`, or the same as JSON.
struct PlaywrightReader {
  /// What one entry says of an element, before its children are known.
  private struct Entry {
    let role: String
    let line: Int?
    var name: String?
    var placeholder: String?
    var url: String?
    var frame: Frame?
    var marks: [(name: String, value: String)] = []
  }

  /// ARIA's are the roles whose names are all in lower case, and utter has only these few such names of its own.
  private static let roles = Set(Role.names.filter { $0 == $0.lowercased() } + ["img"]).subtracting([
    "label", "legend", "figcaption", "select", "datalist", "summary", "presentation", "unknown", "adjustable",
    "clickable", "landmark", "series",
  ])

  private static let states: [String: State] = [
    "checked": .checked, "pressed": .pressed, "expanded": .expanded, "selected": .selected, "disabled": .disabled,
    "required": .required, "invalid": .invalid,
  ]

  private var page = NestedPage()

  static func captures(in lines: Lines) -> FoundCaptures? {
    let snapshots = PlaywrightSnapshot.all(in: lines)
    let captures = snapshots.map { snapshot in
      Capture(format: .playwright) { _, _ in
        var reader = PlaywrightReader()
        let content = try snapshot.items().flatMap { try reader.branches(item: $0, depth: 0) }
        return reader.page.tree(of: content, title: snapshot.title)
      }
    }
    return snapshots.first.map { FoundCaptures(offset: $0.offset, captures: captures) }
  }

  static func capture(_ json: JSON) -> Capture? {
    guard let role = json.array?.first?["role"]?.string, isRole(role), json.asList.allSatisfy(isElement) else {
      return nil
    }
    return Capture(format: .playwright) { _, _ in
      var reader = PlaywrightReader()
      let content = json.asList.map { reader.branch(json: $0) }
      return reader.page.tree(of: content, title: nil)
    }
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

  private mutating func branches(item: JSON, depth: Int) throws -> [Branch] {
    guard depth < Limits.nodeDepth else { throw Diagnostic.tooDeep(line: item.line) }
    let members = item.members ?? item.string.map { [JSON.Member($0, JSON(.null))] } ?? []
    return try members.filter { !$0.key.hasPrefix("/") }.map { member in
      var entry = try Self.entry(heading: member.key, line: item.line)
      if entry.role == "text" { return text(member.value.string ?? "", line: item.line) }
      entry.placeholder = member.value.array?.lazy.compactMap { $0["/placeholder"]?.string }.first
      entry.url = member.value.array?.lazy.compactMap { $0["/url"]?.string }.first
      let nested = try member.value.array?.flatMap { try branches(item: $0, depth: depth + 1) }
      return branch(entry, children: nested ?? member.value.string.map { [text($0, line: item.line)] } ?? [])
    }
  }

  /// `role "name" [mark] [mark=value]`. The name comes first, since brackets inside it are no marks.
  private static func entry(heading: String, line: Int?) throws -> Entry {
    var entry = Entry(role: heading.prefix { $0 != " " }.lowercased(), line: line)
    var rest = Array(heading.utf8.drop { $0 != .space }.drop { $0 == .space })
    if rest.first == UInt8(ascii: "\"") {
      var parser = JSONParser(rest, line: line ?? 1)
      entry.name = try parser.next().string
      rest.removeFirst(parser.offset)
    } else if rest.first == UInt8(ascii: "/"), let end = rest.lastIndex(of: UInt8(ascii: "/")) {
      // A name that starts and ends with a slash is written bare, as a template's patterns are.
      guard !rest[...end].contains(where: "\\|*+^$".utf8.contains) else {
        throw Diagnostic(
          "a name is a pattern, not text", remedy: "give the output of ariaSnapshot() itself", line: line)
      }
      entry.name = String(decoding: rest[...end], as: UTF8.self)
      rest.removeFirst(end + 1)
    }
    if isRoleCutShort(heading) || rest.last(where: "[]".utf8.contains) == UInt8(ascii: "[") {
      throw Diagnostic.cutOff("this line ends in the middle of a word", line: line)
    }
    for mark in String(decoding: rest, as: UTF8.self).split(whereSeparator: "[] ".contains) {
      let parts = mark.split(separator: "=", maxSplits: 1).map(String.init)
      entry.marks.append((parts.first ?? "", parts.count > 1 ? parts[1] : "true"))
    }
    return entry
  }

  private mutating func branch(json: JSON) -> Branch {
    guard let role = json["role"]?.string, role != "text" else {
      return text((json["text"] ?? json["name"] ?? json).scalar ?? "", line: json.line)
    }
    let entry = Entry(
      role: role, line: json.line, name: json["name"]?.string, placeholder: json["placeholder"]?.string,
      url: json["url"]?.string, frame: Frame(json: json["box"]),
      marks: json.members?.map { ($0.key, $0.value.scalar ?? String($0.value.bool ?? false)) } ?? [])
    return branch(entry, children: (json["children"] ?? json["text"])?.asList.map { branch(json: $0) } ?? [])
  }

  /// Playwright trims each piece of text, so the spaces between pieces are put back.
  private mutating func text(_ text: String, line: Int?) -> Branch {
    page.branch(Node(.text, name: text.first.map(".,;:!?)".contains) == true ? text : " " + text, line: line))
  }

  /// Fills in what the format leaves to be inferred.
  private mutating func branch(_ entry: Entry, children: [Branch]) -> Branch {
    var node = Node(Role(aria: entry.role) ?? .unknown, name: entry.name, line: entry.line)
    node.frame = entry.frame
    node.setAddress(entry.url, onPageAt: nil)
    for (name, value) in entry.marks { Self.apply(name, value: value, to: &node) }
    let content = children.filter(\.isText).map(\.drawnText).joined()
    var value: String?
    switch node.role {
    case .textbox, .searchbox, .spinbutton: value = content
    // There is no value, only the text that is drawn, perhaps on the thumb and again in a read-out.
    case .slider, .meter, .progressbar: value = content.withoutCopies
    case .combobox:
      value = children.selectedOption ?? children.filter { $0.isText || $0.role == .generic }.map(\.drawnText).joined()
      node.states[.collapsed] = !node.states[.expanded]
    case .iframe: node.unread = children.isEmpty ? .frameNotInDump : nil
    case .alert: node.live = .assertive
    case .status, .log: node.live = .polite
    default: break
    }
    // Playwright prints passwords in the clear and does not mark them, so a field's name has to tell.
    let secret = node.setTexts(
      value: value, placeholder: entry.placeholder, description: nil, isMasked: nil,
      isChosenFrom: children.contains { $0.role == .option })
    var children = children
    // No space is drawn at the start of a block.
    if node.flow == .block, children.first?.isText == true {
      children[0].label = children[0].label.map { $0.spacing.first == .space ? $0[1..<$0.characterCount] : $0 }
    }
    return page.branch(node, children: children, secret: secret)
  }

  private static func apply(_ mark: String, value: String, to node: inout Node) {
    if mark == "ref" { node.id = value }
    if mark == "active" { node.isFocused = value != "false" }
    if mark == "aria-hidden" || mark == "ariaHidden" { node.isHidden = value != "false" }
    if mark == "box" { node.frame = Frame(value.numbers) ?? node.frame }
    if mark == "level" { node.setLevel(Int(value)) }
    guard let state = states[mark] else { return }
    node.states[value == "mixed" ? .mixed : state] = value != "false"
    if state == .pressed { node.addRole(.toggleButton) }
  }
}

extension Branch {
  fileprivate var drawnText: String { children.isEmpty ? self.label?.shown ?? "" : children.map(\.drawnText).joined() }
}

extension [Branch] {
  /// Through any groups.
  fileprivate var selectedOption: String? {
    lazy.compactMap { $0.states[.selected] ? $0.label?.shown : $0.children.selectedOption }.first
  }
}
