import Navigation

extension Keystroke {
  /// The ways in which the registry can make a key's event.
  private enum Synthesis: UInt32 {
    case symbol = 3
    case lockModifiers = 5
    case unlockModifiers = 6
  }

  /// X11's keysyms, but for the function keys, which are counted from `symbolOfF1`.
  private static let symbols: [Name: Int32] = [
    .tab: 0xff09, .enter: 0xff0d, .space: 0x20, .escape: 0xff1b, .backspace: 0xff08, .delete: 0xffff, .home: 0xff50,
    .left: 0xff51, .up: 0xff52, .right: 0xff53, .down: 0xff54, .pageUp: 0xff55, .pageDown: 0xff56, .end: 0xff57,
    .insert: 0xff63, .contextMenu: 0xff67, .numpadEnter: 0xff8d, .shift: 0xffe1, .control: 0xffe3, .alt: 0xffe9,
    .meta: 0xffeb,
  ]
  private static let symbolOfF1: Int32 = 0xffbe
  private static let endOfLatin1: Int32 = 0x100
  /// Beyond Latin-1, a character's keysym is its code point plus this.
  private static let firstUnicodeSymbol: Int32 = 0x100_0000
  private static let masks: [Modifier: Int32] = [.shift: 1, .control: 4, .alt: 8, .meta: 64]

  /// The calls that press the key in whichever window has the keyboard. Caps Lock has none, since it would stay on.
  var calls: [Call] {
    guard let symbol else { return [] }
    // The registry finds Shift for a character by itself.
    let held = name == nil ? modifiers.subtracting([.shift]) : modifiers
    let mask = held.members.compactMap { Self.masks[$0] }.reduce(0, |)
    let steps: [(Int32, Synthesis)] =
      mask == 0 ? [(symbol, .symbol)] : [(mask, .lockModifiers), (symbol, .symbol), (mask, .unlockModifiers)]
    let controller = Reference(owner: Desktop.registry, path: "/org/a11y/atspi/registry/deviceeventcontroller")
    return steps.map {
      controller.call(
        "GenerateKeyboardEvent", of: "org.a11y.atspi.DeviceEventController", .signed($0), .text(""),
        .unsigned($1.rawValue))
    }
  }

  private var symbol: Int32? {
    if let point = character?.unicodeScalars.first.map({ Int32($0.value) }) {
      return point < Self.endOfLatin1 ? point : Self.firstUnicodeSymbol + point
    }
    return name.flatMap { Self.symbols[$0] ?? Int32($0.rawValue.dropFirst()).map { Self.symbolOfF1 + $0 - 1 } }
  }
}
