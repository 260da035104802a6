import Documents
import Support

/// Apple's `.stringsdict`: the property list in which the plurals of a `.strings` file are kept.
enum StringsDictReader: CatalogueReader {
  private static let formatKey = "NSStringLocalizedFormatKey"

  static func recognizes(_ text: [UInt8]) -> Bool {
    text.starts(with: "<?xml".utf8) && text.opening.offset(of: "<key>\(formatKey)") != nil
  }

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue {
    let root = try XMLElement.parse(document: text)
    let messages = try root.children.flatMap(\.members).map { key, value in
      Catalogue.Message(
        key: key, language: path?.language, template: try template(of: value, named: key), line: value.line)
    }
    return Catalogue(messages: messages)
  }

  /// A string, a format with its variables, a plural rule, or the variants for devices and widths.
  private static func template(of value: XMLElement, named name: String) throws -> Template {
    guard value.name == "dict" else { return try TemplateParser.template(of: value.text, line: value.line) }
    let members = value.members
    if let format = members.first(where: { $0.key == formatKey }) {
      // A variable's forms can name later variables.
      return try members.filter { $0.key != formatKey }.reduce(try template(of: format.value, named: name)) {
        try $0.substituting($1.key, with: try template(of: $1.value, named: $1.key), line: value.line)
      }
    }
    let branches = try members.filter { !$0.key.hasPrefix("NSStringFormat") }.map {
      Choice.Branch(selector: $0.key, template: try template(of: $0.value, named: name))
    }
    if branches.count == 1, branches[0].selector.hasPrefix("NSString") { return branches[0].template }
    let isPlural = branches.count < members.count
    return Template(
      pieces: [
        .choice(
          isPlural ? Choice(plural: branches, argument: name) : Choice(argument: "", kind: .select, branches: branches))
      ])
  }
}

extension XMLElement {
  /// A property list's dictionary has each key and then its value.
  fileprivate var members: [(key: String, value: XMLElement)] {
    zip(children, children.dropFirst()).filter { $0.0.name == "key" }.map { ($0.text, $1) }
  }
}
