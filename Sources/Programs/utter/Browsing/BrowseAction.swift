import Navigation
import UITree

/// What a key does in `browse`, in a style that goes by swipes.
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
      "enter: on a live page, activate, start typing in a field, or accept its question",
      "backspace: on a live page, go back, or decline its question",
      "a: read all from here",
      "space: repeat",
      "s, escape: stop, or end typing",
      "+, -: faster, slower",
      "?: these keys",
      "q: quit",
    ]
    return swipes + letters + others
  }

  /// `nil` for a key that does nothing.
  init?(_ key: Keystroke) {
    let named: [Keystroke: BrowseAction] = [
      Keystroke(.left): .move(.previous), Keystroke(.right): .move(.next), Keystroke(.home): .move(.first),
      Keystroke(.end): .move(.last), Keystroke(.up): .moveByRotor(.previous), Keystroke(.down): .moveByRotor(.next),
      Keystroke(.tab): .jump(.next, to: .tab), Keystroke(.tab, with: [.shift]): .jump(.previous, to: .tab),
      Keystroke(.enter): .activate, Keystroke(.backspace): .goBack, Keystroke(.escape): .stop,
    ]
    let typed: [Character: BrowseAction] = [
      "r": .turnRotor(by: 1), "R": .turnRotor(by: -1), "/": .search, "n": .searchAgain(.next),
      "N": .searchAgain(.previous), "a": .readAll, " ": .repeat, "s": .stop, "+": .changeRate(by: Self.rateStep),
      "=": .changeRate(by: Self.rateStep), "-": .changeRate(by: -Self.rateStep), "?": .help, "q": .quit,
    ]
    let jump = Self.jumps.first { String($0.key) == key.typed?.lowercased() }.map {
      BrowseAction.jump(key.modifiers[.shift] ? .previous : .next, to: $0.value)
    }
    guard let action = named[key] ?? key.typed.flatMap({ typed[$0] }) ?? jump else { return nil }
    self = action
  }
}

extension Rotor.Standard {
  /// What the rotor goes by, in words.
  var noun: String {
    switch self {
    case .formField: "form field"
    case .tab: "tab stop"
    default: name
    }
  }
}
