import Navigation
import Phrasing
import Scheduler
import Support
import UITree

/// The live stops that have come, changed or gone between two screens.
struct LiveChanges {
  private let changes: [LiveChange]
  private let screen: Screen
  /// Whether an alert has appeared, as opposed to one having been given text.
  private var bringsAlert = false
  /// Empty unless there were too many live stops to compare.
  private(set) var omissions: [Diagnostic] = []

  /// `landing` is left out, since it is said anyway. With `trustsIDs`, a stop with a new id is a new stop, whatever
  /// its words.
  init(from old: Screen, to screen: Screen, besides landing: Int? = nil, trustsIDs: Bool = false) {
    let counterpart = { (stop: Int, own: Screen, other: Screen) in
      other.counterpart(of: stop, in: own).flatMap {
        trustsIDs && other.stops[$0].node.id != own.stops[stop].node.id ? nil : $0
      }
    }
    if max(old.liveStops.count, screen.liveStops.count) > Scheduler.queueLimit {
      let cause = "only the first \(Scheduler.queueLimit) live nodes are looked at"
      omissions = [Diagnostic(cause, remedy: "send valueChanged or announcement for the rest")]
    }
    let present = screen.liveStops.prefix(Scheduler.queueLimit).filter { $0 != landing }.map { stop in
      let before = counterpart(stop, screen, old)
      let isRepeat = before.map { screen.stop(stop, repeats: old.stops[$0]) } ?? false
      // What came while the region was busy has yet to be heard.
      let heard = before.flatMap { isRepeat || old.liveRegion(of: $0).isBusy ? nil : old.stops[$0].node }
      return LiveChange(from: heard, to: stop, in: screen)
    }
    let gone = old.liveStops.prefix(Scheduler.queueLimit).filter { counterpart($0, old, screen) == nil }
    changes = present + gone.map { LiveChange(removing: $0, from: old) }
    self.screen = screen
    bringsAlert = changes.contains(where: \.region.isAlert) && screen.tree.root.alertCount > old.tree.root.alertCount
  }

  /// Holds no change unless the element is live.
  init(of element: Cursor.ChangedElement, on screen: Screen) {
    changes = element.new.live == nil ? [] : [LiveChange(from: element.old, to: element.stop, in: screen)]
    self.screen = screen
  }

  /// Of the changes that wait for one element, only the newest is worth saying.
  func announced(by announcer: Announcer, as reason: Reason) -> [Instruction] {
    announced(by: announcer, as: reason) { $0.waitsItsTurn ? $0.subject.map(key) : nil }
  }

  /// Messages with the same key take each other's place.
  func announced(by announcer: Announcer, as reason: Reason, key: (LiveMessage) -> String?) -> [Instruction] {
    guard !changes.isEmpty else { return [] }
    return announcer.options.composer.messages(about: changes, in: screen, bringsAlert: bringsAlert).flatMap {
      message in
      let announcement = Event.Announcement(
        text: message.utterance.written, queues: message.waitsItsTurn, key: key(message))
      return announcer.announce(announcement, saying: message.utterance, as: reason)
    }
  }

  private func key(for stop: Int) -> String {
    screen.stops[stop].node.id.flatMap { $0.isTransientID ? nil : $0 } ?? "stop \(stop + 1)"
  }
}

extension Screen {
  /// Whether a page's stop is a new one with the same words as an earlier stop that is still there.
  fileprivate func stop(_ stop: Int, repeats earlier: Stop) -> Bool {
    guard earlier.node.flow != nil, let id = earlier.node.id, id != stops[stop].node.id else { return false }
    return find(.id(id)).map { $0 != stop && stops[$0].node.label == earlier.node.label } ?? false
  }
}

extension NodeView {
  fileprivate var alertCount: Int {
    node.isHidden ? 0 : children.reduce(node.role == .alert ? 1 : 0) { $0 + $1.alertCount }
  }
}
