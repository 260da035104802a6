import Navigation
import UITree

/// The steps by which one style goes through a screen. They are worked out a stop at a time, so it costs nothing to make.
package struct Route {
  let screen: Screen
  let arrangement: any Arrangement

  /// Every step of a rotor, in order.
  package func steps(of rotor: Rotor) -> [Step] {
    guard rotor == .element else { return screen.stops(of: rotor).map { landing(at: $0, by: rotor) } }
    return screen.stops.indices.flatMap { stop in kinds(at: stop).map { Step($0, at: stop) } }
  }

  /// Where the listener starts on a new screen.
  package var firstStep: Step? { step(from: nil, moving: .first, by: .element) }

  /// Where a move lands, or `nil` at an end.
  package func step(from start: Step?, moving movement: Movement, by rotor: Rotor) -> Step? {
    var stop = screen.stop(from: start?.stop, moving: movement, by: rotor)
    guard rotor == .element else {
      guard let start, start.kind.hasElementAhead(moving: movement), screen.rotor(rotor, comesToElementAt: start.stop)
      else { return stop.map { landing(at: $0, by: rotor) } }
      return .focus(on: start.stop)
    }
    if let neighbour = start.flatMap({ neighbour(of: $0, moving: movement) }) { return neighbour }
    while let current = stop {
      let kinds = kinds(at: current)
      if let kind = movement.isForward ? kinds.first : kinds.last { return Step(kind, at: current) }
      stop = screen.stop(from: current, moving: movement.isForward ? .next : .previous, by: rotor)
    }
    return nil
  }

  /// The step, or that of its element if the screen has changed so that it is no more.
  package func nearest(to step: Step) -> Step {
    if case .composite(let id) = step.kind, let first = screen.composites[id]?.stops.first {
      return Step(step.kind, at: first)
    }
    return step.kind == .focus || kinds(at: step.stop).contains(step.kind) ? step : Step.focus(on: step.stop)
  }

  private func landing(at stop: Int, by rotor: Rotor) -> Step {
    let composite = rotor == .standard(.tab) ? screen.composite(takingTabAt: stop) : nil
    return Step(composite.map(Step.Kind.composite) ?? .focus, at: stop)
  }

  /// The next or the previous step at the same stop.
  private func neighbour(of step: Step, moving movement: Movement) -> Step? {
    guard movement == .next || movement == .previous else { return nil }
    let kinds = kinds(at: step.stop)
    guard let place = kinds.firstIndex(of: step.kind) ?? kinds.lastIndex(where: { !$0.isAtGroup }) else {
      return movement == .next ? kinds.first.map { Step($0, at: step.stop) } : nil
    }
    let beside = movement == .next ? place + 1 : place - 1
    return kinds.indices.contains(beside) ? Step(kinds[beside], at: step.stop) : nil
  }

  private func kinds(at stop: Int) -> [Step.Kind] {
    let own = arrangement.ownStops
    guard !own.isEmpty else { return [.element] }
    let groups = screen.enclosures(of: stop)
    // A date that is read whole has no steps inside it.
    let levelOfDate = own.contains(.wholeDates) ? groups.firstIndex { $0.control != nil } : nil
    var (before, after) = ([Step.Kind](), [Step.Kind]())
    for (level, group) in groups.enumerated().prefix((levelOfDate ?? groups.count) + 1) {
      let hasEdges = own.contains(.edges) && level != levelOfDate
      if group.stops.first == stop {
        if hasEdges, !arrangement.entrance(to: group).isEmpty { before.append(.entrance(level: level)) }
        if group.caption != nil, own.contains(.captions) { before.append(.legend(level: level)) }
        if level == levelOfDate { before.append(.whole(level: level)) }
      }
      if group.stops.last == stop, hasEdges, !arrangement.exit(from: group).isEmpty {
        after.insert(.exit(level: level), at: 0)
      }
    }
    return before + (levelOfDate == nil ? kinds(at: screen.stops[stop].node) : []) + after
  }

  private func kinds(at node: Node) -> [Step.Kind] {
    guard arrangement.ownStops.contains(.markers), let text = node.labelAfterMarker else {
      return node.drawn.caption != nil && arrangement.ownStops.contains(.captions) ? [.caption, .element] : [.element]
    }
    return text.characterCount == 0 ? [.marker] : [.marker, .element]
  }
}

/// What a style stops at, besides elements.
struct OwnStops: OptionSet {
  let rawValue: UInt8

  /// The drawn text that names a field or a group.
  static let captions = OwnStops(rawValue: 1 << 0)
  static let markers = OwnStops(rawValue: 1 << 1)
  /// A date or a time as one control, and none of its parts.
  static let wholeDates = OwnStops(rawValue: 1 << 2)
  /// The ways into and out of the groups that it has words for.
  static let edges = OwnStops(rawValue: 1 << 3)
}
