import TreeFormats
import UITree

/// Where a page's focus is.
struct Attention {
  let owner: Glimpse
  /// Its active descendant.
  let descendant: Glimpse?
  /// Whether that has changed since the focus came.
  let hasDescended: Bool
  // Counts that only grow, within one frame.
  let moves: Int
  let edits: Int
}

/// Tells from one sight of the focus to the next what a listener is to hear of it.
struct FocusFollower {
  enum Verdict {
    case nothing
    case moved(to: Glimpse, from: ElementKey?)
    case changed(Glimpse, Node.Change)
  }

  /// An element that the listener was on, and has activated. For the focus to come to it is no news.
  var activated: Glimpse?
  private var attention: Attention?
  /// The owner or the descendant, as the listener last heard it.
  private(set) var heard: Glimpse?

  mutating func follow(_ new: Attention?) -> Verdict {
    let (old, before) = (attention, heard)
    (attention, heard) = (new, new.map { subject(of: $0, after: old) })
    guard let new, let subject = heard else { return .nothing }

    let isSameVisit = new.isSameVisit(as: old)
    // What is typed has been echoed, and nothing is to cut that short.
    let wasEdited = isSameVisit && new.edits != old?.edits
    let hasStayed = isSameVisit && before?.key == subject.key
    let wasActivated = activated?.key == subject.key
    let earlier = wasActivated ? activated : before
    if wasActivated || !hasStayed { activated = nil }
    guard wasActivated || hasStayed, let earlier else {
      return wasEdited && subject.key == new.owner.key ? .nothing : .moved(to: subject, from: before?.key)
    }
    var change = subject.change(since: earlier)
    if wasEdited { change.value = nil }
    return change.isEmpty ? .nothing : .changed(subject, change)
  }

  /// For a control that has lost the focus by becoming disabled. `glimpse` is how it is now.
  mutating func followLoss(of glimpse: Glimpse) -> Verdict {
    let change = heard.map(glimpse.change) ?? Node.Change()
    (attention, heard) = (nil, nil)
    return change.isEmpty ? .nothing : .changed(glimpse, change)
  }

  private func subject(of new: Attention, after old: Attention?) -> Glimpse {
    let hasSameDescendant = new.descendant?.key == old?.descendant?.key
    let staysOnOwner = hasSameDescendant && heard?.key == new.owner.key
    let startsOnOwner = new.owner.isField && !new.hasDescended
    let isOnOwner = new.isSameVisit(as: old) ? staysOnOwner : startsOnOwner
    return isOnOwner ? new.owner : new.descendant ?? new.owner
  }
}

extension Attention {
  fileprivate func isSameVisit(as old: Attention?) -> Bool { owner.key == old?.owner.key && moves == old?.moves }
}
