import Phrasing
import Scheduler
import UITree

/// What is announced when live elements change.
extension Interpreter {
  func announceLiveChanges(since old: Screen, besides landing: Int?) -> [Instruction] {
    let screen = cursor.screen
    var instructions: [Instruction] = []
    var saidWhole: Set<Range<Int>> = []
    func add(_ change: Utterance?, to stop: Int, in region: LiveRegion) {
      guard let change, region.whole.map({ saidWhole.insert($0).inserted }) ?? true else { return }
      instructions += announce(change, to: stop, in: region, as: .layoutChanged)
    }

    for stop in screen.liveStops.prefix(Scheduler.queueLimit) where stop != landing {
      let region = screen.liveRegion(of: stop)
      let before = old.counterpart(of: stop, in: screen)
      // A new stop brings new text too.
      let kinds: Relevances = before == nil ? [.additions, .text] : [.text]
      guard !region.isBusy, region.relevant.containsAny(of: kinds) else { continue }
      // What came while the region was busy has yet to be heard.
      let heard = before.flatMap { old.liveRegion(of: $0).isBusy ? nil : old.stops[$0].node }
      add(options.composer.change(from: heard, to: screen.stops[stop].node, on: screen.platform), to: stop, in: region)
    }
    return instructions + announceRemovals(from: old)
  }

  /// Nothing, unless the element is live.
  func announceNewValue(of element: Cursor.ChangedElement) -> [Instruction] {
    guard element.new.live != nil else { return [] }
    let region = cursor.screen.liveRegion(of: element.stop)
    guard !region.isBusy, region.relevant[.text],
      let change = options.composer.change(from: element.old, to: element.new, on: cursor.screen.platform)
    else { return [] }
    return announce(change, to: element.stop, in: region, as: .valueChanged)
  }

  private func announceRemovals(from old: Screen) -> [Instruction] {
    old.liveStops.prefix(Scheduler.queueLimit).compactMap { stop in
      let (region, node) = (old.liveRegion(of: stop), old.stops[stop].node)
      guard region.relevant[.removals], !region.isBusy, cursor.screen.counterpart(of: stop, in: old) == nil,
        let text = options.composer.change(from: nil, to: node, on: old.platform)
      else { return nil }
      return announce(
        Event.Announcement(text: text.written, queues: node.waitsItsTurn), saying: text, as: .layoutChanged)
    }
  }

  private func announce(_ change: Utterance, to stop: Int, in region: LiveRegion, as reason: Reason) -> [Instruction] {
    let screen = cursor.screen
    let all = region.whole.map { screen.stops[$0].prefix(Scheduler.queueLimit).map(\.node) }
    let utterance = all.flatMap { options.composer.utterance(ofAll: $0, on: screen.platform) } ?? change
    let queues = screen.stops[stop].node.waitsItsTurn
    // Of the changes that wait for one element, only the newest is worth saying.
    let first = region.whole?.first ?? stop
    let lastingID = screen.stops[first].node.id.flatMap { $0.isTransientID ? nil : $0 }
    let key = queues ? lastingID ?? "stop \(first + 1)" : nil
    return [
      announce(Event.Announcement(text: utterance.written, queues: queues, key: key), saying: utterance, as: reason)
    ]
  }
}

extension Node {
  fileprivate var waitsItsTurn: Bool { live == .polite || traits[.updatesFrequently] }
}
