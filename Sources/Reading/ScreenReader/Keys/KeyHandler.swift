import Navigation
import Phrasing
import SpokenText
import Support
import UITree

/// Decides whether the screen reader keeps a key or the app gets it, and follows the mode.
struct KeyHandler {
  struct Outcome {
    var speech: [Speech] = []
    var actions: [Action] = []
    /// Whether the key is a character that must not be stored.
    var mayBeSecret = false
  }

  private(set) var mover: Mover
  /// Whether there is an app to take keys, or was when they were recorded.
  let hasApp: Bool

  init(mover: Mover, hasApp: Bool) { (self.mover, self.hasApp) = (mover, hasApp) }

  private var behaviour: KeyBehaviour { mover.behaviour }

  private var browseState: BrowseState {
    get { mover.cursor.browseState }
    set { mover.cursor.browseState = newValue }
  }

  private var focus: NodeView? { browseState.focus.flatMap { mover.screen.tree[$0] } }

  /// The control that Enter would be for, or else the text at the cursor.
  private var elementAtCursor: NodeView? { mover.place.flatMap { mover.screen.tree[$0.node] } }

  mutating func press(_ key: Keystroke) throws -> Outcome {
    (browseState.lastKey, browseState.hasEchoedKey) = (key, false)
    // A kiosk's customer has only the keypad's commands, so any other key is the app's.
    if hasApp, mover.options.keypad?.isEmpty == false { return try pass(key) }
    let isNative = mover.isAmongNativeWidgets
    if isNative { browseState.mode = hasApp ? .focus : .browse }
    let command = isNative && hasApp ? commandInWindow(for: key) : command(for: key)
    if let command, let outcome = try perform(command, for: key) { return outcome }
    let isSwallowed =
      key.modifiers[.insert] || (key.typed != nil && browseState.mode == .browse && behaviour.swallowsTyping)
    return isSwallowed ? Outcome(mayBeSecret: key.typed != nil && mover.cursor.mayBeTyping) : try pass(key)
  }

  /// Switches the mode as the reader's own key does, but says nothing.
  mutating func choose(_ mode: Mode) -> [Action] {
    let isNew = mode != browseState.mode
    (browseState.mode, browseState.holdsMode) = (mode, mode == .focus)
    guard isNew, mode == .focus, hasApp, browseState.hasLeftFocus, let place = mover.place, place.side == .on else {
      return []
    }
    return [.follow(place, dropsFocus: false)]
  }

  /// When no element has the focus, Orca's arrows move its caret even in focus mode.
  private func command(for key: Keystroke) -> ReaderCommand? {
    let readsAnyway = behaviour.focusFollowing == .always && key.isArrow && focus == nil
    return behaviour.map.command(for: key, in: readsAnyway ? .browse : browseState.mode)
  }

  private func commandInWindow(for key: Keystroke) -> ReaderCommand? {
    behaviour.map.command(for: key, in: .focus).flatMap { [.switchMode, .leaveFocusMode].contains($0) ? nil : $0 }
  }

  /// `nil` if the key is the app's after all.
  private mutating func perform(_ command: ReaderCommand, for key: Keystroke) throws -> Outcome? {
    switch command {
    case .switchMode:
      let actions = choose(browseState.mode == .browse ? .focus : .browse)
      return Outcome(speech: [mover.speech(.mode(browseState.mode))], actions: actions)
    case .leaveFocusMode:
      // A menu, a grid and the open list of a select need Escape themselves.
      let isInOpenSelect = focus?.lineage.contains { $0.node.roles[.select] && $0.node.states[.expanded] } == true
      let appNeedsEscape =
        browseState.holdsMode || isInOpenSelect
        || focus?.node.roles.containsAny(of: Roles.cells.union([.menuitem])) == true
      if key.name == .escape, hasApp, appNeedsEscape { return nil }
      (browseState.mode, browseState.holdsMode) = (.browse, false)
      return Outcome(speech: mover.signalOfMode)
    case .activate: return try activate(by: key)
    case .toggleList:
      guard hasApp, let box = elementAtCursor, box.node.roles[.combobox] else { return nil }
      let actions = choose(.focus)
      browseState.holdsMode = false
      return Outcome(speech: mover.signalOfMode, actions: actions + [.press(key)])
    case .tab(let movement): return tab(movement, by: key)
    case .interact(let isInside):
      browseState.isInsideControl = isInside && elementAtCursor?.node.roles[.adjustable] == true
      return Outcome()
    case .move, .cell:
      return browseState.isInsideControl && key.isArrow ? try adjust(by: key) : read(command, for: key)
    case .page, .lineEdge, .jump, .leaveContainer, .corner, .readCells, .readAll, .current, .describeCursor,
      .describeFocus, .title, .details, .stop:
      return read(command, for: key)
    }
  }

  private mutating func read(_ command: ReaderCommand, for key: Keystroke) -> Outcome {
    let start = mover.cursor.step
    var reading = ReadingCommands(mover: mover)
    var outcome = Outcome(speech: reading.perform(command))
    mover = reading.mover
    if case .jump = command, behaviour.echoesQuickKeys, let letter = key.typed {
      outcome.speech.insert(echo(of: letter), at: 0)
    }
    guard mover.cursor.step != start, command != .readAll, behaviour.focusFollowing != .never, let place = mover.place
    else { return outcome }
    outcome.actions = [.follow(place, dropsFocus: behaviour.focusFollowing == .always)]
    if behaviour.focusFollowing == .always, place.side != .on {
      (browseState.focus, browseState.selection) = (nil, nil)
    }
    // A reader without modes lets letters through as soon as its cursor is on a field.
    if behaviour.modeSignal == .nothing, hasApp { browseState.mode = elementAtCursor.map(behaviour.mode) ?? .browse }
    return outcome
  }

  /// What is worked by keys is given the focus, and anything else is clicked.
  private mutating func activate(by key: Keystroke) throws -> Outcome {
    let element = elementAtCursor
    guard behaviour.modeSignal != .nothing, let element, element.isWorkedByKeys,
      let step = mover.route.step(focusing: .node(element.identity))
    else {
      try requireApp(for: key)
      return Outcome(actions: [.activate(element?.identity, isAtCursor: true)])
    }
    let start = TextPosition(element.identity)
    let selection = browseState.focus == element.identity ? browseState.selection : nil
    let speech = mover.followFocus(to: step, selection: selection ?? Selection(from: start, to: start))
    return Outcome(
      speech: speech, actions: [.follow(Action.Place(node: element.identity, side: .on), dropsFocus: false)])
  }

  /// With no app, the reader moves a focus of its own.
  private mutating func tab(_ movement: Movement, by key: Keystroke) -> Outcome {
    guard hasApp else {
      let start = browseState.focus == nil && !browseState.hasLeftFocus ? nil : mover.step
      let next = mover.route.step(from: start, moving: movement, by: .standard(.tab))
      return Outcome(speech: next.map { mover.followFocus(to: $0) } ?? [mover.boundary])
    }
    let place = mover.place
    let isAtFocus =
      place.flatMap { mover.screen.tree[$0.node] }?.lineage.contains {
        $0.identity == browseState.focus && $0.node.isControl
      } == true
    let goesOnFromCursor =
      browseState.hasLeftFocus && !isAtFocus && (browseState.mode == .browse || focus?.node.isControl != true)
    // If this Tab leaves the page, the next must come back in, and not start from the cursor again.
    browseState.hasLeftFocus = false
    return Outcome(actions: [.press(key, from: goesOnFromCursor ? place : nil)])
  }

  /// VoiceOver asks the browser to step a slider. One that a page has made itself does not move, and its value is said.
  private func adjust(by key: Keystroke) throws -> Outcome {
    guard let slider = elementAtCursor?.node, let arrow = key.name else { return Outcome() }
    guard slider.states[.nativeSlider] || slider.roles[.spinbutton] else {
      return Outcome(speech: [
        slider.value.map { mover.speech(.value, mover.composer.utterance($0, language: slider.language)) }
          ?? mover.boundary
      ])
    }
    try requireApp(for: key)
    return Outcome(actions: [.press(Keystroke([.up, .right].contains(arrow) ? .up : .down))])
  }

  /// What is typed in a field is echoed once the app has taken it, and any other character at once.
  private mutating func pass(_ key: Keystroke) throws -> Outcome {
    try requireApp(for: key)
    var outcome = Outcome(actions: [.press(key)])
    if let character = key.typed {
      // The space bar works buttons, which is no secret.
      let worksControl =
        key.name == .space && focus.map { $0.node.isControl && !$0.node.takesText && !$0.node.roles[.option] } == true
      outcome.mayBeSecret = key == .hidden || (mover.cursor.mayBeTyping && !worksControl)
      if !outcome.mayBeSecret, mover.composer.readsText(on: mover.screen.platform), behaviour.modeSignal != .nothing {
        (outcome.speech, browseState.hasEchoedKey) = ([echo(of: character)], true)
      }
    } else if key.name == .right, key.modifiers[.control], behaviour.caret == .windows, let focus,
      let caret = browseState.selection?.caret, !focus.node.isSecure
    {
      outcome.actions = [
        .pressMovingCaret(key, by: TextNavigator(editor: focus, on: mover.screen).stepsToNextWord(from: caret))
      ]
    }
    return outcome
  }

  private func echo(of character: Character) -> Speech {
    mover.speech(
      .echo,
      mover.composer.utterance(
        key: RichText(String(character)), at: mover.cursor.node ?? Node(), on: mover.screen.platform))
  }

  private func requireApp(for key: Keystroke) throws {
    guard !hasApp else { return }
    let name = key.typed != nil && key.name != .space ? "that character" : key.description
    let browse = behaviour.map.bindings.first { $0.command == .switchMode && browseState.mode == .focus }
    throw Diagnostic(
      "\(name) is for the app, and none is attached",
      remedy: "use a live page" + (browse.map { ", or go back to browse mode with \($0.key)" } ?? ""))
  }
}
