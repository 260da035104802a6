import Documents
import Support

/// Flutter's Application Resource Bundle: ICU messages by key, each with its metadata under `@key`.
enum ARBReader: CatalogueReader {
  static func recognizes(_ text: [UInt8]) -> Bool { text.firstKey?.hasPrefix("@@") == true }

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue {
    let json = try JSONParser.parse(text)
    guard let members = json.members else {
      throw Diagnostic(
        "this is no resource bundle", remedy: "write one JSON object of keys and strings", line: json.line)
    }
    let values = Dictionary(members.map { ($0.key, $0.value) }) { _, last in last }
    let language = values["@@locale"]?.string.flatMap(CataloguePath.tag) ?? path?.language
    var seen: Set<String> = []
    let messages = try members.map(\.key).filter { !$0.hasPrefix("@") && seen.insert($0).inserted }.map { key in
      let (value, metadata) = (values[key] ?? json, values["@" + key])
      let template = try TemplateParser.template(of: try value.asString(key), line: value.line, takesPrintf: false)
      let described = template.replacingPlaceholders { placeholder in
        .placeholder(
          placeholder.name.flatMap { metadata?["placeholders"]?[$0] }.map(placeholder.described) ?? placeholder)
      }
      return Catalogue.Message(
        key: key, language: language, template: described, comment: metadata?["description"]?.string, line: value.line)
    }
    return Catalogue(messages: messages)
  }
}

extension Placeholder {
  /// With the type, the format and the example that the metadata gives it.
  fileprivate func described(by metadata: JSON) -> Placeholder {
    if case .count = kind { return self }
    var placeholder = self
    placeholder.example = metadata["example"]?.scalar
    let format = metadata["format"]?.string?.lowercased() ?? ""
    switch metadata["type"]?.string {
    case "DateTime": placeholder.kind = format.hasPrefix("j") || format.hasPrefix("h") ? .time : .date
    case _ where format.contains("currency"): placeholder.kind = .money
    case _ where format.contains("percent"): placeholder.kind = .percentage
    case "int", "num": placeholder.kind = .integer
    case "double": placeholder.kind = .decimal(places: nil)
    default: break
    }
    return placeholder
  }
}
