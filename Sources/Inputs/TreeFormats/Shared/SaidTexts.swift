import SpokenText
import Support
import UITree

/// The labels and values of some nodes, to be asked many times whether they already say a text.
struct SaidTexts {
  /// A part of a text is looked for only this far, so that each question takes a bounded time.
  private static let mostBytesSearched = 8192

  private var whole: Set<String> = []
  private var searched: [UInt8] = []

  init(by nodes: [Branch]) {
    for case let text? in nodes.lazy.flatMap({ [$0.label, $0.value] }) {
      let folded = text.shown.lowercased()
      whole.insert(folded)
      guard searched.count < Self.mostBytesSearched else { continue }
      searched += folded.withWordsApart.utf8.prefix(Self.mostBytesSearched - searched.count) + [0]
    }
  }

  func include(_ text: RichText?) -> Bool {
    guard let folded = text?.shown.lowercased() else { return false }
    return whole.contains(folded) || searched.offset(of: folded.withWordsApart) != nil
  }
}

extension String {
  /// With a space on each side of every word and mark, so that a search finds no "Ed" in "Edit".
  fileprivate var withWordsApart: String {
    var parted: UnicodeScalarView = " ".unicodeScalars
    for scalar in unicodeScalars {
      if !scalar.continuesWord, parted.last != " " { parted.append(" ") }
      if !scalar.properties.isWhitespace { parted.append(scalar) }
      if !scalar.continuesWord, parted.last != " " { parted.append(" ") }
    }
    return String(parted) + (parted.last == " " ? "" : " ")
  }
}
