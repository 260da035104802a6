import Support
import Verbalizer

/// One language's wording of the reader's terms, in each dialect.
package struct ReaderVocabulary: Sendable {
  typealias Table = KeywordTable<ReaderTerm, Template>

  private let common: Table
  private let tables: [Dialect: Table]
  private let orcasPlurals: [ReaderTerm: String]

  /// A dialect's own wording takes the place of the common one.
  package init(
    common: [ReaderTerm: String], dialects: [Dialect: [ReaderTerm: String]], orcasPlurals: [ReaderTerm: String] = [:]
  ) {
    self.orcasPlurals = orcasPlurals
    let shared = common.reduce(into: Table()) { $0[$1.key] = Template($1.value) }
    self.common = shared
    tables = dialects.mapValues { own in own.reduce(into: shared) { $0[$1.key] = Template($1.value) } }
  }

  /// Only Orca speaks of roles in the plural, as in "No more entries".
  func plural(of term: ReaderTerm, in dialect: Dialect) -> String? { dialect == .orca ? orcasPlurals[term] : nil }

  subscript(dialect: Dialect) -> Table { tables[dialect] ?? common }
}
