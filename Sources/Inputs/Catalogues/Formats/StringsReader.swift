import Support

/// Apple's `.strings`: a property list in the old notation, with `"key" = "value";` for each string.
struct StringsReader: CatalogueReader {
  private var cursor: ByteCursor
  /// The last comment that was skipped, which describes the next entry.
  private var comment: String?

  static func recognizes(_ text: [UInt8]) -> Bool {
    var reader = StringsReader(cursor: ByteCursor(text.opening))
    guard (try? reader.skipComments()) != nil, reader.cursor.next == .quote else { return false }
    return (try? reader.entry())?.value != nil
  }

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue {
    guard !text.starts(with: "<?xml".utf8), !text.starts(with: "bplist".utf8) else {
      throw Diagnostic("this is a property list, as a built app has", remedy: "give the project's own .strings file")
    }
    var (reader, catalogue) = (StringsReader(cursor: ByteCursor(text)), Catalogue())
    var places: [String: Int] = [:]
    try reader.skipComments()
    while !reader.cursor.isAtEnd {
      let (line, comment) = (reader.cursor.line, reader.comment.take())
      let (key, value) = try reader.entry()
      let message = Catalogue.Message(
        key: key, language: path?.language, template: try TemplateParser.template(of: value ?? key, line: line),
        comment: comment, line: line)
      // As on a device, the last of a key's strings wins.
      if let place = places[key] {
        catalogue.messages[place] = message
      } else {
        places[key] = catalogue.messages.count
        catalogue.messages.append(message)
      }
      try reader.skipComments()
    }
    return catalogue
  }

  /// `"key";` has no value, and stands for itself.
  private mutating func entry() throws -> (key: String, value: String?) {
    let line = cursor.line
    let key = try string()
    var value: String?
    if cursor.take("=") {
      try skipComments()
      value = try string()
    }
    guard cursor.take(";") else {
      throw Diagnostic(
        "the entry does not end with a semicolon",
        remedy: #"write it as "key" = "value"; with a backslash before any quote inside it"#, line: line)
    }
    comment = nil
    return (key, value)
  }

  private mutating func string() throws -> String {
    let (line, isQuoted) = (cursor.line, cursor.next == .quote)
    let text =
      isQuoted ? cursor.takeQuoted(acrossLines: true) : cursor.take { $0.isLetterOrDigit || "_$/:.-".utf8.contains($0) }
    guard let text, isQuoted || !text.isEmpty else {
      let cause = isQuoted ? "the string is never closed" : "a string was expected"
      throw Diagnostic(cause, remedy: #"write each entry as "key" = "value"; with straight quotes"#, line: line)
    }
    try skipComments()
    return text
  }

  private mutating func skipComments() throws {
    while true {
      cursor.skipBlanks()
      let line = cursor.line
      if cursor.take("//") {
        comment = cursor.take { $0 != .lineFeed }
      } else if cursor.take("/*") {
        comment = cursor.take(through: "*/")
        if comment == nil { throw Diagnostic("the comment is never closed", remedy: "end it with */", line: line) }
      } else {
        return
      }
    }
  }
}
