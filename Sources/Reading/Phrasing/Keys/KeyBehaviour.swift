import Navigation
import UITree

/// How one screen reader takes the keyboard. The defaults are NVDA's.
package struct KeyBehaviour: Sendable {
  package enum ModeSignal: Sendable {
    case tone, words, nothing
  }

  /// What a move of the reader's cursor does to the app's focus.
  package enum FocusFollowing: Sendable {
    case never
    /// The focus follows to any element that can take it.
    case whereItCan
    /// As `whereItCan`, and anywhere else the focused element is blurred.
    case always
  }

  /// What is said as the browser moves its caret.
  package enum Caret: Sendable {
    /// What is after the caret. Control and the right arrow stop at the start of the next word.
    case windows
    /// As `windows`, but those keys stop at the end of a word, and say that word.
    case linux
    /// What the caret has passed.
    case apple
  }

  package var map: KeyMap
  package var modeSignal: ModeSignal = .tone
  /// Whether a focus mode that the listener has chosen lasts when the focus moves.
  package var holdsChosenMode: Bool = true
  /// Whether focus mode lasts when an arrow key takes the focus to a link or a radio button.
  package var arrowsKeepFocusMode: Bool = false
  /// Whether a letter that is no command is kept from the app in browse mode.
  package var swallowsTyping: Bool = true
  package var focusFollowing: FocusFollowing = .never
  /// Whether focus mode tells of the containers since the last focus, and not since the last thing that was read.
  package var remembersFocusApart: Bool = false
  /// Whether a control is heard to open, or to become the current one, before the focus goes on from it.
  package var saysLastChange: Bool = false
  /// Whether the page's text is read when the focus comes by a link within the page, or back from a dialog.
  package var readsTextOnReturn: Bool = false

  /// Whether the line is said again at either end of the page. Otherwise there is a tone.
  package var repeatsAtEnd: Bool = true
  /// Whether a move by word or to the end of a line stops after the last character, and not on it.
  package var restsAfterText: Bool = false
  package var wrapsQuickKeys: @Sendable (QuickKeyTarget) -> Bool = { _ in false }
  package var echoesQuickKeys: Bool = false
  /// Whether the quick key for a table leaves the listener in its first cell.
  package var entersFirstCell: Bool = false
  package var repeatsCellAtEdge: Bool = false
  /// Whether a move through a merged cell keeps to the row or the column by which it came.
  package var remembersWayIntoCell: Bool = true

  package var caret: Caret = .windows
  /// Whether what is at the caret is said again when a key cannot move it.
  package var saysUnmovedCaret: Bool = true
  /// Whether it is said that typing has replaced a selection.
  package var saysSelectionRemoved: Bool = false

  /// Whether the app's focus on an element brings focus mode.
  var takesKeys: @Sendable (NodeView) -> Bool

  package func mode(on view: NodeView) -> Mode { takesKeys(view) ? .focus : .browse }
}

extension Style {
  package var keys: KeyBehaviour {
    switch self {
    case .aria: .aria
    case .nvda: .nvda
    case .jaws: .jaws
    case .voiceoverMac: .voiceOverMac
    case .orca: .orca
    case .voiceover: .voiceOver
    case .talkback: .talkBack
    }
  }
}

extension Node {
  /// Whether the node can be typed in now.
  package var takesText: Bool { (isField || states[.editable]) && !states[.disabled] }
}

extension NodeView {
  /// Whether the node is worked by typing or by the arrow keys, so that Enter only gives it the keys.
  package var isWorkedByKeys: Bool {
    node.takesText
      || node.roles.containsAny(of: [
        .combobox, .listbox, .option, .adjustable, .tablist, .menubar, .menu, .tree, .treeitem, .application,
      ])
      || (node.states[.acceptsFocus] && node.roles.containsAny(of: Roles.cells.union([.row, .grid])))
  }

  func isInside(_ roles: Roles) -> Bool { ancestors.contains { $0.node.roles.containsAny(of: roles) } }
}
