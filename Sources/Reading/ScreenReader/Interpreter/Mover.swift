import Navigation
import Phrasing
import Scheduler
import SpokenText
import Support
import UITree
import Voicing

/// Moves the cursor, and says where it has come to.
struct Mover {
  var cursor: Cursor
  let options: ScreenReader.Options

  var composer: Composer { options.composer }
  var screen: Screen { cursor.screen }
  var behaviour: KeyBehaviour { composer.style(on: screen.platform).keys }
  var route: any Route { composer.route(through: screen) }

  /// Where the listener is on the screen.
  var step: Step? { cursor.step.map(route.nearest) }

  /// Whether the listener is at a group's edge or legend, and so not on the element of the cursor's stop.
  var isAtGroup: Bool {
    // Asking a desktop style's route would lay the whole screen out.
    guard cursor.inline == nil, let kind = cursor.step?.kind, kind.isAtGroup else { return false }
    return step?.kind.isAtGroup == true
  }

  /// Modes are for documents. Elsewhere in a desktop's window, the keys are the app's.
  var isAmongNativeWidgets: Bool {
    guard screen.platform == .desktop else { return false }
    return (cursor.browseState.focus ?? cursor.step.map(node)).flatMap { screen.tree[$0] }.map(screen.isNativeWidget)
      ?? true
  }

  var boundary: Speech { .boundary(in: options.voice) }

  func speech(_ kind: SpeechKind, _ utterance: Utterance?, tone: Tone? = nil) -> Speech {
    Speech(kind, utterance, tone: tone, in: options.voice)
  }

  func speech(_ notice: Notice, as kind: SpeechKind = .focus) -> Speech {
    speech(kind, composer.utterance(notice, at: cursor.node, on: screen.platform))
  }

  /// Moves to a step, and gives its description and its hint.
  mutating func land(on landing: Step, for cause: Cause? = nil, tone: Tone? = nil, after trail: Trail? = nil)
    -> [Speech]
  {
    var approach = Approach(from: cursor.inline == nil ? step : nil, cause: cause)
    approach.trail = trail ?? cursor.browseState.trail
    if node(at: landing) == cursor.browseState.focus { approach.selection = cursor.browseState.selection }
    cursor.move(to: landing)
    let description = composer.describe(landing, in: screen, by: approach)
    (cursor.browseState.trail, cursor.browseState.isInsideControl) = (description.trail, false)
    return speech(for: description, tone: tone)
  }

  /// Lands on a step to which the listener has moved.
  mutating func go(to landing: Step, for cause: Cause? = nil) -> [Speech] {
    cursor.browseState.hasLeftFocus = true
    return land(on: landing, for: cause)
  }

  /// Follows the app's focus, and changes the mode as the reader does for that element.
  mutating func followFocus(to landing: Step, selection: Selection? = nil, tone: Tone? = nil) -> [Speech] {
    let (before, id) = (cursor.browseState, node(at: landing))
    let view = screen.tree[id].flatMap { $0.node.flow == nil ? nil : $0 }
    let isNative = view.map(screen.isNativeWidget) == true
    let mode = isNative ? .focus : view.map(modeForFocus) ?? before.mode
    (cursor.browseState.focus, cursor.browseState.selection, cursor.browseState.hasLeftFocus) = (id, selection, false)
    (cursor.browseState.mode, cursor.browseState.holdsMode) = (mode, before.holdsMode && behaviour.holdsChosenMode)
    let comparesWithLastFocus =
      behaviour.remembersFocusApart && mode == .focus && view != nil && composer.readsText(on: screen.platform)
    let causeOnPage: Cause = mode == .focus ? .focus : .tab
    let said = land(
      on: landing, for: view == nil ? nil : causeOnPage, tone: tone,
      after: comparesWithLastFocus ? before.trailOfFocus : nil)
    cursor.browseState.trailOfFocus = cursor.browseState.trail ?? []
    let signalsMode = mode != before.mode && before.lastKey != nil && !isNative
    return said + (signalsMode ? signalOfMode : [])
  }

  /// Follows a new screen's own focus. A browser puts the caret at the start, where Tab would have selected all.
  mutating func open(at landing: Step, tone: Tone?) -> [Speech] {
    let start = TextPosition(node(at: landing))
    let isInField = screen.platform == .web && screen.stops[landing.stop].holdsField
    return followFocus(to: landing, selection: isInField ? Selection(from: start, to: start) : nil, tone: tone)
  }

  /// Follows the focus, but reads `text` as if the listener had come to it by an arrow key.
  mutating func followFocus(to landing: Step, reading text: Step) -> [Speech] {
    let trail = cursor.browseState.trail
    let signal = followFocus(to: landing).filter { $0.playback.utterance == nil }
    defer { cursor.move(to: landing) }
    return land(on: text, for: .line, after: trail) + signal
  }

  /// What a reader reads in place of describing the focus: where a link within the page has led, and the line that
  /// it comes back to from a dialog.
  func reading(onArrivalAt landing: Step, since before: Mover) -> Step? {
    guard behaviour.readsTextOnReturn, let view = screen.tree[node(at: landing)], behaviour.mode(on: view) == .browse,
      let former = before.cursor.browseState.focus.flatMap({ before.screen.tree[$0] })
    else { return nil }
    let isInDialog = { (view: NodeView) in
      view.lineage.contains { $0.node.roles.containsAny(of: [.dialog, .alertdialog]) }
    }
    if former.node.states[.samePage], !view.node.isControl, [.enter, .space].contains(cursor.browseState.lastKey?.name)
    {
      return landing
    }
    guard isInDialog(former), !isInDialog(view), cursor.browseState.lastKey?.name != .tab else { return nil }
    let text = composer.text(of: screen)
    return line(at: text.extent(of: view.identity)?.lowerBound, in: text)
  }

  /// The new states of the element that the focus is leaving, such as that it has opened. One that has closed is not
  /// what the listener was working.
  func changeOfFormerFocus(since before: Mover) -> [Speech] {
    guard let id = cursor.browseState.focus, let old = before.screen.tree[id]?.node, let new = screen.tree[id]?.node
    else {
      return []
    }
    let gained = new.states.subtracting(old.states).intersection(States.currentAndSorted.union([.expanded]))
    return gained.isEmpty ? [] : [speech(.gained(gained), as: .value)]
  }

  /// When no element has the focus, the reader goes back to browse mode.
  mutating func loseFocus() -> [Speech] {
    (cursor.browseState.focus, cursor.browseState.selection) = (nil, nil)
    guard cursor.browseState.mode == .focus, !cursor.browseState.holdsMode, !isAmongNativeWidgets else { return [] }
    cursor.browseState.mode = .browse
    return cursor.browseState.lastKey == nil ? [] : signalOfMode
  }

  var signalOfMode: [Speech] {
    switch behaviour.modeSignal {
    case .tone: [speech(.focus, nil, tone: cursor.browseState.mode == .focus ? .focusMode : .browseMode)]
    case .words: [speech(.mode(cursor.browseState.mode))]
    case .nothing: []
    }
  }

  /// Describes the focus again, with its hint. Gives the boundary tone if there is no focus.
  func describeAgain(asNew: Bool = false) -> [Speech] {
    guard let focused = cursor.inline == nil ? step : .focus(on: Cursor.inlineStop) else { return [boundary] }
    var approach = Approach(from: asNew ? nil : focused)
    if cursor.inline == nil, node(at: focused) == cursor.browseState.focus {
      approach.selection = cursor.browseState.selection
    }
    return speech(for: composer.describe(focused, in: cursor.inline ?? screen, by: approach))
  }

  mutating func move(_ movement: Movement, by rotor: Rotor) -> [Speech]? {
    if case .standard(let standard) = rotor, standard.staysInElement {
      return moveInside(movement, by: standard).map { [speech(.focus, $0)] }
    }
    return route.step(from: step, moving: movement, by: rotor).map {
      go(to: $0, for: rotor.sought == nil ? nil : .jump)
    }
  }

  /// One step of reading on.
  mutating func read(_ next: Step) -> Speech {
    var speech = go(to: next, for: .readAll)[0]
    speech.readsOn = true
    return speech
  }

  /// The step from which reading on starts: the whole line, where the listener is in one.
  var startOfReading: Step? {
    guard let step, composer.readsText(on: screen.platform) else { return step ?? route.firstStep }
    let text = composer.text(of: screen)
    return line(at: text.offset(of: text.position(of: step)), in: text)
  }

  /// The element that a double tap at the cursor is for.
  var elementAtCursor: NodeID? {
    guard cursor.inline == nil, let step, !isAtGroup else { return nil }
    guard case .text = step.kind else { return node(at: step) }
    return composer.text(of: screen).control(at: step)?.identity ?? node(at: step)
  }

  /// Where Tab is to go on from.
  var place: Action.Place? {
    guard cursor.inline == nil, let step = cursor.step else { return nil }
    guard step.kind.isInText else {
      let id = node(at: step)
      let isControl = screen.tree[id].map { $0.node.isControl || $0.node.states[.acceptsFocus] } == true
      return Action.Place(node: id, side: isControl && !isAtGroup ? .on : .before)
    }
    let text = composer.text(of: screen)
    let position = text.position(of: step)
    if case .edge = step.kind {
      return Action.Place(node: position.node, side: position.offset == 0 ? .before : .after)
    }
    let isOneObject =
      if case .text(_, let unit) = step.kind { unit == .object || text.rules.separatesObjects } else { false }
    guard let control = isOneObject ? text.control(at: step) : text.control(at: position) else {
      let isCell =
        text[position.node].map { $0.node.states[.acceptsFocus] && $0.node.roles.containsAny(of: .cells) } == true
      return Action.Place(node: position.node, side: isCell ? .on : .before)
    }
    return Action.Place(node: control.identity, side: .on)
  }

  /// The focus comes to what is at the cursor, and that is given its arrow key once for each step. A step forward is a
  /// greater value, or the next choice.
  func actions(adjustingBy steps: Int) -> [Action] {
    guard let id = elementAtCursor, let node = screen.tree[id]?.node, !node.states[.disabled],
      let (back, on) = node.arrows
    else { return [] }
    return [.follow(Action.Place(node: id, side: .on), dropsFocus: false)]
      + Array(repeating: .press(Keystroke(steps > 0 ? on : back)), count: abs(steps))
  }

  /// The node that a step is about.
  func node(at step: Step) -> NodeID {
    switch step.kind {
    case .node(let id), .composite(let id): id
    default: screen.stops[step.stop].identity
    }
  }

  private func line(at offset: Int?, in text: TextNavigator) -> Step? {
    offset.flatMap { text.range(of: .line, at: $0) }.flatMap { text.step(to: $0, by: .line) }
  }

  private func speech(for description: Description, tone: Tone? = nil) -> [Speech] {
    [speech(.focus, description.utterance, tone: tone)] + (description.hint.map { [speech(.hint, $0)] } ?? [])
  }

  private func modeForFocus(on view: NodeView) -> Mode {
    let browseState = cursor.browseState
    let isArrowing =
      behaviour.arrowsKeepFocusMode && browseState.lastKey?.isArrow == true
      && view.node.roles.containsAny(of: [.link, .radio])
    let keepsMode = isArrowing || (browseState.holdsMode && behaviour.holdsChosenMode)
    return browseState.mode == .focus && keepsMode ? .focus : behaviour.mode(on: view)
  }

  /// Steps through the focused element's actions, extra content, words or characters.
  private mutating func moveInside(_ movement: Movement, by rotor: Rotor.Standard) -> Utterance? {
    guard let node = cursor.node else { return nil }
    let composer = composer
    let isFilledField = node.isField && node.value != nil
    let texts = [isFilledField ? nil : node.label, node.value].compactMap(\.self)
    let text = RichText(joining: texts, separator: " ") ?? ""
    let say = { (text: RichText) in composer.utterance(text, language: node.language) }
    switch rotor {
    case .action: return advance(movement, by: rotor, through: node.allActions).map(say)
    case .content: return advance(movement, by: rotor, through: node.content).map { composer.utterance($0, of: node) }
    case .word: return advance(movement, by: rotor, through: text.words).map(say)
    default:
      return advance(movement, by: rotor, through: text.characters).map { composer.utterance(spelling: $0, of: node) }
    }
  }

  private mutating func advance<Piece>(_ movement: Movement, by rotor: Rotor.Standard, through pieces: [Piece])
    -> Piece?
  {
    let current = cursor.placeInElement.flatMap { $0.rotor == rotor ? $0.index : nil }
    let index =
      switch movement {
      case .first: 0
      case .last: pieces.count - 1
      case .next: (current ?? -1) + 1
      case .previous: (current ?? pieces.count) - 1
      }
    guard pieces.indices.contains(index) else { return nil }
    cursor.placeInElement = Cursor.PlaceInElement(rotor: rotor, index: index)
    return pieces[index]
  }
}

extension Node {
  fileprivate var arrows: (back: Keystroke.Name, on: Keystroke.Name)? {
    if roles[.adjustable] { return (.down, .up) }
    if roles[.tab] { return (.left, .right) }
    return roles.containsAny(of: [.combobox, .listbox, .option, .radio]) ? (.up, .down) : nil
  }
}
