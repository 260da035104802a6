import Support
import Verbalizer

/// One language's wording of the reader's terms, in each style.
package struct ReaderVocabulary: Sendable {
  typealias Table = KeywordTable<ReaderTerm, Template>

  private var tables: [Style: Table] = [:]

  /// A style's own wording takes the place of the common one.
  package init(common: [ReaderTerm: String], styles: [Style: [ReaderTerm: String]]) {
    for style in Style.allCases {
      let wordings = common.merging(styles[style] ?? [:]) { _, own in own }
      tables[style] = wordings.reduce(into: Table()) { $0[$1.key] = Template($1.value) }
    }
  }

  subscript(style: Style) -> Table { tables[style] ?? Table() }
}
