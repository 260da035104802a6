import Documents
import Navigation
import Phrasing
import SpokenText
import Support
import UITree
import Verbalizer

extension Lexicon.Entry {
  private enum Key: String, Keyword {
    case word, pattern, say, phonemes
  }

  init(json: JSON, from source: Pattern.Source) throws {
    let fields = try Fields<Key>(strictly: json, of: "a lexicon entry")
    self.init(
      try fields[.pattern].map { .pattern(try Pattern($0, from: source)) }
        ?? .word(try fields.required(.word).asString("word")),
      try fields.string(.phonemes).map { .phonemes($0) } ?? .respelling(try fields.required(.say).asString("say")))
  }
}

extension Mask {
  private enum Key: String, Keyword {
    case kind, pattern
  }

  init(json: JSON, from source: Pattern.Source) throws {
    self.init()
    for entry in json.asList {
      let fields = try Fields<Key>(
        strictly: entry.members == nil ? JSON(.object([.init("kind", entry)])) : entry, of: "mask")
      kinds.formUnion(try fields[.kind]?.asList.map { try $0.asKeyword("kind of mask") } ?? [])
      patterns += try fields[.pattern]?.asList.map { try Pattern($0, from: source) } ?? []
    }
  }
}

extension Ignored {
  private enum Key: String, Keyword {
    case id, label, role
  }

  /// A bare string is an id or a label, whichever it matches.
  init(json: JSON) throws {
    self.init()
    for entry in json.asList {
      let fields = try Fields<Key>(
        strictly: entry.members == nil ? ["id": entry, "label": entry] : entry, of: "ignore")
      ids.formUnion(try fields.strings(.id))
      labels.formUnion(try fields.strings(.label).map { RichText($0).key })
      roles.formUnion(Roles(try fields[.role]?.asList.map { try $0.asKeyword("role") } ?? []))
    }
  }
}

extension Pattern {
  fileprivate convenience init(_ json: JSON, from source: Source) throws {
    try self.init(try json.asString("pattern"), from: source, line: json.line)
  }
}
