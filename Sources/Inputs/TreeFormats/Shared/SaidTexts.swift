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
  /// With a space on each side of every word, number and mark, so that a search finds no "Ed" in "Edit".
  fileprivate var withWordsApart: String {
    let scalars = Array(unicodeScalars)
    var kinds = scalars.map(Token.init)
    // The marks in "5.99" and "don't" are part of them.
    for index in scalars.indices.dropFirst().dropLast() where kinds[index - 1] == kinds[index + 1] {
      if kinds[index - 1]?.innerMarks.unicodeScalars.contains(scalars[index]) == true {
        kinds[index] = kinds[index - 1]
      }
    }
    var parted: UnicodeScalarView = " ".unicodeScalars
    for (index, scalar) in scalars.enumerated() where !scalar.properties.isWhitespace {
      parted.append(scalar)
      if kinds[index] == nil || kinds.dropFirst(index + 1).first != kinds[index] { parted.append(" ") }
    }
    return String(parted)
  }
}

private enum Token {
  case word, number

  /// `nil` for a mark, and for a character of a script that has no spaces.
  init?(_ scalar: Unicode.Scalar) {
    guard scalar.continuesWord || WritingSystem(of: scalar) == .hangul else { return nil }
    self = scalar.isASCIIDigit ? .number : .word
  }

  var innerMarks: String { self == .number ? ".,:" : "'’" }
}
