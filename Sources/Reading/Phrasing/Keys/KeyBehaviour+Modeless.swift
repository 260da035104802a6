import Navigation
import UITree

/// The keys of the readers that have no modes, and give the app every key that is pressed without their own modifier.
extension KeyBehaviour {
  /// Single-key Quick Nav is on, and is what browse mode stands for. It rests while the focus is where letters are typed.
  static let voiceOverMac: KeyBehaviour = {
    var map = voiceOverKeys
    map.bind([.f3: .describeCursor, .f4: .describeFocus, .f2: .title], with: [.control, .alt])
    map.bind([.down: .cell(.next, along: .column), .up: .cell(.previous, along: .column)], with: [.control, .alt])
    map.bind([.down: .interact(true), .up: .interact(false)], with: [.control, .alt, .shift])
    map.bind(letters: ["l": .current(.line), "w": .current(.word), "c": .current(.character)], with: [.control, .alt])
    map.bind(
      quickKeys: [
        "h": .heading, "l": .link, "v": .visitedLink, "j": .formField, "t": .table, "x": .list, "g": .image,
        "p": .paragraph, "q": .blockquote, "f": .frame, "n": .landmark,
      ], withLevels: false, with: [.control, .alt, .meta])
    return KeyBehaviour(modeless: map, caret: .apple)
  }()

  static let voiceOver: KeyBehaviour = KeyBehaviour(modeless: voiceOverKeys, caret: .apple)

  /// TalkBack's default keymap, in which Alt is the reader's modifier.
  static let talkBack: KeyBehaviour = {
    var map = KeyMap()
    map.bindCommonKeys()
    map.bind(
      [.right: .move(.next, by: .object), .left: .move(.previous, by: .object), .enter: .activate], with: [.alt])
    map.bind([.left: .move(.first, by: .object), .right: .move(.last, by: .object)], with: [.control, .alt])
    map.bind([.right: .move(.next, by: .character), .left: .move(.previous, by: .character)], with: [.alt, .shift])
    map.bind(
      [.right: .move(.next, by: .word), .left: .move(.previous, by: .word), .enter: .readAll],
      with: [.control, .alt, .shift])
    map.bind(
      quickKeys: [
        "h": .heading, "l": .link, "c": .formField, "b": .button, "e": .textField, "z": .comboBox, "x": .checkbox,
        "o": .list, "i": .listItem, "t": .table, "d": .landmark, "g": .image,
      ], with: [.alt])
    return KeyBehaviour(modeless: map, caret: .apple)
  }()

  private init(modeless map: KeyMap, caret: Caret) {
    self.init(map: map) {
      $0.node.takesText || $0.node.roles.containsAny(of: [.combobox, .menuitem, .option, .treeitem])
    }
    (modeSignal, focusFollowing, self.caret) = (.nothing, .whereItCan, caret)
    (holdsChosenMode, swallowsTyping, repeatsAtEnd) = (false, false, false)
  }

  /// The VoiceOver keys that a Mac and an iPhone share.
  private static var voiceOverKeys: KeyMap {
    var map = KeyMap()
    map.bindCommonKeys()
    map.bind(
      [
        .right: .move(.next, by: .object), .left: .move(.previous, by: .object), .home: .move(.first, by: .object),
        .end: .move(.last, by: .object), .space: .activate,
      ], with: [.control, .alt])
    map.bind(letters: ["a": .readAll], with: [.control, .alt])
    map.bind(
      quickKeys: [
        "h": .heading, "l": .link, "v": .visitedLink, "j": .formField, "b": .button, "f": .textField, "c": .checkbox,
        "r": .radio, "x": .list, "t": .table, "w": .landmark, "i": .image, "q": .blockquote,
      ], in: .browse)
    return map
  }
}
