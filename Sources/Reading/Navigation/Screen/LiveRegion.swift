import SpokenText
import UITree

/// How changes to a live stop are announced, as it and the nodes around it ask.
package struct LiveRegion {
  /// Whether changes are held back for now.
  package let isBusy: Bool
  package let relevant: Relevances
  /// For an atomic region: the stops that are said together when any of them changes.
  package let whole: Range<Int>?
  /// The name of the alert, status or log around the stop.
  package let name: RichText?
  package let isLog: Bool
  package let isAlert: Bool
}

extension Screen {
  package func liveRegion(of stop: Int) -> LiveRegion {
    let outwards = tree[stops[stop].identity].map { Array($0.lineage) } ?? []
    let group = enclosures(of: stop).last { $0.role == .status || $0.role == .log || $0.kind == .alert }
    return LiveRegion(
      isBusy: outwards.contains(where: \.node.isBusy),
      relevant: outwards.lazy.compactMap(\.node.relevant).first ?? .usual,
      whole: outwards.first(where: \.node.isAtomic).flatMap { stopsOfAtomicNodes[$0.identity] }, name: group?.label,
      isLog: group?.role == .log, isAlert: group?.kind == .alert)
  }
}
