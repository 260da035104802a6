import SpokenText
import UITree

/// Finds the focus again after a screen is replaced by a newer version of itself.
extension Screen {
  /// How far to look for a neighbour that survived.
  private static let neighbourhood = 8

  /// The same element on this screen: the one with the same id, else with the same label and traits.
  package func counterpart(of stop: Int, in old: Screen) -> Int? {
    let node = old.stops[stop].node
    let isSameKind = { (other: Int) in stops[other].node.kind == node.kind }
    let withSameID = node.id.flatMap { stopsByID[$0] }?.filter { stops[$0].node.id == node.id } ?? []
    if !withSameID.isEmpty, node.id?.isTransientID == false { return likeliest(of: withSameID, for: stop, in: old) }

    // A browser's id may be from another load of the page, so unless it has kept the focus the label counts for more.
    if stop == old.focusedStop, let focusedStop, withSameID.contains(focusedStop), isSameKind(focusedStop) {
      return focusedStop
    }
    let alike = index.stops(whose: .label, is: node.label, on: self).filter(isSameKind)
    return withSameID.first(where: alike.contains) ?? likeliest(of: alike, for: stop, in: old)
      ?? withSameID.first(where: isSameKind)
  }

  /// Where the focus goes when its element is gone: to what now follows the last survivor before it.
  package func nearestStop(to stop: Int, in old: Screen) -> Int? {
    guard !stops.isEmpty else { return nil }
    let survivor = (max(0, stop - Self.neighbourhood)..<stop).reversed().lazy
      .compactMap { counterpart(of: $0, in: old) }.first
    return min(survivor.map { $0 + 1 } ?? stop, stops.count - 1)
  }

  /// A stop to treat as the previous one, so that only containers that the listener was not in at `former` are said
  /// on arrival at `stop`.
  package func approach(to stop: Int, from former: Int, in old: Screen) -> Int? {
    let around = groups(around: stop)
    let known = Array(
      zip(around, old.groups(around: former)).prefix {
        $0.kind == $1.kind && $0.role == $1.role && $0.label == $1.label
      })
    guard let firstNew = around.dropFirst(known.count).first else { return stop }
    let beside = [firstNew.stops.lowerBound - 1, firstNew.stops.upperBound]
    return around.prefix(known.count).reversed().lazy.compactMap { beside.first(where: $0.stops.contains) }.first
  }

  /// Of several "Delete" buttons, the one between the same neighbours, and then the closest.
  private func likeliest(of candidates: [Int], for stop: Int, in old: Screen) -> Int? {
    guard candidates.count > 1 else { return candidates.first }
    func rank(_ candidate: Int) -> (changedNeighbours: Int, distance: Int) {
      let changedNeighbours = [-1, 1].count { side in label(at: candidate + side) != old.label(at: stop + side) }
      return (changedNeighbours, abs(candidate - stop))
    }
    return candidates.min { rank($0) < rank($1) }
  }

  private func label(at stop: Int) -> RichText.Key? { stops.indices.contains(stop) ? stops[stop].node.label?.key : nil }
}
