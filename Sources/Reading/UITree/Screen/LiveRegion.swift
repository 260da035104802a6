/// How changes to a live stop are announced, as it and the nodes around it ask.
package struct LiveRegion {
  /// Whether changes are held back for now.
  package let isBusy: Bool
  package let relevant: Relevances
  /// The stops that are said together when any of them changes, if it is atomic.
  package let whole: Range<Int>?
}

extension Screen {
  package func liveRegion(of stop: Int) -> LiveRegion {
    guard let id = stops[stop].node.identity else { return LiveRegion(isBusy: false, relevant: .usual, whole: nil) }
    let outwards = (tree.ancestors(of: id) + [stops[stop].node]).reversed()
    return LiveRegion(
      isBusy: outwards.contains(where: \.isBusy), relevant: outwards.lazy.compactMap(\.relevant).first ?? .usual,
      whole: outwards.first(where: \.isAtomic)?.identity.flatMap { stopsOfAtomicNodes[$0] })
  }
}
