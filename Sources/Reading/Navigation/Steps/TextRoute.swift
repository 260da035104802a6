import UITree

/// The route of a desktop reader, which goes through a screen's text.
package struct TextRoute: Route {
  private let text: TextNavigator

  package init(through text: TextNavigator) { self.text = text }

  private var screen: Screen { text.screen }

  package func steps(of rotor: Rotor) -> [Step] {
    if let unit = rotor.unit {
      return text.ranges(of: unit).filter(isInPage).compactMap { text.step(to: $0, by: unit) }
    }
    if let sought = rotor.sought { return text.matches(for: sought).compactMap(text.step(to:)) }
    return screen.stops(of: rotor).map { landing(at: $0, by: rotor) }
  }

  package func step(from start: Step?, moving movement: Movement, by rotor: Rotor) -> Step? {
    let offset = start.flatMap { text.offset(of: text.position(of: $0)) }
    if let sought = rotor.sought {
      return text.match(for: sought, moving: movement, from: offset).flatMap(text.step(to:))
    }
    guard let unit = rotor.unit else {
      if let start, let offset, hasElementAhead(start, at: offset, moving: movement),
        screen.rotor(rotor, comesToElementAt: start.stop)
      {
        return landing(at: start.stop, by: rotor)
      }
      return screen.stop(from: start?.stop, moving: movement, by: rotor).map { landing(at: $0, by: rotor) }
    }
    var range = text.range(of: unit, moving: movement, from: offset)
    if let title = range, !isInPage(title) {
      range = movement.isForward ? text.range(of: unit, moving: .next, from: title.lowerBound) : nil
    }
    return range.flatMap { text.step(to: $0, by: unit) }
  }

  package func nearest(to step: Step) -> Step {
    text[text.position(of: step).node] == nil ? .focus(on: step.stop) : step
  }

  package func step(focusing target: Target) -> Step? {
    guard let stop = screen.find(target) else { return nil }
    guard let view = screen.node(namedBy: target), view.node.flow != nil, !view.node.isText, view.parent != nil,
      view.node.role != .presentation
    else { return .focus(on: stop) }
    return Step(.node(view.identity), at: stop)
  }

  /// A caption's step, and a container's ways in and out, are at the stop beside them.
  private func hasElementAhead(_ step: Step, at offset: Int, moving movement: Movement) -> Bool {
    guard let element = text.extent(of: screen.stops[step.stop].identity) else { return false }
    return movement == .next ? offset < element.lowerBound : movement == .previous && offset >= element.upperBound
  }

  /// False for the title's line. The title is said on arrival, so only a key can move to it.
  private func isInPage(_ range: Range<Int>) -> Bool {
    !text.rules.startsWithTitle || text.position(at: range.lowerBound)?.node != text.root
  }

  private func landing(at stop: Int, by rotor: Rotor) -> Step {
    guard rotor == .standard(.tab) else { return .focus(on: stop) }
    // A cell or a panel that takes the focus may have no stop but its text.
    let own = text[screen.stops[stop].identity].flatMap { $0.node.isText ? $0 : nil }
    let holder = own?.ancestors.first { $0.node.takesTab == true }?.identity
    return Step((screen.composite(takingTabAt: stop) ?? holder).map(Step.Kind.node) ?? .focus, at: stop)
  }
}

/// Converts between steps and places in the text.
extension TextNavigator {
  /// Where the listener is at a step.
  package func position(of step: Step) -> TextPosition {
    switch step.kind {
    case .text(let position, _), .edge(let position): position
    case .node(let id), .composite(let id): TextPosition(id)
    case .entrance, .legend, .caption, .marker, .element, .focus, .whole:
      TextPosition(screen.stops[step.stop].identity)
    }
  }

  /// The characters of a step's unit, or those of its stop if that is a run of text. An element has none.
  package func range(of step: Step) -> Range<Int>? {
    switch step.kind {
    case .text(let position, let unit): return offset(of: position).flatMap { range(of: unit, at: $0) }
    case .edge(let position): return offset(of: position).map { $0..<$0 + 1 }
    case .node, .composite: return nil
    case .entrance, .legend, .caption, .marker, .element, .focus, .whole:
      let stop = screen.stops[step.stop]
      guard stop.node.isText, let first = extent(of: stop.identity) else { return nil }
      return first.lowerBound..<max(first.upperBound, stop.laterTexts.last.flatMap(extent)?.upperBound ?? 0)
    }
  }

  /// The elements that a listener is in once a step has been read.
  package func trail(after step: Step) -> Trail {
    range(of: step).map { trail(at: $0.upperBound - 1) } ?? trail(to: position(of: step).node)
  }

  /// The step that reads a range, and leaves the listener at its start or at `position`.
  package func step(to range: Range<Int>, by unit: TextUnit, at position: TextPosition? = nil) -> Step? {
    guard let start = position ?? self.position(at: range.lowerBound), let stop = stop(nearest: range) else {
      return nil
    }
    guard let edge = edge(at: range.lowerBound) else { return Step(.text(start, unit), at: stop) }
    // The way out stays the container's last character, however much is put in it.
    return Step(.edge(TextPosition(start.node, offset: edge == .exit ? .max : 0)), at: stop)
  }

  package func step(to node: NodeID) -> Step? {
    let own = screen.stopsByNode[node] ?? extent(of: node).flatMap(stop(nearest:)) ?? screen.stop(for: node)
    return own.map { Step(.node(node), at: $0) }
  }

  package func step(to match: Match) -> Step? {
    match.node.map(step(to:)) ?? step(to: match.range, by: .paragraph)
  }

  /// The first stop in or after a range, which for a container's way out is the last before it.
  private func stop(nearest range: Range<Int>) -> Int? {
    let index = text.indexOfRun(at: range.lowerBound)
    let stop = { (run: FlatText.Run) in
      run.kind == .text || run.kind == .whole ? screen.stop(covering: run.node) : nil
    }
    let before = { text.runs[..<index].reversed().prefix(Self.mostRunsSearched).lazy.compactMap(stop).first }
    let after = { text.runs[index...].prefix(Self.mostRunsSearched).lazy.compactMap(stop).first }
    return (edge(at: range.lowerBound) == .exit ? before() ?? after() : after() ?? before())
      ?? screen.stops.indices.last
  }

  /// This bounds the work for a table whose cells are all empty.
  private static let mostRunsSearched = 1000
}
