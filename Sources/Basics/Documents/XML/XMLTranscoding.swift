import Support

extension XMLElement {
  /// A document as UTF-8, whichever encoding it declares. The parser decodes it, and each element keeps its line.
  static func transcodedToUTF8(_ document: [UInt8]) throws -> [UInt8] {
    guard document.offset(of: "<!ENTITY") == nil else {
      throw Diagnostic("the XML declares an entity", remedy: "save it as UTF-8, without its DOCTYPE")
    }
    var (text, line) = ("", 1)
    func write(_ element: XMLElement) {
      text += String(repeating: "\n", count: max(0, element.line - line)) + "<" + element.name
      line = max(line, element.line)
      for (name, value) in element.attributes { text += " \(name)=\"\(value.asAttributeValue)\"" }
      text += ">"
      element.children.forEach(write)
      text += "</\(element.name)>"
    }
    write(try parse(document[...], line: 1))
    return Array(text.utf8)
  }
}

extension String {
  fileprivate var asAttributeValue: String {
    unicodeScalars.map { "<>&\"\n\t\r".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}
