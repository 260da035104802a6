import Support
import Verbalizer

/// One language's wording of the reader's terms, in each dialect.
package struct ReaderVocabulary: Sendable {
  typealias Table = KeywordTable<ReaderTerm, Template>

  private let words: @Sendable (Dialect) -> [ReaderTerm: String]
  private let tables = Memo<Dialect, Table>()
  private let orcasPlurals: Lazy<[ReaderTerm: String]>

  /// Each function is called when its words are first needed.
  package init(
    words: @escaping @Sendable (Dialect) -> [ReaderTerm: String],
    orcasPlurals: @escaping @Sendable () -> [ReaderTerm: String]
  ) {
    (self.words, self.orcasPlurals) = (words, Lazy(orcasPlurals))
  }

  /// Only Orca speaks of roles in the plural, as in "No more entries".
  func plural(of term: ReaderTerm, in dialect: Dialect) -> String? { dialect == .orca ? orcasPlurals.value[term] : nil }

  subscript(dialect: Dialect) -> Table {
    tables.value(for: dialect) { words(dialect).reduce(into: Table()) { $0[$1.key] = Template($1.value) } }
  }
}
