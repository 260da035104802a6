import Navigation
import Support

/// Keys as xterm and its kin send them.
extension Keystroke {
  private static let escape: Character = "\u{1B}"
  /// By the character that ends a sequence.
  private static let namesByLetter: [Character: Name] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "P": .f1, "Q": .f2, "R": .f3, "S": .f4,
    "E": .numpad5, "Z": .tab,
  ]
  /// By the first number of a sequence that ends in a tilde.
  private static let namesByNumber: [Int: Name] = [
    1: .home, 2: .insert, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end, 11: .f1, 12: .f2, 13: .f3,
    14: .f4, 15: .f5, 17: .f6, 18: .f7, 19: .f8, 20: .f9, 21: .f10, 23: .f11, 24: .f12,
  ]

  /// A sequence that stands for no key is passed over.
  static func all(fromTerminal text: String) -> [Keystroke] {
    var (rest, keys) = (text[...], [Keystroke]())
    while let character = rest.popFirst() {
      guard character == escape, let next = rest.first, next != escape else {
        keys.append(Keystroke(sentAs: character))
        continue
      }
      rest.removeFirst()
      guard next == "[" || next == "O", !rest.isEmpty else {
        keys.append(Keystroke(sentAs: next).adding([.alt]))
        continue
      }
      // After its opener, a sequence has any numbers, and then one character that ends it.
      let numbers = rest.prefix { $0.isNumber || $0 == ";" }
      rest = rest[numbers.endIndex...]
      let parameters = numbers.split(separator: ";").compactMap { Int($0) }
      if let end = rest.popFirst(), let key = Keystroke(numbers: parameters, end: end) { keys.append(key) }
    }
    return keys
  }

  private init(sentAs character: Character) {
    switch character {
    case Self.escape: self.init(.escape)
    case "\u{8}", "\u{7F}": self.init(.backspace)
    case "\0": self.init(.space, with: [.control])
    case "\t", "\n", "\r": self.init(typing: character)
    default:
      // Control-A to Control-Z are sent as the codes 1 to 26.
      let letter = character.asciiValue.flatMap { (1...26).contains($0) ? Character(Unicode.Scalar($0 | 0x60)) : nil }
      self.init(typing: letter ?? character, with: letter == nil ? [] : [.control])
    }
  }

  /// The second number is one more than a sum of the modifiers' bits.
  private init?(numbers: [Int], end: Character) {
    guard let name = end == "~" ? numbers.first.flatMap({ Self.namesByNumber[$0] }) : Self.namesByLetter[end] else {
      return nil
    }
    let isShiftTab = end == "Z"
    let bits = ((numbers.dropFirst().first ?? 1) - 1) | (isShiftTab ? 1 : 0)
    let held = [Modifier.shift, .alt, .control, .meta].enumerated().filter { bits & (1 << $0.offset) != 0 }
    self.init(name, with: Modifiers(held.map(\.element)))
  }
}
