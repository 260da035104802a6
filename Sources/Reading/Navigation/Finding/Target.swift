import SpokenText
import Support
import UITree

/// How an event names an element.
package enum Target: Equatable, Sendable {
  case id(String)
  /// `nth` counts from 1.
  case label(String, nth: Int?)
  case point(x: Double, y: Double)
  /// A place in the reading order, counted from 1.
  case stop(Int)
  /// A node by the identity that its source gave it.
  case node(NodeID)

  package var id: String? { if case .id(let id) = self { id } else { nil } }
}

extension Screen {
  static let mostCandidatesListed = 8
  private static let mostIDsCompared = 1000
  private static let longestIDQuoted = 80
  private static let longestLabelQuoted = 40

  /// Whether the target is a node that exists, but is hidden or behind a modal.
  package func hides(_ target: Target) -> Bool {
    if case .node(let id) = target { return tree[id] != nil && stop(for: id) == nil }
    return target.id.flatMap { stopsByID[$0]?.isEmpty } ?? false
  }

  /// The node that an id or an identity names, whether or not it is a stop.
  package func node(namedBy target: Target) -> NodeView? {
    if case .node(let id) = target { return tree[id] }
    return target.id.flatMap { id in tree.root.firstNode { $0.id == id } }
  }

  var stopsByID: [String: [Int]] { index.stopsByID(on: self) }

  /// The one stop that a target names, or `nil` if it names none or several.
  package func find(_ target: Target) -> Int? {
    let matches = matches(for: target)
    return matches.count == 1 ? matches[0] : nil
  }

  /// The one stop that a target names.
  package func resolve(_ target: Target) throws -> Int {
    let matches = matches(for: target)
    if matches.count == 1 { return matches[0] }
    guard !stops.isEmpty else {
      throw Diagnostic("there is no screen to find the target in", remedy: "send a tree or screenChanged first")
    }
    if matches.count > 1 {
      let advice = target.id == nil ? "add \"nth\"" : "give each its own id"
      let remedy = "\(advice) to choose among \(list(matches, of: matches.count))"
      throw Diagnostic("\(name(of: target)) matches \(matches.count) elements", remedy: remedy)
    }
    let fault = hides(target) ? "is hidden or behind a modal" : "matches no element"
    let remedy = "the candidates are \(list(candidates(for: target), of: stops.count))"
    throw Diagnostic("\(name(of: target)) \(fault)", remedy: remedy)
  }

  /// Every stop that a target could mean.
  package func matches(for target: Target) -> [Int] {
    switch target {
    case .id(let id):
      return stopsByID[id] ?? []
    case .node(let id):
      return stop(for: id).map { [$0] } ?? []
    case .stop(let number):
      return stops.indices.contains(number - 1) ? [number - 1] : []
    case .label(let label, let nth):
      var found = index.stops(whose: .label, is: RichText(label), on: self)
      if found.isEmpty { found = index.stops(whose: .caselessLabel, is: RichText(label.trimmed), on: self) }
      return nth.map { Array(found.dropFirst($0 - 1).prefix(1)) } ?? found
    case .point(let x, let y):
      // The smallest element under the finger wins, and of equals the one drawn last.
      let hits = stops.indices.reversed().filter { stops[$0].node.frame?.contains(x: x, y: y) == true }
      let area = { (stop: Int) in stops[stop].node.frame?.area ?? 0 }
      return hits.min { area($0) < area($1) }.map { [$0] } ?? []
    }
  }

  /// The first stops, after the one whose id is nearest to the target's.
  private func candidates(for target: Target) -> [Int] {
    let ids = stops.prefix(Self.mostIDsCompared).compactMap(\.node.id)
    let nearest = target.id?.nearest(among: ids).flatMap { stopsByID[$0]?.first }
    return (nearest.map { [$0] } ?? []) + stops.indices.prefix(Self.mostCandidatesListed).filter { $0 != nearest }
  }

  /// A label is never quoted back, since it may be a near miss of private text. On a screen with secrets an unknown id
  /// is not quoted either, since it may be a label.
  private func name(of target: Target) -> String {
    switch target {
    case .id(let id) where secrets.ofAllNodes.isEmpty || stopsByID[id] != nil:
      "the target \"\(id.prefix(Self.longestIDQuoted))\""
    case .id: "the target's id"
    case .label: "the target's label"
    case .point: "the target's point"
    case .stop(let number): "stop \(number)"
    case .node(let id): "node \(id.number)"
    }
  }

  private func list(_ candidates: [Int], of total: Int) -> String {
    let names = candidates.prefix(Self.mostCandidatesListed).map { stop in
      let label = stops[stop].node.label.map { "\"\($0.shown.prefix(Self.longestLabelQuoted))\"" } ?? "no label"
      let handle = stops[stop].node.id.map { "id \($0.prefix(Self.longestIDQuoted))" } ?? "stop \(stop + 1)"
      return "\(label) (\(handle))"
    }
    let rest = total - names.count
    return names.joined(separator: ", ") + (rest > 0 ? " and \(rest) more" : "")
  }
}
