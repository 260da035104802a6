import Scheduler
import SpokenText
import UITree

/// What is said when the screen, or an element on it, changes.
extension Interpreter {
  /// A tone, the title, and then the target, the app's focus or the first stop. Without a new screen, the old one is begun again.
  mutating func changeScreen(to screen: Screen?, title: RichText?, target: Target?) -> [Instruction] {
    if let screen { cursor = Cursor(screen: screen) } else { cursor.move(to: nil) }
    let first = target.flatMap(cursor.screen.find) ?? screen?.focusedStop ?? cursor.screen.firstStop
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    let focusTakesTone = title == nil && first != nil
    let opening = focusTakesTone ? [] : [speech(.title, title, tone: .screen)]
    let focus = land(on: first, tone: focusTakesTone ? .screen : nil, readsAlerts: true)
    return say(opening + focus, on: .screenChange, as: .screenChanged)
  }

  /// The focus if it had to move or was sent somewhere, or else what is new about it. Then each live element that
  /// changed, and then the event's text.
  mutating func changeLayout(to screen: Screen?, text: RichText?, target: Target?) -> [Instruction] {
    let (old, formerFocus) = (cursor.screen, cursor.inline == nil ? cursor.node : nil)
    let formerStop = cursor.stop
    let wasDisplaced = screen.map { cursor.refresh($0) } == .displaced
    let wanted = target.flatMap(cursor.screen.find) ?? screen?.focusedStop(ifMovedSince: old)
    let landing = wanted ?? (wasDisplaced ? cursor.stop : nil)

    var instructions: [Instruction] = []
    if let landing {
      // The listener has not heard of the containers that the focus was put in. On the web, those that last are known.
      let knownPlace = cursor.screen.platform == .web ? formerStop : nil
      if wasDisplaced { cursor.move(to: knownPlace.flatMap { cursor.screen.approach(to: landing, from: $0, in: old) }) }
      instructions += say(land(on: landing, readsAlerts: wasDisplaced), on: .focus, as: .layoutChanged)
    } else if let formerFocus, let focus = cursor.node, focus.live == nil {
      instructions += sayChangeOfFocus(from: formerFocus, to: focus, as: .layoutChanged)
    }
    if screen != nil { instructions += announceLiveChanges(since: old, besides: landing) }
    if let text { instructions.append(announce(Event.Announcement(text: text, queues: true), as: .layoutChanged)) }
    return instructions
  }

  mutating func changeValue(of target: Target, _ change: Node.Change) -> [Instruction] {
    guard let element = cursor.apply(change, to: target) else { return [] }
    guard element.hasFocus else { return announceNewValue(of: element) }
    return sayChangeOfFocus(from: element.old, to: element.new, as: .valueChanged)
  }

  private mutating func sayChangeOfFocus(from old: Node, to new: Node, as reason: Reason) -> [Instruction] {
    guard let utterance = options.composer.change(ofFocusFrom: old, to: new, on: cursor.screen.platform) else {
      return []
    }
    return say([speech(.value, utterance)], on: .value(updatesFrequently: new.traits[.updatesFrequently]), as: reason)
  }
}

extension Screen {
  fileprivate func focusedStop(ifMovedSince old: Screen) -> Int? {
    focusedStop == old.focusedStop.flatMap { counterpart(of: $0, in: old) } ? nil : focusedStop
  }
}
