import Phrasing
import Scheduler
import SpokenText
import UITree

/// What is said when the screen, or an element on it, changes.
extension Interpreter {
  /// A tone, the title, and then the target, the app's focus or the first stop. Without a new screen, the old one is
  /// begun again.
  mutating func changeScreen(to screen: Screen?, title: RichText?, target: Target?) -> [Instruction] {
    if let screen { cursor = Cursor(screen: screen) } else { cursor.move(to: nil) }
    let first = (target.flatMap(cursor.screen.find) ?? screen?.focusedStop).map(Step.focus) ?? route.firstStep
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    let focusTakesTone = title == nil && first != nil
    let opening = focusTakesTone ? [] : [speech(.title, title, tone: .screen)]
    let focus = land(on: first, tone: focusTakesTone ? .screen : nil, readsAlerts: true)
    return say(opening + focus, on: .screenChange, as: .screenChanged)
  }

  /// The focus if it had to move or was sent somewhere, or else what is new about it. Then each live element that
  /// changed, and then the event's text.
  mutating func changeLayout(to screen: Screen?, text: RichText?, target: Target?) -> [Instruction] {
    let old = cursor.screen
    let wasAtElementOfScreen = cursor.inline == nil && !isAtGroup
    let formerFocus = wasAtElementOfScreen ? cursor.node : nil
    let formerStop = cursor.stop
    let wasDisplaced = screen.map { cursor.refresh($0) } == .displaced
    let wanted = target.flatMap(cursor.screen.find) ?? screen?.focusedStop(ifMovedSince: old)
    let landing = wanted ?? (wasDisplaced ? cursor.stop : nil)

    var instructions: [Instruction] = []
    if let landing {
      // The listener has not heard of the containers that the focus was put in. On the web, those that last are known.
      let knownPlace = wasDisplaced && cursor.screen.platform == .web ? formerStop : nil
      let approach = knownPlace.flatMap { cursor.screen.approach(to: landing, from: $0, in: old) }
      if wasDisplaced { cursor.move(to: approach.map(Step.focus)) }
      instructions += say(land(on: .focus(on: landing), readsAlerts: wasDisplaced), on: .focus, as: .layoutChanged)
    } else if let formerFocus, let focus = cursor.node, focus.live == nil {
      instructions += sayChange(from: formerFocus, to: cursor.focus, as: .layoutChanged)
    } else if cursor.node == nil, let before = old.focusedStop, let screen, let focus = screen.focusedStop,
      screen.stops[focus].node.live == nil
    {
      // A listener who has been nowhere yet is where the app's focus is.
      instructions += sayChange(from: old.stops[before].node, to: (screen, focus), as: .layoutChanged)
    }
    if screen != nil { instructions += announceLiveChanges(since: old, besides: landing) }
    if let text { instructions += announce(Event.Announcement(text: text, queues: true), as: .layoutChanged) }
    return instructions
  }

  mutating func changeValue(of target: Target, _ change: Node.Change) -> [Instruction] {
    guard let element = cursor.apply(change, to: target) else { return [] }
    guard element.hasFocus, !isAtGroup else { return announceNewValue(of: element) }
    return sayChange(from: element.old, to: cursor.focus, as: .valueChanged)
  }

  private mutating func sayChange(from old: Node, to focus: (screen: Screen, stop: Int)?, as reason: Reason)
    -> [Instruction]
  {
    guard let (screen, stop) = focus, let utterance = options.composer.change(from: old, toFocusAt: stop, in: screen)
    else { return [] }
    let updatesFrequently = screen.stops[stop].node.traits[.updatesFrequently]
    return say([speech(.value, utterance)], on: .value(updatesFrequently: updatesFrequently), as: reason)
  }
}

extension Screen {
  fileprivate func focusedStop(ifMovedSince old: Screen) -> Int? {
    focusedStop == old.focusedStop.flatMap { counterpart(of: $0, in: old) } ? nil : focusedStop
  }
}
