import Navigation
import SpokenText
import Support
import UITree

/// One utterance about a live region.
package struct LiveMessage {
  package let utterance: Utterance
  package let waitsItsTurn: Bool
  /// The stop that the message describes in full, so that a later message about that stop can replace it.
  package let subject: Int?
}

/// The region that an announcement comes from.
package struct LiveSource: Sendable {
  package let name: RichText?
  package let isLog: Bool
  /// The start of the announcement's text, where that has been taken out of the region.
  package let removed: RichText?

  package init?(name: RichText?, isLog: Bool, removed: RichText?) {
    guard name != nil || removed != nil else { return nil }
    (self.name, self.isLog, self.removed) = (name, isLog, removed)
  }

  /// About how many bytes it holds.
  package var size: Int { (name?.size ?? 0) + (removed?.size ?? 0) }
}

extension Composer {
  /// This bounds the work for a region that is a whole page.
  private static let mostStopsSaidWhole = 1000

  /// What is said of the changes that one event brought to a screen.
  package func messages(about changes: [LiveChange], in screen: Screen, bringsAlert: Bool) -> [LiveMessage] {
    let behaviour = dialect(on: screen.platform).grammar.liveBehaviour
    return batches(of: changes.filter { !$0.region.isBusy }, by: behaviour).compactMap { batch in
      let heard = batch.map { (change: $0, news: $0.news(by: behaviour)) }.filter { !$0.news.isEmpty }
      let removals = batch.flatMap { $0.removal(by: behaviour) }
      guard !heard.isEmpty || !removals.isEmpty, let first = heard.first?.change ?? batch.first,
        let node = first.new ?? first.old
      else { return nil }
      let whole = wholeRegion(after: heard.map(\.change), in: screen, by: behaviour)
      let isNewAlert = bringsAlert && first.region.isAlert && first.old == nil
      let parts =
        (isNewAlert && behaviour.namesNewAlerts ? [.term(.alert)] : [])
        + behaviour.naming(
          first.region.name, isLog: first.region.isLog, in: removals + (whole ?? heard.flatMap(\.news)))
      let loneStop = heard.count == 1 && removals.isEmpty ? first.stop : nil
      return LiveMessage(
        utterance: builder(for: node, on: screen.platform).phrase(parts),
        waitsItsTurn: node.live == .polite || node.states[.updatesFrequently],
        subject: whole == nil ? loneStop : first.region.whole?.first)
    }
  }

  /// What is said of an announcement that names its region, or `nil` if nothing is.
  package func utterance(_ text: RichText, from source: LiveSource, language: String?) -> Utterance? {
    let behaviour = dialect(on: .web).grammar.liveBehaviour
    var parts = Parts()
    parts.add(.removed, if: source.removed != nil && behaviour.removals == .saidAsRemoved)
    if behaviour.removals == .unsaid {
      let added = source.removed.flatMap(text.dropping) ?? text
      parts.add(added, if: added.characterCount > 0)
    } else {
      parts.add(text)
    }
    guard !parts.isEmpty else { return nil }
    var node = Node(label: text)
    node.language = language
    return builder(for: node, on: .web).phrase(behaviour.naming(source.name, isLog: source.isLog, in: parts.all))
  }

  /// The changes that are said together, in order.
  private func batches(of changes: [LiveChange], by behaviour: LiveBehaviour) -> [[LiveChange]] {
    var batches: [[LiveChange]] = []
    var places: [Subject: Int] = [:]
    for change in changes {
      let subject = Subject(of: change, by: behaviour)
      let place = subject.flatMap { places[$0] }
      if let place, change.continues(batches[place]) {
        batches[place].append(change)
      } else {
        if let subject { places[subject] = batches.count }
        batches.append([change])
      }
    }
    return batches
  }

  /// All of an atomic region, or `nil` if only its changes are said.
  private func wholeRegion(after changes: [LiveChange], in screen: Screen, by behaviour: LiveBehaviour) -> [Part]? {
    let isOnlyNewBlocks = changes.allSatisfy { $0.old == nil }
    guard let whole = changes.first?.region.whole, !(isOnlyNewBlocks && behaviour.saysNewBlockAlone) else { return nil }
    let changed = Dictionary(changes.map { ($0.stop, $0) }) { first, _ in first }
    return whole.prefix(Self.mostStopsSaidWhole).flatMap { (changed[$0]?.new ?? screen.stops[$0].node).partsWhenNew }
  }
}

extension LiveChange {
  /// Whether the change could be in the same region as `batch`, which has the same subject.
  fileprivate func continues(_ batch: [LiveChange]) -> Bool {
    guard region.whole == nil, let stop, let last = batch.last?.stop else { return true }
    return stop == last + 1
  }
}

/// What several changes are about, if they are said together.
private enum Subject: Hashable {
  case atomic(Range<Int>)
  /// A tree does not always keep a region's own node, so regions are told apart by how they speak.
  case region(Liveness?, name: RichText.Key?)

  init?(of change: LiveChange, by behaviour: LiveBehaviour) {
    if let whole = change.region.whole, change.new != nil {
      self = .atomic(whole)
    } else if behaviour.speaksByRegion || (change.new ?? change.old)?.flow != nil {
      self = .region((change.new ?? change.old)?.live, name: change.region.name?.key)
    } else {
      return nil
    }
  }
}

extension LiveBehaviour {
  /// In bytes. A name is said with every message, so a vast one would be multiplied.
  private static let longestName = 1024

  fileprivate func naming(_ name: RichText?, isLog: Bool, in parts: [Part]) -> [Part] {
    guard let name, name.size <= Self.longestName else { return parts }
    let named = [Part.text(name, context: nil)]
    return switch isLog ? nameOfLog : self.name {
    case .nowhere: parts
    case .before: named + parts
    case .after: parts + named
    case .inPlaceOfText: named
    }
  }
}
