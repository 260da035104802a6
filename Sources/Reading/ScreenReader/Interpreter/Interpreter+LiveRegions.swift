import Phrasing
import Scheduler
import Support
import UITree

/// What is announced when live elements change.
extension Interpreter {
  mutating func announceLiveChanges(since old: Screen, besides landing: Int?) -> [Instruction] {
    let screen = cursor.screen
    if max(old.liveStops.count, screen.liveStops.count) > Scheduler.queueLimit {
      omissions.append(
        Diagnostic(
          "only the first \(Scheduler.queueLimit) live nodes are looked at",
          remedy: "send valueChanged or announcement for the rest"))
    }
    let present = screen.liveStops.prefix(Scheduler.queueLimit).filter { $0 != landing }.map { stop in
      let before = old.counterpart(of: stop, in: screen)
      // What came while the region was busy has yet to be heard.
      let heard = before.flatMap { old.liveRegion(of: $0).isBusy ? nil : old.stops[$0].node }
      return LiveChange(from: heard, to: stop, in: screen)
    }
    let gone = old.liveStops.prefix(Scheduler.queueLimit).filter { screen.counterpart(of: $0, in: old) == nil }
    return announce(present + gone.map { LiveChange(removing: $0, from: old) }, as: .layoutChanged)
  }

  /// Nothing, unless the element is live.
  func announceNewValue(of element: Cursor.ChangedElement) -> [Instruction] {
    guard element.new.live != nil else { return [] }
    return announce([LiveChange(from: element.old, to: element.stop, in: cursor.screen)], as: .valueChanged)
  }

  private func announce(_ changes: [LiveChange], as reason: Reason) -> [Instruction] {
    options.composer.messages(about: changes, in: cursor.screen).flatMap { message in
      // Of the changes that wait for one element, only the newest is worth saying.
      let key = message.waitsItsTurn ? message.subject.map(key) : nil
      let announcement = Event.Announcement(text: message.utterance.written, queues: message.waitsItsTurn, key: key)
      return announce(announcement, saying: message.utterance, as: reason)
    }
  }

  private func key(for stop: Int) -> String {
    cursor.screen.stops[stop].node.id.flatMap { $0.isTransientID ? nil : $0 } ?? "stop \(stop + 1)"
  }
}
