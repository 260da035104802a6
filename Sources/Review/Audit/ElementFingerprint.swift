import Documents
import Navigation
import SpokenText
import Support
import TreeFormats
import UITree

/// What tells an element from the others on its screen, in any style and wherever it moves.
struct ElementFingerprint: Hashable, Sendable {
  private static let farthestNeighbour = 50
  private static let longestNeighbour = 60

  let label: String?
  // These are only for an element without a label.
  private var kind: [String] = []
  /// The nearest labels on either side, or `nil` at an end of the screen.
  private var after: String?
  private var before: String?

  init(of stop: Int, on screen: Screen) {
    let node = screen.stops[stop].node
    label = node.label?.shown
    guard label == nil else { return }
    func nearestLabel(among stops: some Sequence<Stop>) -> String? {
      let label = stops.prefix(Self.farthestNeighbour).first { $0.node.label != nil }?.node.label
      return label?.shown.clipped(toBytes: Self.longestNeighbour)
    }
    kind = node.traits.subtracting(.changing).subtracting([.secureTextField]).members.map(\.name)
    after = nearestLabel(among: screen.stops[..<stop].reversed())
    before = nearestLabel(among: screen.stops[(stop + 1)...])
  }

  init(json: JSON) {
    label = json["label"]?.string
    kind = json["traits"]?.asList.compactMap(\.string) ?? []
    (after, before) = (json["after"]?.string, json["before"]?.string)
  }

  var json: JSON {
    [
      "label": .string(label), "traits": .list(kind.map(JSON.string)), "after": .string(after),
      "before": .string(before),
    ]
  }

  /// An element with no label and no id must keep one of its neighbours. Their numbers may change.
  func couldBe(_ other: ElementFingerprint, sharingID: Bool) -> Bool {
    guard label == other.label, kind == other.kind else { return false }
    let sides = [(after, other.after), (before, other.before)]
    let kept = sides.filter { $0?.filter { !$0.isNumber } == $1?.filter { !$0.isNumber } }
    // An end of the screen is no neighbour by itself, since whatever is added last comes to it.
    return sharingID || kept.count == sides.count || kept.contains { $0.0 != nil }
  }
}
