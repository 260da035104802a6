import Audit
import Documents
import Phrasing
import Support
import Verbalizer
import Wire

/// What a language's files hold, each laid over those before it.
package struct LanguageFile: Sendable {
  package private(set) var words: [ReaderTerm: String] = [:]
  private(set) var auditWords = AuditWords()
  private(set) var lexicon: [Lexicon.Entry] = []
  private var dialects: [Dialect: [ReaderTerm: String]] = [:]
  private var orcasPlurals: [ReaderTerm: String] = [:]

  var readerVocabulary: ReaderVocabulary {
    ReaderVocabulary(common: words, dialects: dialects, orcasPlurals: orcasPlurals)
  }

  init() {}

  package init(builtIn language: String) throws {
    for path in [BuiltInLanguage.commonPath, BuiltInLanguage.path(of: language)] {
      try reading(path) { try apply(try BuiltInLanguage.document(path), from: Pattern.Source(path)) }
    }
  }

  /// Takes all but the vocabulary, which depends on the region.
  mutating func apply(_ json: JSON, from source: Pattern.Source) throws {
    let fields = try Fields<LanguageKey>(strictly: json, of: "the language")
    // What a file says of the web in particular outranks what it says of a reader anywhere.
    let isForWeb = { (key: LanguageKey) in key == .voiceoverWeb || key == .talkbackWeb }
    for key in fields.keys.filter({ !isForWeb($0) }) + fields.keys.filter(isForWeb) {
      if let value = fields[key] { try apply(value, to: key, from: source) }
    }
  }

  private mutating func apply(_ json: JSON, to key: LanguageKey, from source: Pattern.Source) throws {
    let name = key.name
    switch key {
    case .version: try json.requireFormatVersion()
    case .words: addCommon(try json.asWords(name))
    case .talkback: add(try json.asWords(name), to: .talkback, .talkbackWeb)
    case .aria: add(try json.asWords(name), to: .aria)
    case .nvda: add(try json.asWords(name), to: .nvda)
    case .jaws: add(try json.asWords(name), to: .jaws)
    case .orca: add(try json.asWords(name), to: .orca)
    case .orcaPlurals: orcasPlurals.merge(try json.asWords(name)) { $1 }
    case .voiceoverMac: add(try json.asWords(name), to: .voiceoverMac)
    case .voiceoverWeb: add(try json.asWords(name), to: .voiceoverWeb)
    case .talkbackWeb: add(try json.asWords(name), to: .talkbackWeb)
    case .audit: auditWords.merge(try AuditWords(json: json))
    case .lexicon: lexicon = try json.asList.map { try Lexicon.Entry(json: $0, from: source) } + lexicon
    default: break
    }
  }

  /// They are VoiceOver's, so a user's take the place of the built-in ones for the web as well.
  private mutating func addCommon(_ common: [ReaderTerm: String]) {
    words.merge(common) { $1 }
    dialects[.voiceoverWeb] = dialects[.voiceoverWeb]?.filter { common[$0.key] == nil }
  }

  private mutating func add(_ own: [ReaderTerm: String], to owners: Dialect...) {
    for dialect in owners { dialects[dialect, default: [:]].merge(own) { $1 } }
  }
}
