import Documents
import Phrasing
import Support
import Verbalizer
import Wire

extension String {
  var spellings: [String] { unicodeScalars.split(separator: " ").map(String.init) }
}

/// The values of a language's file. A mistake in one is an error, since nothing else would show it but wrong speech.
extension JSON {
  func asWords(_ name: String) throws -> [ReaderTerm: String] {
    let fields = try Fields<ReaderTerm>(strictly: self, of: name)
    return try fields.keys.reduce(into: [:]) { words, word in
      words[word] = try fields[word]?.asTemplate(word.name, gaps: word.gaps).text
    }
  }

  func asTerms(_ name: String) throws -> [GrammarTerm: Template] {
    let fields = try Fields<GrammarTerm>(strictly: self, of: name)
    return try fields.keys.reduce(into: [:]) { terms, term in
      guard let json = fields[term] else { return }
      let template = try json.asTemplate(term.name, gaps: term.gaps)
      guard !template.gaps.isEmpty || !term.carriesNumber else {
        let remedy = "give it \(term.gaps.map { "{\($0)}" }.joined(separator: ", "))"
        throw Diagnostic(
          "\"\(term.name)\" has no gap, so its number would go unsaid", remedy: remedy, line: json.line)
      }
      terms[term] = template
    }
  }

  func asDecimalMark(_ name: String) throws -> Unicode.Scalar {
    guard let mark: Unicode.Scalar = [".": ".", ",": ","][try asString(name)] else {
      throw mismatch(name, expected: "\".\" or \",\"")
    }
    return mark
  }

  /// `dollar/dollars`, or a form for each plural category.
  func asNoun(_ name: String) throws -> Noun {
    guard members == nil else { return try asNounWithForms(name) }
    let written = try asString(name)
    let gender = written.utf8.split(separator: UInt8(ascii: "/")).dropFirst(2)
    guard gender.isEmpty || (gender.count == 1 && written.hasSuffix("/f")) else {
      throw mismatch(name, expected: "singular/plural, and after that only /f")
    }
    return Noun(written)
  }

  func asCurrency(_ name: String) throws -> Currency {
    let nouns = try asList.map { try $0.asNoun(name) }
    guard let major = nouns.first, nouns.count <= 2 else {
      throw mismatch(name, expected: "[dollar/dollars, cent/cents]")
    }
    return Currency(major: major, minor: nouns.dropFirst().first)
  }

  func asPluralRules(_ name: String) throws -> [PluralCategory: PluralRule] {
    let fields = try Fields<PluralCategory>(strictly: self, of: name)
    return try fields.keys.reduce(into: [:]) { rules, category in
      let json = try fields.required(category)
      guard let rule = PluralRule(try json.asString(name)) else {
        throw json.mismatch(category.name, expected: "a rule such as \"v = 0 and i % 10 = 2..4\"")
      }
      rules[category] = rule
    }
  }

  /// In ascending order.
  func asNumberRules(_ name: String) throws -> [NumberRule] {
    let rules = try asMembers(name).map { member in
      let wording = member.value.isNull ? nil : try member.value.asString(name)
      guard let rule = NumberRule(key: member.key, wording: wording) else {
        let remedy = "write the first number that it is for"
        throw Diagnostic("this cannot start a rule:", quoting: member.key, remedy: remedy, line: member.value.line)
      }
      return rule
    }
    return rules.sorted { $0.base < $1.base }
  }

  /// A table that gives each its form, or a list, in which each keeps any form that it had.
  func asOrdinalSuffixes(_ name: String, formerly known: SpellingTable<NumberForm>) throws -> SpellingTable<NumberForm>
  {
    guard members == nil else { return SpellingTable(try bySpelling(name) { try $0.asKeyword(name) }) }
    return SpellingTable(try asStrings(name).map { ($0, known[$0] ?? .ordinal) })
  }

  private func asNounWithForms(_ name: String) throws -> Noun {
    let fields = try Fields<NounKey>(strictly: self, of: name)
    func text(_ key: NounKey) throws -> String? { try fields[key]?.asTemplate(name, gaps: [Noun.gap]).text }
    var forms: [PluralCategory: String] = [:]
    for key in fields.keys {
      if let category = PluralCategory(name: key.name) { forms[category] = try text(key) }
    }
    let alone: [PluralCategory] = try fields[.alone]?.asList.map { try $0.asKeyword(name) } ?? []
    guard Set(alone).isSubset(of: [.zero, .one, .two]) else {
      throw Diagnostic("a form in \"alone\" stands for many numbers", remedy: "list only zero, one or two", line: line)
    }
    return Noun(other: try fields.required(.other).asString(name), forms: forms, standAlone: alone, per: try text(.per))
  }

  private func asTemplate(_ name: String, gaps known: [String]) throws -> Template {
    let template = Template(try asString(name))
    let braces = template.text.filter { $0 == "{" || $0 == "}" }
    guard braces == String(repeating: "{}", count: braces.count / 2), !template.text.contains("{}") else {
      throw Diagnostic(
        "the braces in \"\(name)\" are not each around a name", remedy: "write a gap as {name}", line: line)
    }
    guard let unknown = template.gaps.subtracting(known).min() else { return template }
    guard known.isEmpty else { throw Diagnostic.unknown("gap", unknown, among: known, line: line) }
    throw Diagnostic("unknown gap", quoting: unknown, remedy: "\"\(name)\" has no gaps", line: line)
  }

  func asSubstitutions(_ name: String) throws -> Substitutions {
    Substitutions(try asMembers(name).map { ($0.key, try $0.value.asString($0.key)) })
  }

  /// The entries of a table in which one key can list several spellings.
  func bySpelling<Entry>(_ name: String, entry: (JSON) throws -> Entry) throws -> [(String, Entry)] {
    try asMembers(name).flatMap { member in
      let entry = try entry(member.value)
      return member.key.spellings.map { ($0, entry) }
    }
  }

  func asNouns(_ name: String) throws -> [(String, Noun)] { try bySpelling(name) { try $0.asNoun(name) } }

  func asTexts(_ name: String) throws -> [(String, String)] { try bySpelling(name) { try $0.asString(name) } }

  func asTexts(_ name: String, keyedByNumbersIn range: ClosedRange<Int>) throws -> [(String, String)] {
    for member in try asMembers(name) {
      for spelling in member.key.spellings {
        _ = try JSON(.string(spelling), line: member.value.line).asInteger(name, in: range)
      }
    }
    return try asTexts(name)
  }
}

private enum NounKey: String, Keyword {
  case zero, one, two, few, many, other, alone, per
}
