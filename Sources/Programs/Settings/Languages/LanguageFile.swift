import Audit
import Documents
import Phrasing
import Support
import Verbalizer
import Wire

/// What a language's files hold, each laid over those before it.
///
/// Tests see to it that the built-in files are sound, so their entries are read only when they are needed.
package struct LanguageFile: Sendable {
  /// The entries of one of the user's files, which have been checked.
  private struct Layer {
    var words: [LanguageKey: [ReaderTerm: String]] = [:]
    var auditWords = AuditWords()
    var lexicon: [Lexicon.Entry] = []
  }

  private static let keysOfWords = [.words, .orcaPlurals] + Dialect.allCases.flatMap(\.keys)
  private static let termsByName = Dictionary(zip(ReaderTerm.names, ReaderTerm.allCases)) { first, _ in first }

  private let language: String
  private var layers: [Layer] = []

  package init(builtIn language: String) { self.language = language }

  var readerVocabulary: ReaderVocabulary {
    ReaderVocabulary(words: words(in:)) { layers(of: .orcaPlurals).reduce([:]) { $0.merging($1) { $1 } } }
  }

  var auditWords: AuditWords {
    let builtIn = builtIn(.audit).compactMap { try? AuditWords(json: $0) }
    return (builtIn + layers.map(\.auditWords)).reduce(into: AuditWords()) { $0.merge($1) }
  }

  /// The entries of later files come first.
  var lexicon: [Lexicon.Entry] {
    let source = Pattern.Source(BuiltInLanguage.path(of: language))
    return userLexicon
      + builtIn(.lexicon).reversed().flatMap(\.asList).compactMap { try? Lexicon.Entry(json: $0, from: source) }
  }

  var userLexicon: [Lexicon.Entry] { layers.reversed().flatMap(\.lexicon) }

  /// Takes all but the vocabulary, which depends on the region.
  package mutating func apply(_ json: JSON, from source: Pattern.Source) throws {
    let fields = try Fields<LanguageKey>(strictly: json, of: "the language")
    var layer = Layer()
    try fields[.version]?.requireFormatVersion()
    for key in fields.keys where Self.keysOfWords.contains(key) {
      layer.words[key] = try fields[key]?.asWords(key.name)
    }
    layer.auditWords = try fields[.audit].map(AuditWords.init(json:)) ?? AuditWords()
    layer.lexicon = try fields[.lexicon]?.asList.map { try Lexicon.Entry(json: $0, from: source) } ?? []
    layers.append(layer)
  }

  /// A dialect's own wording takes the place of the common one.
  package func words(in dialect: Dialect) -> [ReaderTerm: String] {
    var (common, own) = ([ReaderTerm: String](), [ReaderTerm: String]())
    let ofDialect = dialect.keys.map(layers(of:))
    for (index, words) in layers(of: .words).enumerated() {
      common.merge(words) { $1 }
      // The common words are VoiceOver's, so a user's take the place of the built-in ones for the web as well.
      if dialect == .voiceoverWeb { own = own.filter { words[$0.key] == nil } }
      for layers in ofDialect { own.merge(layers[index]) { $1 } }
    }
    return common.merging(own) { $1 }
  }

  /// The words under a key in each file, from the first file to the last.
  private func layers(of key: LanguageKey) -> [[ReaderTerm: String]] {
    let builtIn = BuiltInLanguage.files(of: language).map { file in
      (file[key.name]?.members ?? []).reduce(into: [ReaderTerm: String]()) { words, member in
        if let term = Self.termsByName[member.key] { words[term] = member.value.string }
      }
    }
    return builtIn + layers.map { $0.words[key] ?? [:] }
  }

  private func builtIn(_ key: LanguageKey) -> [JSON] { BuiltInLanguage.files(of: language).compactMap { $0[key.name] } }
}

extension Dialect {
  /// What a file says of the web in particular outranks what it says of a reader anywhere.
  fileprivate var keys: [LanguageKey] {
    switch self {
    case .aria: [.aria]
    case .nvda: [.nvda]
    case .jaws: [.jaws]
    case .orca: [.orca]
    case .voiceover: []
    case .talkback: [.talkback]
    case .voiceoverMac: [.voiceoverMac]
    case .voiceoverWeb: [.voiceoverWeb]
    case .talkbackWeb: [.talkback, .talkbackWeb]
    }
  }
}
