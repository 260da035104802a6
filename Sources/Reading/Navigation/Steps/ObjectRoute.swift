import UITree

/// The route of a reader that goes from one object to the next.
///
/// Steps are worked out a stop at a time, so a route costs nothing to make.
package struct ObjectRoute: Route {
  private let screen: Screen
  private let extras: ExtraSteps
  private let stopsAtEntrance: (Group) -> Bool

  /// `stopsAtEntrance` is asked only if the extras include `entrances`.
  package init(through screen: Screen, extras: ExtraSteps, stopsAtEntrance: @escaping (Group) -> Bool) {
    (self.screen, self.extras, self.stopsAtEntrance) = (screen, extras, stopsAtEntrance)
  }

  package func step(focusing target: Target) -> Step? { screen.step(focusing: target) }

  package func steps(of rotor: Rotor) -> [Step] {
    guard rotor.unit != nil else { return screen.stops(of: rotor).map { landing(at: $0, by: rotor) } }
    return screen.stops.indices.flatMap { stop in kinds(at: stop).map { Step($0, at: stop) } }
  }

  package func step(from start: Step?, moving movement: Movement, by rotor: Rotor) -> Step? {
    var stop = screen.stop(from: start?.stop, moving: movement, by: rotor)
    guard rotor.unit != nil else {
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
    guard !extras.isEmpty else { return [.element] }
    let groups = screen.enclosures(of: stop)
    // A date that is read whole has no steps inside it.
    let levelOfDate = extras.contains(.wholeDates) ? groups.firstIndex { $0.control != nil } : nil
    var before: [Step.Kind] = []
    for (level, group) in groups.enumerated().prefix((levelOfDate ?? groups.count) + 1) where group.stops.first == stop
    {
      if extras.contains(.entrances), level != levelOfDate, stopsAtEntrance(group) {
        before.append(.entrance(level: level))
      }
      if group.caption != nil, extras.contains(.captions) { before.append(.legend(level: level)) }
      if level == levelOfDate { before.append(.whole(level: level)) }
    }
    return before + (levelOfDate == nil ? kinds(at: screen.stops[stop].node) : [])
  }

  private func kinds(at node: Node) -> [Step.Kind] {
    guard extras.contains(.markers), let text = node.labelAfterMarker else {
      return node.drawn.caption != nil && extras.contains(.captions) ? [.caption, .element] : [.element]
    }
    return text.characterCount == 0 ? [.marker] : [.marker, .element]
  }
}

/// Where a screen reader rests, besides at elements.
package struct ExtraSteps: OptionSet, Sendable {
  /// The drawn text that names a field or a group.
  package static let captions: ExtraSteps = ExtraSteps(rawValue: 1 << 0)
  package static let markers: ExtraSteps = ExtraSteps(rawValue: 1 << 1)
  /// A date or a time as one control, and none of its parts.
  package static let wholeDates: ExtraSteps = ExtraSteps(rawValue: 1 << 2)
  /// The ways into groups.
  package static let entrances: ExtraSteps = ExtraSteps(rawValue: 1 << 3)

  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }
}
