import Support

/// A key with its modifiers, by Playwright's names, such as `Control+Alt+ArrowDown`.
package struct Keystroke: Hashable, Sendable {
  package enum Modifier: Int, NumberedKeyword {
    /// The screen reader's own modifier.
    case insert
    case control, alt, meta, shift

    package static let names: [String] = ["Insert", "Control", "Alt", "Meta", "Shift"]
  }

  package typealias Modifiers = KeywordSet<Modifier>

  /// The keys that type nothing, or nothing that can be seen.
  package enum Name: String, Keyword {
    case tab = "Tab"
    case enter = "Enter"
    case space = "Space"
    case escape = "Escape"
    case backspace = "Backspace"
    case delete = "Delete"
    case left = "ArrowLeft"
    case right = "ArrowRight"
    case up = "ArrowUp"
    case down = "ArrowDown"
    case home = "Home"
    case end = "End"
    case pageUp = "PageUp"
    case pageDown = "PageDown"
    case contextMenu = "ContextMenu"
    case f1 = "F1"
    case f2 = "F2"
    case f3 = "F3"
    case f4 = "F4"
    case f5 = "F5"
    case f6 = "F6"
    case f7 = "F7"
    case f8 = "F8"
    case f9 = "F9"
    case f10 = "F10"
    case f11 = "F11"
    case f12 = "F12"
    case numpad0 = "Numpad0"
    case numpad1 = "Numpad1"
    case numpad2 = "Numpad2"
    case numpad3 = "Numpad3"
    case numpad4 = "Numpad4"
    case numpad5 = "Numpad5"
    case numpad6 = "Numpad6"
    case numpad7 = "Numpad7"
    case numpad8 = "Numpad8"
    case numpad9 = "Numpad9"
    case numpadAdd = "NumpadAdd"
    case numpadSubtract = "NumpadSubtract"
    case numpadMultiply = "NumpadMultiply"
    case numpadDivide = "NumpadDivide"
    case numpadDecimal = "NumpadDecimal"
    case numpadEnter = "NumpadEnter"
    case insert = "Insert"
    case control = "Control"
    case alt = "Alt"
    case meta = "Meta"
    case shift = "Shift"
    case capsLock = "CapsLock"
  }

  package enum Key: Hashable, Sendable {
    case named(Name)
    /// As it is typed without Shift.
    case character(Character)
  }

  /// The keys of a US keyboard that type a mark: each one's code, and what it types without and with Shift.
  package static let marks: [(code: String, plain: Character, shifted: Character)] =
    zip("1234567890", "!@#$%^&*()").map { ("Digit\($0)", $0, $1) } + [
      ("Semicolon", ";", ":"), ("Equal", "=", "+"), ("Comma", ",", "<"), ("Minus", "-", "_"), ("Period", ".", ">"),
      ("Slash", "/", "?"), ("Backquote", "`", "~"), ("BracketLeft", "[", "{"), ("Backslash", "\\", "|"),
      ("BracketRight", "]", "}"), ("Quote", "'", "\""),
    ]

  /// Stands for a character that may be part of a secret.
  package static let hidden: Keystroke = Keystroke(typing: "•")

  package let key: Key
  package let modifiers: Modifiers

  package init(_ name: Name, with modifiers: Modifiers = []) { (key, self.modifiers) = (.named(name), modifiers) }

  /// A capital, or a mark that needs Shift, is its key with Shift.
  package init(typing character: Character, with modifiers: Modifiers = []) {
    let named: [Character: Name] = [" ": .space, "\t": .tab, "\n": .enter, "\r": .enter]
    let lowercase = character.isASCII && character.isUppercase ? character.lowercased().first : nil
    let unshifted = lowercase ?? Self.marks.first { $0.shifted == character }?.plain
    key = named[character].map(Key.named) ?? .character(unshifted ?? character)
    self.modifiers = unshifted == nil ? modifiers : modifiers.union([.shift])
  }

  package func adding(_ added: Modifiers) -> Keystroke {
    switch key {
    case .named(let name): Keystroke(name, with: modifiers.union(added))
    case .character(let character): Keystroke(typing: character, with: modifiers.union(added))
    }
  }

  /// The name of the key itself, unless it is a character.
  package var name: Name? { if case .named(let name) = key { name } else { nil } }

  /// The character that the key gives, whatever else is held down but Shift.
  package var character: Character? {
    switch key {
    case .named(let name):
      let ofNumpad: [Name: Character] = [
        .space: " ", .numpadAdd: "+", .numpadSubtract: "-", .numpadMultiply: "*", .numpadDivide: "/",
        .numpadDecimal: ".",
      ]
      return ofNumpad[name]
        ?? (name.rawValue.hasPrefix("Numpad") ? name.rawValue.last.flatMap { $0.isNumber ? $0 : nil } : nil)
    case .character(let plain):
      guard modifiers[.shift] else { return plain }
      return Self.marks.first { $0.plain == plain }?.shifted ?? plain.uppercased().first
    }
  }

  /// The character that the keystroke would put in a field.
  package var typed: Character? { modifiers.subtracting([.shift]).isEmpty ? character : nil }

  package var isArrow: Bool { [.left, .right, .up, .down].contains(name) }
}

extension Keystroke: CustomStringConvertible {
  /// Other names that people know, by which the right one is suggested.
  private static let nicknames: [String: String] = [
    "ctrl": "Control", "option": "Alt", "cmd": "Meta", "command": "Meta", "nvda": "Insert", "jaws": "Insert",
    "orca": "Insert", "vo": "Control+Alt", "ins": "Insert", "esc": "Escape", "return": "Enter", "del": "Delete",
    "spacebar": "Space", "left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp", "down": "ArrowDown",
    "leftarrow": "ArrowLeft", "rightarrow": "ArrowRight", "uparrow": "ArrowUp", "downarrow": "ArrowDown",
  ]

  package var description: String {
    let own =
      switch key {
      case .named(let name): name.rawValue
      case .character(let character): String(character)
      }
    return (modifiers.members.map(\.name) + [own]).joined(separator: "+")
  }

  package init(parsing written: String) throws {
    let endsInPlus = written == "+" || written.hasSuffix("++")
    let pieces = written.dropLast(endsInPlus ? 1 : 0).split(separator: "+", omittingEmptySubsequences: false)
    var words = pieces.map(String.init)
    let last = words.popLast().map { endsInPlus ? "+" : $0 } ?? ""
    let modifiers = Modifiers(try words.map(Self.modifier))
    if last.count == 1, let character = last.first {
      self.init(typing: character, with: modifiers)
    } else if let name = Name(loosely: last) ?? Self.sided(last).flatMap({ Name(rawValue: $0.name) }) {
      self.init(name, with: modifiers)
    } else if let character = Self.character(withCode: last) {
      self.init(typing: character, with: modifiers)
    } else {
      throw Self.unknown(
        "key", last, among: Name.names + Self.marks.map(\.code),
        otherwise: "a character, or a name such as ArrowDown, Tab or F3")
    }
  }

  private static func modifier(named word: String) throws -> Modifier {
    if let modifier = Modifier(loosely: word) ?? sided(word) { return modifier }
    if word == "ControlOrMeta" { return .control }
    if word == Name.capsLock.rawValue { return .insert }
    throw unknown(
      "modifier", word, among: Modifier.names, otherwise: "one of " + Modifier.names.joined(separator: ", "))
  }

  /// `ShiftLeft` and its like.
  private static func sided(_ word: String) -> Modifier? {
    Modifier.allCases.first { word == $0.name + "Left" || word == $0.name + "Right" }
  }

  private static func character(withCode code: String) -> Character? {
    if code.count == 4, code.hasPrefix("Key"), let letter = code.last, letter.isASCII, letter.isUppercase {
      return letter.lowercased().first
    }
    return marks.first { $0.code == code }?.plain
  }

  private static func unknown(_ noun: String, _ written: String, among names: [String], otherwise advice: String)
    -> Diagnostic
  {
    // Any three letters are near to a name as short as "F1".
    let longNames = (names + nicknames.keys.sorted()).filter { $0.count > 3 }
    let nearest = nicknames[written.lowercased()] ?? written.nearest(among: longNames)
    let suggestion = nearest.flatMap { written.isEmpty ? nil : "did you mean \"\(nicknames[$0] ?? $0)\"?" }
    return Diagnostic("unknown \(noun)", quoting: written, remedy: suggestion ?? "give \(advice)")
  }
}
