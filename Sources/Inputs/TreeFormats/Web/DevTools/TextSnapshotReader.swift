import Documents
import Support

/// Reads Chrome DevTools MCP's `take_snapshot`, which is Puppeteer's as text: `uid=1_4 button "Pay" disabled`.
enum TextSnapshotReader {
  private struct Element: PrintedNode {
    let json: JSON
    let hasUnclosedText: Bool
  }

  private static let opening = "uid="
  private static let root = " RootWebArea"
  private static let mostUnknownAttributes = 3
  /// Nothing in a text is escaped, so it ends only at a quote that has one of these after it, or nothing.
  private static let attributes: Set<Substring> = [
    "atomic", "autocomplete", "busy", "checkable", "checked", "description", "details", "disableable", "disabled",
    "errormessage", "expandable", "expanded", "focusable", "focused", "haspopup", "invalid", "keyshortcuts", "level",
    "live", "modal", "multiline", "multiselectable", "orientation", "pressed", "readonly", "relevant", "required",
    "roledescription", "selectable", "selected", "url", "value", "valuemax", "valuemin", "valuetext", "[selected",
  ]
  private static let numericAttributes: Set<Substring> = ["level", "valuemax", "valuemin"]

  static func captures(in text: [UInt8], lines: Lines) -> FoundCaptures? {
    guard text.offset(of: opening) != nil else { return nil }
    // A log's "uid=10_7 started" has no name in quotes, and is no root.
    let outlines = Outline.all(in: lines, opening: opening(in:)).filter {
      $0.entries.contains { $0.head.contains("\"") || $0.head.contains(root) }
    }
    return outlines.captures(as: .puppeteer) { outline, warnings in
      if let last = outline.entries.last, last.lastWords?.wholeMatch(of: /uid=(\d+(_\d* ?)?)?/) != nil {
        warnings.note(.cutOff("the node after this one has only its id", line: last.line))
      }
      if let last = outline.entries.last,
        PlaywrightReader.isRoleCutShort(String(last.head.drop { $0 != " " }.dropFirst()))
      {
        warnings.note(.cutOff("this line ends in the middle of a word", line: last.line))
      }
      return try PuppeteerReader.tree(of: try outline.nested(warnings: &warnings, node).map(\.json))
    }
  }

  /// A user's id, as in "uid=1000", has no underscore.
  private static func opening(in line: String) -> Outline.Opening? {
    guard let found = line.firstRange(of: opening), line[..<found.lowerBound].last ?? " " == " " else { return nil }
    let id = line[found.upperBound...].prefix { $0.isNumber || $0 == "_" }
    let rest = line[id.endIndex...]
    guard id.contains("_"), rest.first == " ", rest.dropFirst().first?.isLetter == true else { return nil }
    return Outline.Opening(start: found.lowerBound, isLikeRoot: rest.hasPrefix(root))
  }

  private static func node(_ entry: Outline.Entry, children: [Element]) -> Element {
    var rest = ([entry.head] + entry.body).joined(separator: "\n").dropFirst(opening.count)
    var members = [JSON.Member("id", word(&rest).json), JSON.Member("role", word(&rest).json)]
    var hasUnclosedText = false
    func quoted(_ rest: inout Substring) -> Substring? {
      if rest.dropFirst().first == "\"", !rest.dropFirst(2).contains("\"") { hasUnclosedText = true }
      return Self.quoted(&rest)
    }
    if let name = quoted(&rest) { members.append(JSON.Member("name", name.json)) }
    while case let key = word(&rest), !key.isEmpty {
      let value = rest.first == "=" ? quoted(&rest) : nil
      members.append(JSON.Member(String(key), json(ofAttribute: key, value: value)))
    }
    let keys = members.map(\.key)
    if keys.contains("expandable"), !keys.contains("expanded") {
      members.append(JSON.Member("expanded", JSON(.bool(false))))
    }
    members.append(JSON.Member("children", JSON(.array(children.map(\.json)))))
    return Element(json: JSON(.object(members), line: entry.line), hasUnclosedText: hasUnclosedText)
  }

  /// An attribute without a value is a flag.
  private static func json(ofAttribute key: Substring, value: Substring?) -> JSON {
    guard let value else { return JSON(.bool(true)) }
    let isNumber = numericAttributes.contains(key) && Double(value) != nil
    return isNumber ? JSON(.number(String(value))) : value.json
  }

  /// Empty at the end of the line.
  private static func word(_ rest: inout Substring) -> Substring {
    let word = rest.drop { $0 == " " }.prefix { !$0.isWhitespace && $0 != "=" }
    rest = rest[word.endIndex...]
    return word
  }

  /// After a space or an equals sign.
  private static func quoted(_ rest: inout Substring) -> Substring? {
    guard rest.dropFirst().first == "\"" else { return nil }
    let inside = rest.dropFirst().dropFirst()
    let end = inside.indices.first { inside[$0] == "\"" && endsText(before: inside[$0...].dropFirst()) }
    let text = end.map { inside[..<$0] } ?? inside.prefix { !$0.isNewline }
    rest = inside[text.endIndex...].dropFirst(end == nil ? 0 : 1)
    return text
  }

  private static func endsText(before rest: Substring) -> Bool {
    var rest = rest
    guard rest.first?.isWhitespace ?? true else { return false }
    for unknown in 0...mostUnknownAttributes {
      let next = word(&rest)
      let isAttribute = attributes.contains(next) || rest.hasPrefix("=\"")
      let nothingFollows = next.isEmpty && unknown == 0
      if isAttribute || nothingFollows { return true }
      guard !next.isEmpty, next.allSatisfy(\.isLowercase) else { break }
    }
    return false
  }
}

extension Substring {
  fileprivate var json: JSON { JSON(.string(String(self))) }
}
