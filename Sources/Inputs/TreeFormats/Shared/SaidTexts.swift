import SpokenText
import Support
import UITree

/// The labels and values of some nodes, to be asked many times whether they already say a text.
struct SaidTexts {
  /// Whose the text in question is.
  enum Owner {
    /// A label is often made of its children's texts, so "Anna’s iPhone" says "Anna", and "5km" says "km".
    case child
    /// A neighbour's name has a text inside a word only by chance, so "Pay 5.99" does not say "5".
    case neighbour
  }

  /// A part of a text is looked for only this far, so that each question takes a bounded time.
  private static let mostBytesSearched = 8192
  private static let thaiAndLao: ClosedRange<Unicode.Scalar> = "\u{E00}"..."\u{EFF}"
  private static let marksInsideWords = ".,:'’".unicodeScalars

  private let owner: Owner
  private var whole: Set<String> = []
  private var searched: [UInt8] = []

  init(by nodes: [Branch], of owner: Owner = .child) {
    self.owner = owner
    for case let text? in nodes.lazy.flatMap({ [$0.label, $0.value] }) {
      let folded = text.shown.lowercased()
      whole.insert(folded)
      guard searched.count < Self.mostBytesSearched else { continue }
      let bytes = withWordsApart(folded).utf8.prefix(Self.mostBytesSearched - searched.count)
      searched += bytes + [0]
    }
  }

  func include(_ text: RichText?) -> Bool {
    guard let folded = text?.shown.lowercased() else { return false }
    return whole.contains(folded) || searched.offset(of: withWordsApart(folded)) != nil
  }

  /// With a space on each side of every word and mark, so that a search finds no "Ed" in "Edit".
  private func withWordsApart(_ text: String) -> String {
    let scalars = Array(" \(text)  ".unicodeScalars)
    var parted: String.UnicodeScalarView = " ".unicodeScalars
    for index in scalars.indices where !scalars[index].properties.isWhitespace {
      parted.append(scalars[index])
      if !wordGoesOn(after: index, in: scalars) { parted.append(" ") }
    }
    return String(parted)
  }

  /// The scalars must start with a space, and end with two.
  private func wordGoesOn(after index: Int, in scalars: [Unicode.Scalar]) -> Bool {
    let (this, next) = (scalars[index], scalars[index + 1])
    guard owner == .neighbour else {
      let areAlike = this.isASCIIDigit == next.isASCIIDigit
      return this.continuesWord && next.continuesWord && areAlike && !Self.thaiAndLao.contains(this)
    }
    let isLetter = { (place: Int) in scalars[place].continuesWord || WritingSystem(of: scalars[place]) == .hangul }
    let isInWord = { (place: Int) -> Bool in
      guard Self.marksInsideWords.contains(scalars[place]) else { return isLetter(place) }
      return isLetter(place - 1) && isLetter(place + 1)
    }
    return isInWord(index) && isInWord(index + 1)
  }
}
