import Documents

/// How an event names an element.
package enum Target: Equatable, Sendable {
  case id(String)
  /// `nth` counts from 1.
  case label(String, nth: Int?)
  case point(x: Double, y: Double)
  /// A place in the reading order, counted from 1.
  case stop(Int)

  package var id: String? { if case .id(let id) = self { id } else { nil } }
}

extension Screen {
  private static let mostCandidatesListed = 8

  /// Whether the target is a node that exists, but is hidden or behind a modal.
  package func hides(_ target: Target) -> Bool {
    target.id.map { stopsByID[$0] == nil && unreachableIDs.contains($0) } ?? false
  }

  /// The one stop that a target names.
  package func resolve(_ target: Target) throws -> Int {
    let matches = matches(for: target)
    if matches.count == 1 { return matches[0] }
    guard !stops.isEmpty else {
      throw Diagnostic("there is no screen to find the target in", remedy: "send a tree or screenChanged first")
    }
    if matches.count > 1 {
      let remedy = "\(target.id == nil ? "add \"nth\"" : "give each its own id") to choose among \(list(matches))"
      throw Diagnostic("\(name(of: target)) matches \(matches.count) elements", remedy: remedy)
    }
    let fault = hides(target) ? "is hidden or behind a modal" : "matches no element"
    throw Diagnostic("\(name(of: target)) \(fault)", remedy: "the candidates are \(list(candidates(for: target)))")
  }

  private func matches(for target: Target) -> [Int] {
    switch target {
    case .id(let id):
      return stopsByID[id] ?? []
    case .stop(let number):
      return stops.indices.contains(number - 1) ? [number - 1] : []
    case .label(let label, let nth):
      var found = stops.indices.filter { stops[$0].node.label?.plain == label }
      if found.isEmpty {
        let folded = label.trimmed.lowercased()
        found = stops.indices.filter { stops[$0].node.label?.plain.lowercased() == folded }
      }
      return nth.map { Array(found.dropFirst($0 - 1).prefix(1)) } ?? found
    case .point(let x, let y):
      // The smallest element under the finger wins, and of equals the one drawn last.
      let hits = stops.indices.reversed().filter { stops[$0].node.frame?.contains(x: x, y: y) == true }
      return hits.min { stops[$0].node.frame?.area ?? 0 < stops[$1].node.frame?.area ?? 0 }.map { [$0] } ?? []
    }
  }

  /// The first stops, after the one whose id is nearest to the target's.
  private func candidates(for target: Target) -> [Int] {
    let ids = stops.prefix(1000).compactMap(\.node.id)
    guard let nearest = target.id?.nearest(among: ids).flatMap({ stopsByID[$0]?.first }) else {
      return Array(stops.indices)
    }
    return [nearest] + stops.indices.filter { $0 != nearest }
  }

  /// A label is not quoted back, since it may be a near miss of private text.
  private func name(of target: Target) -> String {
    switch target {
    case .id(let id): "the target \"\(id.prefix(80))\""
    case .label: "the target's label"
    case .point: "the target's point"
    case .stop(let number): "stop \(number)"
    }
  }

  private func list(_ candidates: [Int]) -> String {
    let names = candidates.prefix(Self.mostCandidatesListed).map { stop in
      let label = stops[stop].node.label.map { "\"\($0.shown.prefix(40))\"" } ?? "no label"
      return "\(label) (\(stops[stop].node.id.map { "id \($0.prefix(80))" } ?? "stop \(stop + 1)"))"
    }
    let rest = candidates.count - names.count
    return names.joined(separator: ", ") + (rest > 0 ? " and \(rest) more" : "")
  }
}
