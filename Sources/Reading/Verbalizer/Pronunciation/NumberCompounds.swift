/// Numbers that a language writes as one long word. The engine stresses those wrongly, and swallows syllables.
struct NumberCompounds: Sendable {
  private static let openingLength = 3

  /// Such as the words for a hundred and a thousand.
  private let parts: [String]
  /// The first letters of each word that a number can start with.
  private let openings: Set<Substring>

  init(parts: [String], of numbers: (any NumberSpeller)?) {
    self.parts = parts
    let simpleNumbers = parts.isEmpty ? [] : Array(1...19) + stride(from: 20, through: 90, by: 10)
    openings = Set((simpleNumbers.compactMap { numbers?.cardinal($0) } + parts).map { $0.prefix(Self.openingLength) })
  }

  /// "driehonderdzestig" becomes "drie honderd zestig". "Jahrhundert" and the end of "hundertste" are no numbers.
  func parted(_ text: String) -> String {
    guard parts.contains(where: text.contains) else { return text }
    return text.split(separator: " ", omittingEmptySubsequences: false).flatMap(pieces).joined(separator: " ")
  }

  private func pieces(of word: Substring) -> [Substring] {
    var (pieces, rest): ([Substring], Substring) = ([], word)
    while startsNumber(rest), let part = firstPart(in: rest) {
      let cut = part.lowerBound > rest.startIndex ? part.lowerBound : part.upperBound
      guard startsNumber(rest[cut...]) else { break }
      pieces.append(rest[..<cut])
      rest = rest[cut...]
    }
    return pieces + [rest]
  }

  private func firstPart(in word: Substring) -> Range<String.Index>? {
    parts.compactMap(word.firstRange).min { $0.lowerBound < $1.lowerBound }
  }

  private func startsNumber(_ word: Substring) -> Bool { openings.contains(word.prefix(Self.openingLength)) }
}
