import Navigation
import UITree

/// The desktop readers' keys, in their layouts for a keyboard with a number pad.
extension KeyBehaviour {
  static let nvda: KeyBehaviour = {
    var behaviour = KeyBehaviour(map: nvdaKeys) { view in
      let isInFocusableList =
        view.node.roles[.listitem] && view.ancestors.first { $0.node.roles[.list] }?.node.states[.acceptsFocus] == true
      return view.isWorkedByKeys || view.node.roles.containsAny(of: [.radio, .tab, .menuitem]) || isInFocusableList
        || view.isInside([.toolbar, .application])
    }
    (behaviour.remembersFocusApart, behaviour.saysLastChange, behaviour.readsTextOnReturn) = (true, true, true)
    (behaviour.repeatsCellAtEdge, behaviour.saysSelectionRemoved) = (true, true)
    return behaviour
  }()

  /// NVDA's keys, for a style that goes by objects.
  static let aria: KeyBehaviour = {
    var behaviour = nvda
    (behaviour.repeatsAtEnd, behaviour.repeatsCellAtEdge, behaviour.readsTextOnReturn) = (false, false, false)
    (behaviour.saysSelectionRemoved, behaviour.caret) = (false, .linux)
    return behaviour
  }()

  static let jaws: KeyBehaviour = {
    var map = KeyMap()
    map.bindCaretKeys()
    map.bindCommonKeys()
    map.bind([.enter: .activate, .space: .activate], in: .browse)
    map.bind([.escape: .leaveFocusMode, .numpadAdd: .leaveFocusMode], in: .focus)
    map.bind([.down: .toggleList, .up: .toggleList], with: [.alt], in: .browse)
    map.bind([.down: .readAll, .up: .current(.line), .tab: .describeFocus, .numpad5: .current(.word)], with: [.insert])
    map.bind([.numpad5: .current(.character)], in: .browse)
    map.bind(letters: ["z": .switchMode, "t": .title], with: [.insert])
    map.bind(
      quickKeys: [
        "h": .heading, "u": .unvisitedLink, "v": .visitedLink, "f": .formField, "b": .button, "e": .textField,
        "c": .comboBox, "x": .checkbox, "a": .radio, "'": .pageTab, "l": .list, "i": .listItem, "t": .table,
        "r": .landmark, "q": .main, "o": .article, "g": .image, "m": .frame, "-": .separator, "p": .paragraph,
        "n": .nonLinkText, "/": .clickable,
      ], in: .browse)
    map.bind(letters: [">": .leaveContainer(.next), "<": .leaveContainer(.previous)], in: .browse)
    map.bindTableKeys(with: [.control, .alt])
    map.bind([.home: .corner(.first), .end: .corner(.last)], with: [.control, .alt], in: .browse)
    map.bindEndsOfTable(with: [.control, .alt, .shift])
    var behaviour = KeyBehaviour(map: map) { view in
      view.isWorkedByKeys || view.node.roles.containsAny(of: [.tab, .menuitem])
        || view.isInside([.grid, .toolbar, .application])
    }
    behaviour.wrapsQuickKeys = { $0.level == nil }
    behaviour.entersFirstCell = true
    return behaviour
  }()

  static let orca: KeyBehaviour = {
    var map = KeyMap()
    map.bindCaretKeys()
    map.bindCommonKeys()
    map.bind([
      .numpadAdd: .readAll, .numpadEnter: .describeCursor, .numpad8: .current(.line), .numpad5: .current(.word),
      .numpad2: .current(.character),
    ])
    map.bind([.numpadEnter: .title], with: [.insert])
    map.bind(letters: ["a": .switchMode], with: [.insert])
    map.bind(
      quickKeys: [
        "h": .heading, "k": .link, "u": .unvisitedLink, "v": .visitedLink, "e": .textField, "c": .comboBox, "r": .radio,
        "l": .list, "i": .listItem, "t": .table, "m": .landmark, "g": .image, "q": .blockquote, "s": .separator,
        "a": .clickable,
      ], in: .browse)
    map.bind(quickKey: "f", to: QuickKeyTarget(.formField, except: [.tab, .slider, .tree]), in: .browse)
    map.bind(quickKey: "b", to: QuickKeyTarget(.button, adding: [.switch]), in: .browse)
    map.bind(quickKey: "x", to: QuickKeyTarget(.checkbox, except: [.switch]), in: .browse)
    map.bind(quickKey: "p", to: QuickKeyTarget(.paragraph, adding: [.heading]), in: .browse)
    map.bind(letters: [",": .leaveContainer(.next), "<": .leaveContainer(.previous)], in: .browse)
    map.bindTableKeys(with: [.alt, .shift])
    map.bind([.home: .corner(.first), .end: .corner(.last)], with: [.alt, .shift], in: .browse)
    map.bindEndsOfTable(with: [.insert, .alt, .shift])
    var behaviour = KeyBehaviour(map: map) { view in
      let (node, opens) = (view.node, view.node.states.containsAny(of: [.expanded, .collapsed, .hasPopup]))
      return view.isWorkedByKeys || node.roles.containsAny(of: [.tab, .menuitem, .progressbar, .toolbar])
        || (opens && !node.roles[.link]) || view.isInside([.grid, .menu, .toolbar, .application])
    }
    (behaviour.modeSignal, behaviour.focusFollowing, behaviour.caret) = (.words, .always, .linux)
    (behaviour.holdsChosenMode, behaviour.arrowsKeepFocusMode, behaviour.swallowsTyping) = (false, true, false)
    (behaviour.restsAfterText, behaviour.echoesQuickKeys, behaviour.entersFirstCell) = (true, true, true)
    (behaviour.saysUnmovedCaret, behaviour.remembersWayIntoCell) = (false, false)
    behaviour.wrapsQuickKeys = { _ in true }
    return behaviour
  }()

  private static var nvdaKeys: KeyMap {
    var map = KeyMap()
    map.bindCaretKeys()
    map.bindCommonKeys()
    map.bind([.enter: .activate, .space: .activate, .numpadEnter: .activate], in: .browse)
    map.bind([.escape: .leaveFocusMode], in: .focus)
    map.bind([.down: .toggleList, .up: .toggleList], with: [.alt], in: .browse)
    map.bind([.down: .readAll, .up: .current(.line), .tab: .describeFocus, .space: .switchMode], with: [.insert])
    map.bind(letters: ["t": .title, "d": .details], with: [.insert])
    // These move NVDA's review cursor, which follows its other one.
    map.bind(
      [
        .numpad7: .move(.previous, by: .line), .numpad8: .current(.line), .numpad9: .move(.next, by: .line),
        .numpad4: .move(.previous, by: .word), .numpad5: .current(.word), .numpad6: .move(.next, by: .word),
        .numpad1: .move(.previous, by: .character), .numpad2: .current(.character),
        .numpad3: .move(.next, by: .character),
      ], in: .browse)
    map.bind(
      quickKeys: [
        "h": .heading, "k": .link, "u": .unvisitedLink, "v": .visitedLink, "f": .formField, "b": .button,
        "e": .textField, "c": .comboBox, "x": .checkbox, "r": .radio, "l": .list, "i": .listItem, "t": .table,
        "d": .landmark, "g": .image, "m": .frame, "q": .blockquote, "s": .separator, "o": .embeddedObject,
        "p": .textParagraph, "n": .nonLinkText, "a": .annotation,
      ], in: .browse)
    map.bind(letters: [",": .leaveContainer(.next), "<": .leaveContainer(.previous)], in: .browse)
    map.bindTableKeys(with: [.control, .alt])
    map.bind(
      [
        .home: .cell(.first, along: .row), .end: .cell(.last, along: .row), .pageUp: .cell(.first, along: .column),
        .pageDown: .cell(.last, along: .column),
      ], with: [.control, .alt], in: .browse)
    map.bind(
      [
        .right: .readCells(along: .row, fromCursor: true), .down: .readCells(along: .column, fromCursor: true),
        .left: .readCells(along: .row, fromCursor: false), .up: .readCells(along: .column, fromCursor: false),
      ], with: [.insert, .control, .alt], in: .browse)
    return map
  }
}

extension KeyMap {
  fileprivate mutating func bindEndsOfTable(with modifiers: Keystroke.Modifiers) {
    bind(
      [
        .left: .cell(.first, along: .row), .right: .cell(.last, along: .row), .up: .cell(.first, along: .column),
        .down: .cell(.last, along: .column),
      ], with: modifiers, in: .browse)
  }
}
