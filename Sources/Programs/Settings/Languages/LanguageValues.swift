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

  func asNoun(_ name: String) throws -> Noun {
    let written = try asString(name)
    let gender = written.split(separator: "/").dropFirst(2)
    guard gender.isEmpty || gender == ["f"] else {
      throw mismatch(name, expected: "singular/plural, and after that only /f")
    }
    return Noun(written)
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

  func pairs(_ name: String) throws -> [(written: String, said: String)] {
    try asMembers(name).map { ($0.key, try $0.value.asString($0.key)) }
  }

  /// Adds a table in which one key can list several spellings.
  func add<Entry>(to table: inout [String: Entry], _ name: String, entry: (JSON) throws -> Entry) throws {
    for member in try asMembers(name) {
      let entry = try entry(member.value)
      for spelling in member.key.spellings { table[spelling] = entry }
    }
  }

  func add(to table: inout [String: String], _ name: String) throws {
    try add(to: &table, name) { try $0.asString(name) }
  }

  func add(to table: inout [String: Noun], _ name: String) throws {
    try add(to: &table, name) { try $0.asNoun(name) }
  }

  func add(to table: inout [String: String], _ name: String, keyedByNumbersIn range: ClosedRange<Int>) throws {
    for member in try asMembers(name) {
      for spelling in member.key.spellings {
        _ = try JSON(.string(spelling), line: member.value.line).asInteger(name, in: range)
      }
    }
    try add(to: &table, name)
  }
}
