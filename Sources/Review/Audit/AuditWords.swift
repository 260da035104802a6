import Documents
import Support
import TreeFormats

/// The words that give a label away, from the `audit` section of each language's file.
package struct AuditWords: Sendable {
  private(set) var generic: Set<String> = []
  private(set) var vague: Set<String> = []
  /// How an instruction to tap begins.
  private(set) var gestures: Set<String> = []
  /// What a screen reader already says for each trait.
  private(set) var byTrait: [Trait: [String]] = [:]

  package init() {}

  package init(json: JSON) throws {
    for member in try json.asMembers("audit") {
      let words = try member.value.asStrings(member.key)
      if let trait = Trait(name: member.key) {
        byTrait[trait] = words
      } else if member.key == "generic" {
        generic = Set(words)
      } else if member.key == "vague" {
        vague = Set(words)
      } else if member.key == "gestures" {
        gestures = Set(words)
      } else {
        throw Diagnostic.unknown(
          "key", member.key, among: ["generic", "vague", "gestures"] + Trait.names, line: member.value.line)
      }
    }
  }

  package mutating func merge(_ other: AuditWords) {
    generic.formUnion(other.generic)
    vague.formUnion(other.vague)
    gestures.formUnion(other.gestures)
    byTrait.merge(other.byTrait, uniquingKeysWith: +)
  }
}
