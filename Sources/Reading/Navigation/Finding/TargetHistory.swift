import SpokenText
import Support
import UITree

/// What could be named on the screens so far, without keeping the screens.
package struct TargetHistory: Sendable {
  private var ids: Set<String> = []
  /// The most stops that one screen had with each label.
  private var labelCounts: [RichText.Key: Int] = [:]
  private var frames: Set<Frame> = []
  private var mostStops = 0

  package init() {}

  package mutating func add(_ screen: Screen) {
    ids.formUnion(screen.stopsByID.filter { !$0.value.isEmpty }.keys)
    let labels = screen.stops.compactMap { $0.node.label.map { ($0.caselessKey, 1) } }
    labelCounts.merge(Dictionary(labels, uniquingKeysWith: +), uniquingKeysWith: max)
    frames.formUnion(screen.stops.compactMap(\.node.frame))
    mostStops = max(mostStops, screen.stops.count)
  }

  package func contains(_ target: Target) -> Bool {
    switch target {
    case .id(let id): ids.contains(id)
    case .label(let label, let nth): labelCounts[RichText(label.trimmed).caselessKey, default: 0] >= nth ?? 1
    case .point(let x, let y): frames.contains { $0.contains(x: x, y: y) }
    case .stop(let number): number <= mostStops
    case .node: false
    }
  }
}
