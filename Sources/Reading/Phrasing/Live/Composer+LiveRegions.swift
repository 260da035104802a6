import SpokenText
import Support
import UITree

/// One utterance about a live region.
package struct LiveMessage {
  package let utterance: Utterance
  package let waitsItsTurn: Bool
  /// The first of the stops that it is about. It is absent if they have all gone.
  package let stop: Int?
}

extension Composer {
  /// This bounds the work for a region that is a whole page.
  private static let mostStopsSaidWhole = 1000

  /// What is said of the changes that one event brought to a screen.
  package func messages(about changes: [LiveChange], in screen: Screen) -> [LiveMessage] {
    let habits = dialect(on: screen.platform).arrangement.liveHabits
    return batches(of: changes.filter { !$0.region.isBusy }, by: habits).compactMap { batch in
      let speaking = batch.first { !$0.news(by: habits).isEmpty }
      guard let first = speaking ?? batch.first, let node = first.new ?? first.old else { return nil }
      let said = batch.flatMap { $0.removal(by: habits) } + news(of: batch, in: screen, by: habits)
      guard !said.isEmpty else { return nil }
      let parts = habits.naming(first.region.name, isLog: first.region.isLog, in: said)
      return LiveMessage(
        utterance: builder(for: node, on: screen.platform).phrase(parts),
        waitsItsTurn: node.live == .polite || node.traits[.updatesFrequently],
        stop: first.stop.map { first.region.whole?.first ?? $0 })
    }
  }

  /// What is said of a page's live region, whose text was taken as it changed.
  package func utterance(_ text: RichText, fromRegionNamed name: RichText, isLog: Bool, language: String?) -> Utterance
  {
    var node = Node(label: text)
    node.language = language
    let parts = dialect(on: .web).arrangement.liveHabits.naming(name, isLog: isLog, in: node.everything)
    return builder(for: node, on: .web).phrase(parts)
  }

  /// The changes that are said together, in order.
  private func batches(of changes: [LiveChange], by habits: LiveHabits) -> [[LiveChange]] {
    var batches: [[LiveChange]] = []
    var places: [Subject: Int] = [:]
    for change in changes {
      let subject = Subject(of: change, by: habits)
      if let place = subject.flatMap({ places[$0] }) {
        batches[place].append(change)
      } else {
        if let subject { places[subject] = batches.count }
        batches.append([change])
      }
    }
    return batches
  }

  private func news(of batch: [LiveChange], in screen: Screen, by habits: LiveHabits) -> [Part] {
    let heard = batch.map { (change: $0, news: $0.news(by: habits)) }.filter { !$0.news.isEmpty }
    let isOnlyNewBlocks = heard.allSatisfy { $0.change.old == nil }
    guard let whole = heard.first?.change.region.whole, !(isOnlyNewBlocks && habits.saysNewBlockAlone) else {
      return heard.flatMap(\.news)
    }
    let changed = Dictionary(heard.map { ($0.change.stop, $0.change.new) }) { first, _ in first }
    return whole.prefix(Self.mostStopsSaidWhole).flatMap { ((changed[$0] ?? nil) ?? screen.stops[$0].node).everything }
  }
}

/// What several changes are about, if they are said together.
private enum Subject: Hashable {
  case atomic(Range<Int>)
  /// A tree does not always keep a region's own node, so regions are told apart by how they speak.
  case region(Liveness?, name: RichText.Key?)

  init?(of change: LiveChange, by habits: LiveHabits) {
    if let whole = change.region.whole, change.new != nil {
      self = .atomic(whole)
    } else if habits.speaksByRegion {
      self = .region((change.new ?? change.old)?.live, name: change.region.name?.key)
    } else {
      return nil
    }
  }
}

extension LiveHabits {
  fileprivate func naming(_ name: RichText?, isLog: Bool, in parts: [Part]) -> [Part] {
    guard let name = name.map({ [Part.text($0, context: nil)] }) else { return parts }
    return switch isLog ? nameOfLog : self.name {
    case .nowhere: parts
    case .before: name + parts
    case .after: parts + name
    case .inPlaceOfText: name
    }
  }
}
