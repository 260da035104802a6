import Navigation

/// The keys that a screen reader keeps for itself.
package struct KeyMap: Sendable {
  package struct Binding: Sendable {
    package let key: Keystroke
    package let command: ReaderCommand
    /// `nil` if the binding holds in both modes.
    package let mode: Mode?
  }

  /// In the order in which they are listed for a user.
  package private(set) var bindings: [Binding] = []
  private var byKey: [Keystroke: [Binding]] = [:]

  package func command(for key: Keystroke, in mode: Mode) -> ReaderCommand? {
    byKey[key]?.first { $0.mode == nil || $0.mode == mode }?.command
  }

  /// `modifiers` are held with each of the keys.
  mutating func bind(
    _ keys: KeyValuePairs<Keystroke.Name, ReaderCommand>, with modifiers: Keystroke.Modifiers = [], in mode: Mode? = nil
  ) {
    for (name, command) in keys { bind(Keystroke(name, with: modifiers), to: command, in: mode) }
  }

  mutating func bind(
    letters: KeyValuePairs<Character, ReaderCommand>, with modifiers: Keystroke.Modifiers = [], in mode: Mode? = nil
  ) {
    for (letter, command) in letters { bind(Keystroke(typing: letter, with: modifiers), to: command, in: mode) }
  }

  /// Each goes to the next of its kind, and with Shift to the previous.
  mutating func bind(
    quickKeys: KeyValuePairs<Character, QuickKeyTarget.Kind>, withLevels: Bool = true,
    with modifiers: Keystroke.Modifiers = [],
    in mode: Mode? = nil
  ) {
    let levels = withLevels ? zip("123456", 1...).map { ($0, QuickKeyTarget(.heading, level: $1)) } : []
    for (letter, sought) in quickKeys.map({ ($0, QuickKeyTarget($1)) }) + levels {
      bind(quickKey: letter, to: sought, with: modifiers, in: mode)
    }
  }

  mutating func bind(
    quickKey letter: Character, to sought: QuickKeyTarget, with modifiers: Keystroke.Modifiers = [], in mode: Mode?
  ) {
    bind(Keystroke(typing: letter, with: modifiers), to: .jump(.next, to: sought), in: mode)
    bind(Keystroke(typing: letter, with: modifiers.union([.shift])), to: .jump(.previous, to: sought), in: mode)
  }

  /// The arrows and their like, as the readers with a browse mode all have them.
  mutating func bindCaretKeys() {
    bind(
      [
        .down: .move(.next, by: .line), .up: .move(.previous, by: .line), .right: .move(.next, by: .character),
        .left: .move(.previous, by: .character), .home: .lineEdge(.first), .end: .lineEdge(.last),
        .pageDown: .page(.next), .pageUp: .page(.previous),
      ], in: .browse)
    bind(
      [
        .right: .move(.next, by: .word), .left: .move(.previous, by: .word), .down: .move(.next, by: .paragraph),
        .up: .move(.previous, by: .paragraph), .home: .move(.first, by: .line), .end: .move(.last, by: .line),
      ], with: [.control], in: .browse)
  }

  mutating func bindTableKeys(with modifiers: Keystroke.Modifiers) {
    bind(
      [
        .right: .cell(.next, along: .row), .left: .cell(.previous, along: .row), .down: .cell(.next, along: .column),
        .up: .cell(.previous, along: .column),
      ], with: modifiers, in: .browse)
  }

  /// Tab, and Control to be quiet.
  mutating func bindCommonKeys() {
    bind([.tab: .tab(.next), .control: .stop])
    bind([.tab: .tab(.previous)], with: [.shift])
  }

  private mutating func bind(_ key: Keystroke, to command: ReaderCommand, in mode: Mode?) {
    let binding = Binding(key: key, command: command, mode: mode)
    bindings.append(binding)
    byKey[key, default: []].append(binding)
  }
}
