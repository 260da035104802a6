import Documents
import SpokenText
import Support
import Verbalizer

/// Finding the mistakes in a user's file that only show in some region, or in some number.
extension Vocabulary {
  /// `beneath` gives what the file will be laid over.
  static func check(file: JSON, of language: String, beneath: (LanguageTag) -> Vocabulary) throws {
    let fields = try Fields<LanguageKey>(strictly: file, of: "the language")
    let regions = try fields[.regions]?.asMembers("regions").flatMap { try checkedRegions(of: $0, in: language) } ?? []
    for tag in Set([LanguageTag(language)] + regions) {
      var vocabulary = beneath(tag)
      try vocabulary.apply(file: file, region: tag.region)
      try vocabulary.checkNumberRules(line: (fields[.numberRules] ?? fields[.numberForms])?.line)
    }
  }

  private static func checkedRegions(of member: JSON.Member, in language: String) throws -> [LanguageTag] {
    let fields = try Fields<LanguageKey>(strictly: member.value, of: "the region")
    if let key = fields.keys.first(where: LanguageKey.sameInEveryRegion.contains) {
      throw Diagnostic("\"\(key.name)\" cannot differ by region", remedy: "move it up", line: fields[key]?.line)
    }
    return try member.key.spellings.map { region in
      let tag = LanguageTag("\(language)-\(region)")
      guard tag.region == region.uppercased() else {
        throw Diagnostic("this is no region:", quoting: region, remedy: "list them as in AT CH 419", line: fields.line)
      }
      return tag
    }
  }

  private func checkNumberRules(line: Int?) throws {
    guard numberRules.isEmpty || numberForms[.plain] != nil else {
      throw Diagnostic("no set of rules is for plain numbers", remedy: "add numberForms: {plain: SET}", line: line)
    }
    if let name = numberForms.values.filter({ numberRules[$0] == nil }).min() {
      throw Diagnostic.unknown("set of rules", name, among: Array(numberRules.keys), line: line)
    }
    if let name = numberRules.filter({ _, rules in rules.allSatisfy { $0.base > 1 } }).keys.min() {
      let remedy = "a set takes the place of a built-in one, so write all of it"
      throw Diagnostic("there is no rule for 1 in", quoting: name, remedy: remedy, line: line)
    }
    if let gap = numberRules.values.joined().compactMap({ $0.faultyGap(among: numberRules.keys) }).min() {
      let remedy = "write head, rest or whole, and then the name of a set"
      throw Diagnostic("unknown gap", quoting: gap, remedy: remedy, line: line)
    }
  }
}
