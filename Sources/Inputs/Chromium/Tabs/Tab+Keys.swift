import Documents
import Navigation
import Support

/// Pressing keys in a page, as a keyboard would.
extension Tab {
  /// With `caretSteps`, the key moves the caret so far to the right, in place of what it usually does.
  func press(_ key: Keystroke, caretSteps: Int = 0) throws {
    let held = key.modifiers.members.filter { $0 != .insert }
    var (down, up) = ([JSON](), [JSON]())
    for (count, modifier) in zip(1..., held) {
      let event = Keystroke.Name(rawValue: modifier.name).map { Keystroke($0).identification } ?? [:]
      down.append(event + ["type": "rawKeyDown", "modifiers": held.prefix(count).bits])
      up.insert(event + ["type": "keyUp", "modifiers": held.prefix(count - 1).bits], at: 0)
    }
    let own = key.identification + ["modifiers": held[...].bits]
    let text = key.typed.map(String.init) ?? (key.isEnter && key.modifiers.subtracting([.shift]).isEmpty ? "\r" : nil)
    let step: JSON = key.modifiers[.shift] ? "MoveRightAndModifySelection" : "MoveRight"
    down.append(
      own + [
        "type": text == nil ? "rawKeyDown" : "keyDown", "text": .string(text), "unmodifiedText": .string(text),
        "commands": .list(Array(repeating: step, count: caretSteps)),
      ])
    let questions = (down + [own + ["type": "keyUp"]] + up).map {
      devTools.ask("Input.dispatchKeyEvent", $0, in: session)
    }
    for question in questions { _ = try answer(to: question) }
  }

  /// The keys that `work` presses reach the page, even if a kiosk's keypad would keep them.
  func bypassingKeypad(_ work: () throws -> Void) rethrows {
    let bypass = { [self] (isOn: Bool) in
      for question in worldsByFrame.values.map({ ask("utter.bypassKeypad(\(isOn))", in: $0) }) {
        _ = try? answer(to: question, within: Timeout.brief)
      }
    }
    bypass(true)
    defer { bypass(false) }
    try work()
  }

  /// Waits for what a page puts off until its next frame, as most frameworks do with a change of focus.
  func waitForNextFrame() throws {
    guard let world = worldsByFrame[id] else { return }
    let call = world.evaluating("utter.nextFrame()") + ["awaitPromise": .flag(true)]
    _ = try answer(to: devTools.ask("Runtime.evaluate", call, in: world.session))
  }
}

extension ArraySlice<Keystroke.Modifier> {
  /// The modifiers as the bit field that DevTools takes.
  fileprivate var bits: JSON? {
    let values: [Keystroke.Modifier: Int] = [.alt: 1, .control: 2, .meta: 4, .shift: 8]
    return .integer(reduce(0) { $0 + values[$1, default: 0] })
  }
}

extension Keystroke {
  /// Windows' virtual key codes, which pages still read as `keyCode`.
  private static let codesOfNames: [Name: Int] = [
    .backspace: 8, .tab: 9, .enter: 13, .numpadEnter: 13, .shift: 16, .control: 17, .alt: 18, .capsLock: 20,
    .escape: 27, .space: 32, .pageUp: 33, .pageDown: 34, .end: 35, .home: 36, .left: 37, .up: 38, .right: 39, .down: 40,
    .insert: 45, .delete: 46, .meta: 91, .contextMenu: 93, .numpadMultiply: 106, .numpadAdd: 107, .numpadSubtract: 109,
    .numpadDecimal: 110, .numpadDivide: 111,
  ]
  private static let codesOfMarks: [Character: Int] = [
    ";": 186, "=": 187, ",": 188, "-": 189, ".": 190, "/": 191, "`": 192, "[": 219, "\\": 220, "]": 221, "'": 222,
  ]
  private static let codeBeforeF1 = 111
  private static let codeOfNumpad0 = 96
  private static let locationOfNumpad = 3

  fileprivate var isEnter: Bool { name == .enter || name == .numpadEnter }

  /// The fields of a DevTools key event that say which key it is.
  fileprivate var identification: JSON {
    switch key {
    case .named(let name):
      let number = Int(name.rawValue.drop(while: \.isLetter))
      let code = Self.codesOfNames[name] ?? number.map { $0 + (isOnNumpad ? Self.codeOfNumpad0 : Self.codeBeforeF1) }
      let isSided = [.shift, .control, .alt, .meta].contains(name)
      return [
        "key": .string(character.map(String.init) ?? (isEnter ? "Enter" : name.rawValue)),
        "code": .string(name.rawValue + (isSided ? "Left" : "")), "windowsVirtualKeyCode": .integer(code),
        "location": .integer(isOnNumpad ? Self.locationOfNumpad : nil),
      ]
    case .character(let plain):
      let capital = plain.isASCII && (plain.isLetter || plain.isNumber) ? plain.uppercased() : nil
      return [
        "key": .string(String(character ?? plain)),
        "code": .string(Self.marks.first { $0.plain == plain }?.code ?? capital.map { "Key" + $0 }),
        "windowsVirtualKeyCode": .integer(Self.codesOfMarks[plain] ?? capital?.utf8.first.map(Int.init)),
      ]
    }
  }
}
