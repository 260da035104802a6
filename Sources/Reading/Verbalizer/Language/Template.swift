/// Wording with gaps, such as "{index} of {count}", so that each language can put things in its own order.
package struct Template: Sendable {
  package enum Piece: Sendable {
    case words(String)
    case gap(String)
  }

  package let text: String
  package let pieces: [Piece]

  package init(_ text: String) {
    self.text = text
    pieces = text.unicodeScalars.split(omittingEmptySubsequences: false) { $0 == "{" || $0 == "}" }.enumerated()
      .filter { !$1.isEmpty }.map { $0.isMultiple(of: 2) ? .words(String($1)) : .gap(String($1)) }
  }

  package var gaps: Set<String> {
    Set(pieces.compactMap { if case .gap(let name) = $0 { name } else { nil } })
  }

  package func filled(with values: KeyValuePairs<String, String>) -> String {
    var text = ""
    text.reserveCapacity(values.reduce(self.text.utf8.count) { $0 + $1.value.utf8.count })
    for piece in pieces {
      switch piece {
      case .words(let words): text += words
      case .gap(let name): text += values.first { $0.key == name }?.value ?? ""
      }
    }
    return text
  }
}
