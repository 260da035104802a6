import Documents
import Support

/// Xcode's String Catalog, which holds every language.
enum XCStringsReader: CatalogueReader {
  static func recognizes(_ text: [UInt8]) -> Bool { text.firstKey == "sourceLanguage" }

  static func catalogue(in text: [UInt8], at path: CataloguePath?) throws -> Catalogue {
    let json = try JSONParser.parse(text)
    guard let source = json["sourceLanguage"]?.string, let strings = json["strings"] else {
      throw Diagnostic(
        "this is no String Catalog", remedy: "it needs \"sourceLanguage\" and \"strings\", as Xcode writes them",
        line: json.line)
    }
    var byLanguage: [String: [Catalogue.Message]] = [source: []]
    for string in try strings.asMembers("strings") {
      _ = try string.value.asMembers(string.key)
      let localizations = try string.value["localizations"]?.asMembers("localizations") ?? []
      var templates = try localizations.map { ($0.key, try template(of: $0.value, named: $0.key)) }
      // Without a source text, the app shows the key.
      if !localizations.contains(where: { $0.key == source }) {
        let line = string.value.line
        templates.append((source, (try TemplateParser.template(of: string.key, line: line), line)))
      }
      let original = templates.first { $0.0 == source }?.1.template
      for (language, (template, line)) in templates {
        byLanguage[language, default: []].append(
          Catalogue.Message(
            key: string.key, language: CataloguePath.tag(ofLocale: language), template: template,
            comment: string.value["comment"]?.string, line: line, source: language == source ? nil : original))
      }
    }
    let languages = [source] + byLanguage.keys.filter { $0 != source }.sorted()
    return Catalogue(
      messages: languages.flatMap { byLanguage[$0] ?? [] }, languages: languages.compactMap(CataloguePath.tag))
  }

  /// Reads a localization, a variation or a substitution. The line is that of the unit's text, if it has just one.
  private static func template(
    of unit: JSON, named name: String, counting argument: String = Choice.unnamedArgument
  ) throws -> (template: Template, line: Int?) {
    var found: (template: Template, line: Int?)
    if let variation = try unit["variations"]?.asMembers("variations").first {
      let branches = try variation.value.asMembers(variation.key).map {
        Choice.Branch(
          selector: $0.key, template: try template(of: $0.value, named: $0.key, counting: argument).template)
      }
      let choice =
        variation.key == "plural"
        ? Choice(plural: branches, argument: argument)
        : Choice(argument: variation.key, kind: .select, branches: branches)
      found = (Template(pieces: [.choice(choice)]), unit.line)
    } else if let value = unit["stringUnit"]?["value"] {
      found = (try TemplateParser.template(of: try value.asString("value"), line: value.line), value.line)
    } else if let phrases = try unit["stringSet"]?["values"]?.asStrings("values") {
      let templates = try phrases.map { try TemplateParser.template(of: $0, line: unit.line) }
      found = (Template(items: templates), unit.line)
    } else {
      throw unit.invalid(name, expected: "an object with a \"stringUnit\" or \"variations\"")
    }
    for member in try unit["substitutions"]?.asMembers("substitutions") ?? [] {
      let substitute = try template(of: member.value, named: member.key, counting: member.key).template
      found.template = try found.template.substituting(member.key, with: substitute, line: unit.line)
    }
    return found
  }
}
