/// What a log puts before each line, such as "03-14 09:26:53.589 4711 D Tag:". Its numbers change from line to line, and
/// so do the spaces that pad them.
struct LogPrefix: Sendable {
  private enum Piece {
    case number
    case character(Character)
  }

  private var pieces: [Piece] = []

  /// Whether the prefix has a level or a tag, and so is on every line that its writer logs.
  let hasTag: Bool

  init(_ sample: Substring) {
    hasTag = sample.contains(where: \.isLetter)
    var rest = sample
    while let next = rest.first {
      if rest.skipPaddedNumber() {
        pieces.append(.number)
      } else {
        pieces.append(.character(next))
        rest.removeFirst()
      }
    }
  }

  /// `nil` if the line does not start with such a prefix.
  func removed(from line: String) -> Substring? {
    var rest = line[...]
    for piece in pieces {
      switch piece {
      case .number: guard rest.skipPaddedNumber() else { return nil }
      case .character(let expected): guard rest.popFirst() == expected else { return nil }
      }
    }
    return rest
  }
}

extension Substring {
  private static let widestPadding = 8

  fileprivate mutating func skipPaddedNumber() -> Bool {
    let number = self[prefix(Self.widestPadding).prefix { $0 == " " }.endIndex...]
    guard number.first?.isNumber == true else { return false }
    self = number.drop(while: \.isNumber)
    return true
  }
}
