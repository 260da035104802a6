import Support

/// The HTML and Markdown in a string, which an app turns into styles before anybody hears it.
extension String {
  private static let inlineTags: Set<String> = [
    "a", "abbr", "annotation", "b", "big", "bold", "cite", "code", "del", "em", "font", "i", "kbd", "link", "mark", "q",
    "s", "small", "span", "strike", "strong", "sub", "sup", "time", "tt", "u",
  ]
  private static let blockTags: Set<String> = [
    "blockquote", "body", "br", "div", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "html", "img", "li", "ol", "p", "pre",
    "ul",
  ]
  private static let entities = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "hellip": "…", "ndash": "–", "mdash": "—",
    "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”", "laquo": "«", "raquo": "»", "copy": "©", "bull": "•",
  ]
  private static let longestMarkup = 1000

  var asksForInflection: Bool { utf8.contains(UInt8(ascii: "]")) && contains("](inflect") }

  /// An unknown tag, such as "<none>", is text.
  var withoutMarkup: String {
    guard utf8.contains(where: "<&*[".utf8.contains) else { return self }
    var (cursor, text) = (ByteCursor(self), [UInt8]())
    let hasBold = split(separator: "**", omittingEmptySubsequences: false).count > 2 && !contains("***")
    while !cursor.isAtEnd {
      var after = cursor
      if let meant = hasBold && after.take("**") ? "" : Self.takeMarkup(from: &after) {
        cursor = after
        text += meant.utf8
      } else {
        text += [cursor.takeByte()].compactMap(\.self)
      }
    }
    return String(decoding: text, as: UTF8.self)
  }

  /// What the markup that comes next stands for.
  private static func takeMarkup(from cursor: inout ByteCursor) -> String? {
    func take(until end: Unicode.Scalar) -> String? {
      let inside = cursor.take(upTo: longestMarkup) { $0 != UInt8(ascii: end) && $0 != UInt8(ascii: "[") }
      return cursor.take(String(end)) ? inside : nil
    }
    if cursor.take("</") || cursor.take("<") {
      let name = cursor.takeName().lowercased()
      guard inlineTags.contains(name) || blockTags.contains(name), take(until: ">") != nil else { return nil }
      return blockTags.contains(name) ? " " : ""
    }
    if cursor.take("&") {
      let radix = cursor.take("#x") ? 16 : cursor.take("#") ? 10 : nil
      let name = cursor.takeName()
      guard cursor.take(";") else { return nil }
      return radix.flatMap { UInt32(name, radix: $0) }.flatMap(Unicode.Scalar.init).map(String.init) ?? entities[name]
    }
    guard cursor.take("^[") || cursor.take("["), let words = take(until: "]"), cursor.take("("), take(until: ")") != nil
    else { return nil }
    return words.withoutMarkup
  }
}
