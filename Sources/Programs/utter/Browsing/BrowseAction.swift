import Navigation
import UITree

/// What a key does in `browse`.
enum BrowseAction {
  case move(Movement)
  case moveByRotor(Movement)
  case jump(Movement, to: Rotor.Standard)
  case turnRotor(by: Int)
  case search
  case searchAgain(Movement)
  case changeRate(by: Int)
  case activate, goBack, readAll, `repeat`, stop, help, quit

  private static let rateStep = 25
  private static let controlD: Character = "\u{4}"
  /// As in NVDA. With Shift, each goes back.
  private static let jumps: KeyValuePairs<Character, Rotor.Standard> = [
    "h": .heading, "k": .link, "f": .formField, "t": .table, "l": .list, "g": .image, "d": .landmark,
  ]

  static var helpLines: [String] {
    let swipes = [
      "left, right: the previous or the next element",
      "home, end: the first or the last element",
      "tab, shift-tab: the next or the previous tab stop",
    ]
    let letters = jumps.map { "\($0), \($0.uppercased()): the next or the previous \($1.noun)" }
    let others = [
      "r, R: choose the next or the previous rotor",
      "up, down: move by the rotor",
      "/: search",
      "n, N: the next or the previous match",
      "enter: on a live page, activate, or accept its question",
      "backspace: on a live page, go back, or decline its question",
      "a: read all from here",
      "space: repeat",
      "s, escape: stop",
      "+, -: faster, slower",
      "?: these keys",
      "q: quit",
    ]
    return swipes + letters + others
  }

  /// `nil` for a key that does nothing.
  init?(_ key: Keyboard.Key) {
    switch key {
    case .left: self = .move(.previous)
    case .right: self = .move(.next)
    case .home: self = .move(.first)
    case .end: self = .move(.last)
    case .up: self = .moveByRotor(.previous)
    case .down: self = .moveByRotor(.next)
    case .character("\t"): self = .jump(.next, to: .tab)
    case .backTab: self = .jump(.previous, to: .tab)
    case .character("r"): self = .turnRotor(by: 1)
    case .character("R"): self = .turnRotor(by: -1)
    case .character("/"): self = .search
    case .character("n"): self = .searchAgain(.next)
    case .character("N"): self = .searchAgain(.previous)
    case .character("\n"): self = .activate
    case .backspace: self = .goBack
    case .character("a"): self = .readAll
    case .character(" "): self = .repeat
    case .character("s"), .escape: self = .stop
    case .character("+"), .character("="): self = .changeRate(by: Self.rateStep)
    case .character("-"): self = .changeRate(by: -Self.rateStep)
    case .character("?"): self = .help
    case .character("q"), .character(Self.controlD): self = .quit
    case .character(let letter):
      guard let jump = Self.jumps.first(where: { String($0.key) == letter.lowercased() }) else { return nil }
      self = .jump(letter.isUppercase ? .previous : .next, to: jump.value)
    case .other: return nil
    }
  }
}

extension Rotor.Standard {
  /// What it goes by, in words.
  var noun: String {
    switch self {
    case .formField: "form field"
    case .tab: "tab stop"
    default: name
    }
  }
}
