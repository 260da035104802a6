import Documents
import Support

/// Android's `strings.xml`, with its strings, plurals and arrays.
struct AndroidStringsReader: CatalogueReader {
  private static let reference = "@string/"
  private static let longestChain = 8

  /// The strings by name, to resolve `@string/` references.
  private let strings: [String: XMLElement]

  static func recognizes(_ text: [UInt8]) -> Bool {
    var cursor = ByteCursor(text)
    while true {
      cursor.skipBlanks()
      let end = cursor.take("<?") ? "?>" : cursor.take("<!--") ? "-->" : nil
      guard let end else { return cursor.isAt("<resources") || cursor.isAt("<!DOCTYPE resources") }
      guard cursor.take(through: end) != nil else { return false }
    }
  }

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue {
    let root = try XMLElement.parse(document: text)
    let named = try root.children.filter(\.holdsWords).map { element in
      guard let name = element["name"] else {
        throw Diagnostic("the <\(element.name)> has no name", remedy: "give it name=\"…\"", line: element.line)
      }
      return (name + (element["product"].map { " (\($0))" } ?? ""), element)
    }
    let reader = Self(strings: Dictionary(named.filter(\.1.isString)) { _, last in last })
    let language = path?.language ?? root["tools:locale"].flatMap(CataloguePath.tag)
    let messages = try named.map { key, element in
      Catalogue.Message(key: key, language: language, template: try reader.template(of: element), line: element.line)
    }
    return Catalogue(messages: messages)
  }

  private func template(of resource: XMLElement) throws -> Template {
    if resource.isString { return try string(in: resource) }
    guard resource.name == "plurals" else { return Template(items: try resource.children.map(string)) }
    let branches = try resource.children.map { item in
      guard let quantity = item["quantity"] else {
        throw Diagnostic("the item has no quantity", remedy: "give it one, such as quantity=\"other\"", line: item.line)
      }
      return Choice.Branch(selector: quantity, template: try string(in: item))
    }
    return Template(pieces: [.choice(Choice(plural: branches))])
  }

  /// A reference to another file's resource gives an empty template, since its text is read with that file.
  private func string(in element: XMLElement) throws -> Template {
    let chain = sequence(first: element) { link in
      link.text.trimmed.hasPrefix(Self.reference)
        ? strings[String(link.text.trimmed.dropFirst(Self.reference.count))] : nil
    }
    let target = Array(chain.prefix(Self.longestChain)).last ?? element
    guard !target.isReference else { return Template() }
    var parser = TemplateParser()
    let pieces = try runs(in: target).flatMap { text, marker in
      let template = try parser.template(of: text.unescaped, line: target.line)
      return template.replacingPlaceholders { placeholder in
        var placeholder = placeholder
        placeholder.example = template.placeholders.count == 1 ? marker?["example"] : nil
        placeholder.name = placeholder.name ?? marker?["id"]
        return .placeholder(placeholder)
      }.pieces
    }
    return Template(pieces: pieces)
  }

  /// The element's text, parted only where an `<xliff:g>` marks a placeholder. Other tags are styles.
  private func runs(in element: XMLElement) -> [(text: String, marker: XMLElement?)] {
    var runs: [(text: String, marker: XMLElement?)] = []
    func add(_ text: String, marker: XMLElement? = nil) {
      if marker == nil, let last = runs.indices.last, runs[last].marker == nil {
        runs[last].text += text
      } else {
        runs.append((text, marker))
      }
    }
    func visit(_ inner: XMLElement) {
      let isMarker = inner.name.hasSuffix(":g") && (inner["example"] ?? inner["id"]) != nil
      add(inner.name == "br" ? " " : inner.text, marker: isMarker ? inner : nil)
      for child in inner.children {
        visit(child)
        add(child.tail)
      }
    }
    visit(element)
    return runs
  }
}

extension XMLElement {
  fileprivate var isString: Bool { name == "string" || (name == "item" && self["type"] == "string") }
  fileprivate var holdsWords: Bool { isString || name == "plurals" || name == "string-array" }

  /// "@string/name", "@android:string/ok", "?attr/title". Plain text escapes a leading "@" or "?".
  fileprivate var isReference: Bool {
    let written = text.trimmed
    return (written.hasPrefix("@") || written.hasPrefix("?")) && written.contains("/") && !written.contains(" ")
  }
}

extension String {
  /// Bare double quotes only keep the white space between them, and are not shown.
  fileprivate var unescaped: String {
    var (cursor, text) = (ByteCursor(self), [UInt8]())
    while let byte = cursor.takeByte() {
      if byte == .backslash { text += cursor.takeEscape() } else if byte != .quote { text.append(byte) }
    }
    return String(decoding: text, as: UTF8.self)
  }
}
