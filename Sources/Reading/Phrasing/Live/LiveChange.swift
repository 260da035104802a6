import Navigation
import SpokenText
import Support
import UITree

/// A stop in a live region that has come, changed or gone.
package struct LiveChange {
  /// Absent for a stop that has just come.
  let old: Node?
  /// Absent for one that has gone.
  let new: Node?
  /// On the new screen.
  package let stop: Int?
  package let region: LiveRegion
  /// Text that was appended to the stop in a node of its own.
  private let appended: RichText?

  package init(from old: Node?, to stop: Int, in screen: Screen) {
    var new = screen.stops[stop].node
    appended = old.flatMap(new.textAppended)
    // A page need have no space between the two.
    if let appended, let kept = old?.label, appended.startsPhrase {
      new.label = RichText(joining: [kept, appended], separator: " ")
    }
    self.old = old
    self.new = new
    self.stop = stop
    region = screen.liveRegion(of: stop)
  }

  package init(removing stop: Int, from screen: Screen) {
    old = screen.stops[stop].node
    new = nil
    self.stop = nil
    region = screen.liveRegion(of: stop)
    appended = nil
  }

  /// What is said of the text that has gone.
  func removal(by behaviour: LiveBehaviour) -> [Part] {
    guard let old, region.relevant[.removals], behaviour.removals != .unsaid else { return [] }
    let replaced = { (new: Node) in behaviour.speaksByRegion ? old.pieces(lackingFrom: new) : [] }
    let gone = new.map(replaced) ?? old.partsWhenNew
    return gone.isEmpty || behaviour.removals == .said ? gone : [.term(.removed)] + gone
  }

  /// What is said of what has come, unless the region is said whole.
  func news(by behaviour: LiveBehaviour) -> [Part] {
    guard let new, !behaviour.heedsRelevance || region.relevant.containsAny(of: kinds(by: behaviour)) else { return [] }
    guard let old else { return new.partsWhenNew }
    let saysOnlyNewNodes =
      !(behaviour.saysWholeLine ?? (new.flow == nil)) && old.label != new.label
      && !(new.drawn.pieces + old.drawn.pieces).isEmpty
    guard saysOnlyNewNodes else { return Element(new).news(since: Element(old)) }
    if let appended { return [.text(appended, context: nil)] }
    let newNodes = new.pieces(lackingFrom: old)
    let isReordered = newNodes.isEmpty && new.textNodes.count == old.textNodes.count
    return newNodes.count < new.textNodes.count && !isReordered ? newNodes : new.partsWhenNew
  }

  private func kinds(by behaviour: LiveBehaviour) -> Relevances {
    // A new node brings new text too.
    guard let old, appended == nil else { return .usual }
    return old.label == new?.label ? [.text] : behaviour.replacement
  }
}

extension Node {
  /// The node's label, value and states, as they are said when it has just appeared.
  var partsWhenNew: [Part] { Element(self).news(since: Element(Node())) }

  fileprivate var textNodes: [RichText] { drawn.pieces.isEmpty ? [label].compactMap(\.self) : drawn.pieces }

  fileprivate func pieces(lackingFrom other: Node) -> [Part] {
    // A score can go from "1 to 0" to "1 to 1", so each of the other's nodes is matched only once.
    var spare = other.textNodes.map(\.key).counts
    return textNodes.compactMap { text in
      spare[text.key, default: 0] -= 1
      return spare[text.key, default: 0] < 0 ? .text(text, context: nil) : nil
    }
  }

  fileprivate func textAppended(to old: Node) -> RichText? {
    let (before, after) = (old.textNodes.map(\.key), drawn.pieces.map(\.key))
    guard after.count > before.count, after.starts(with: before) else { return nil }
    return old.label.flatMap { label?.dropping(prefix: $0) }
  }
}
