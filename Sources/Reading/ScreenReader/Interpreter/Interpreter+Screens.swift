import Scheduler
import SpokenText
import UITree

/// What is said when the screen, or an element on it, changes.
extension Interpreter {
  /// A tone, the title, and then the first stop or the target. Without a new screen, the old one is begun again.
  mutating func changeScreen(to screen: Screen?, title: RichText?, target: Target?) -> [Instruction] {
    if let screen { cursor = Cursor(screen: screen) } else { cursor.move(to: nil) }
    let first = target.flatMap(cursor.screen.find) ?? cursor.screen.firstStop
    let title = (title ?? cursor.screen.title).map { options.composer.utterance($0) }
    let focusTakesTone = title == nil && first != nil
    let opening = focusTakesTone ? [] : [speech(.title, title, tone: .screen)]
    let focus = land(on: first, tone: focusTakesTone ? .screen : nil, readsAlerts: true)
    return say(opening + focus, on: .screenChange, as: .screenChanged)
  }

  /// The focus if it had to move or was sent somewhere, then each live element that changed, then the event's text.
  mutating func changeLayout(to screen: Screen?, text: RichText?, target: Target?) -> [Instruction] {
    let old = cursor.screen
    let wasDisplaced = screen.map { cursor.refresh($0) } == .displaced
    let landing = target.flatMap(cursor.screen.find) ?? (wasDisplaced ? cursor.stop : nil)
    var instructions: [Instruction] = []
    if let landing {
      // The listener has not heard of the containers that the focus was put in.
      if wasDisplaced { cursor.move(to: nil) }
      instructions += say(land(on: landing, readsAlerts: wasDisplaced), on: .focus, as: .layoutChanged)
    }
    if screen != nil { instructions += announceLiveChanges(since: old, besides: landing) }
    if let text { instructions.append(announce(Event.Announcement(text: text, queues: true), as: .layoutChanged)) }
    return instructions
  }

  mutating func changeValue(of target: Target, _ change: Node.Change) -> [Instruction] {
    guard let element = cursor.apply(change, to: target) else { return [] }
    guard element.hasFocus else {
      return announceChange(from: element.old, to: element.new, at: element.stop, as: .valueChanged)
    }
    guard let utterance = options.composer.change(from: element.old, to: element.new, on: cursor.screen.platform)
    else { return [] }
    let arrival = Arrival.value(updatesFrequently: element.new.traits[.updatesFrequently])
    return say([speech(.value, utterance)], on: arrival, as: .valueChanged)
  }

  private func announceLiveChanges(since old: Screen, besides landing: Int?) -> [Instruction] {
    let screen = cursor.screen
    return screen.liveStops.prefix(Scheduler.queueLimit).filter { $0 != landing }.flatMap { stop in
      let before = old.counterpart(of: stop, in: screen).map { old.stops[$0].node }
      return announceChange(from: before, to: screen.stops[stop].node, at: stop, as: .layoutChanged)
    }
  }

  /// Nothing, unless the element is live.
  private func announceChange(from old: Node?, to new: Node, at stop: Int, as reason: Reason) -> [Instruction] {
    guard let live = new.live, let utterance = options.composer.change(from: old, to: new, on: cursor.screen.platform)
    else { return [] }
    let queues = live == .polite || new.traits[.updatesFrequently]
    // Of the changes that wait for one element, only the newest is worth saying.
    let key = queues ? new.id ?? "stop \(stop + 1)" : nil
    return [
      announce(Event.Announcement(text: utterance.written, queues: queues, key: key), saying: utterance, as: reason)
    ]
  }
}
