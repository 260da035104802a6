import SpokenText
import Support
import UITree

extension Screen {
  /// The roles that a desktop reader's form field key finds. They include buttons.
  private static let formFields = Roles.controls.subtracting([.link, .tab, .menuitem, .clickable, .longClickable])

  /// The names of the custom rotors, in order of appearance.
  package var customRotors: [String] {
    var seen: Set<String> = []
    return stops.flatMap(\.node.rotors).filter { seen.insert($0).inserted }
  }

  /// Throws unless the rotor is a standard one or stops somewhere on this screen.
  package func require(_ rotor: Rotor) throws {
    guard case .named(let name) = resolved(rotor), stops(of: rotor).isEmpty else { return }
    // A custom rotor may be named after what a private node holds.
    guard secrets.ofAllNodes.isEmpty else {
      throw Diagnostic.unknown("rotor", name, among: Rotor.names).withoutQuotation
    }
    throw Diagnostic.unknown(
      "rotor", name, among: Rotor.names + customRotors.prefix(Self.mostCandidatesListed))
  }

  /// Where a rotor stops, in order.
  package func stops(of rotor: Rotor) -> [Int] {
    switch resolved(rotor) {
    case .standard(let standard): index.stops(of: standard, on: self)
    case .named(let name): index.stops(whose: .customRotor, is: RichText(name), on: self)
    case .quick(let sought): index.stops(of: sought, on: self)
    }
  }

  /// Whether a rotor comes to the stop's own element, and not merely to a group that starts there.
  package func rotor(_ rotor: Rotor, comesToElementAt stop: Int) -> Bool {
    if case .standard(let standard) = resolved(rotor), standard.goesByGroup { return false }
    let all = stops(of: rotor)
    return all[all.insertionPoint(of: stop)...].first == stop
  }

  /// The standard rotor that a name stands for, unless this screen has a custom one of that name.
  package func resolved(_ rotor: Rotor) -> Rotor {
    guard case .named(let name) = rotor,
      let own = Rotor.Standard(named: name).map(Rotor.standard)
        ?? QuickKeyTarget.Kind(named: name).map({ .quick(QuickKeyTarget($0)) })
    else { return rotor }
    return index.stops(whose: .customRotor, is: RichText(name), on: self).isEmpty ? own : rotor
  }

  /// For Tab, this leaves out radio buttons and other choices, since `Choices` picks one from each set.
  package func rotor(_ rotor: Rotor.Standard, stopsAt stop: Int) -> Bool {
    switch rotor {
    case .element, .line, .word, .character: true
    case .heading: stops[stop].node.isHeading
    case .link: stops[stop].node.roles[.link]
    case .control: stops[stop].node.roles.subtracting([.link]).containsAny(of: .controls) || stops[stop].node.isSecure
    case .container: groups(around: stop).contains { $0.stops.lowerBound == stop }
    case .landmark: self.stop(stop, starts: \.isLandmark)
    case .table: self.stop(stop, starts: \.isTable)
    case .list: self.stop(stop, starts: \.isList)
    case .image: stops[stop].node.roles[.image] || stops[stop].node.states[.wrapsImage]
    case .formField: stops[stop].node.roles.containsAny(of: Self.formFields) || stops[stop].node.isSecure
    case .tab: takesTabAlone(stop)
    case .action: stops[stop].node.hasActions
    case .content: !stops[stop].node.content.isEmpty
    }
  }

  private func stop(_ stop: Int, starts isWanted: (Group) -> Bool) -> Bool {
    enclosures(of: stop).contains { $0.stops.lowerBound == stop && isWanted($0) }
  }

  /// Where a move lands, or `nil` at an end. A modal holds the focus inside itself.
  package func stop(from focus: Int?, moving movement: Movement, by rotor: Rotor) -> Int? {
    var range = stops.indices
    if let modal {
      let isFocusOutside = focus.map { !modal.contains($0) } ?? false
      if !isFocusOutside { range = modal }
    }
    if let focus, movement == .next { range = focus + 1..<range.upperBound }
    if let focus, movement == .previous { range = range.lowerBound..<focus }
    guard rotor.unit == nil else { return movement.isForward ? range.first : range.last }
    let all = stops(of: rotor)
    let reachable = all[all.insertionPoint(of: range.lowerBound)..<all.insertionPoint(of: range.upperBound)]
    return movement.isForward ? reachable.first : reachable.last
  }

  /// Where the focus lands on a new screen.
  package var firstStop: Int? { stop(from: nil, moving: .first, by: .element) }

  /// The next stop, or the one before, whose label or value holds a text, without regard to case or accents. It goes
  /// round at the end, and last of all tries `start` itself. Private text is never found.
  package func stop(holding text: String, from start: Int?, isForward: Bool) -> Int? {
    let here = start ?? (isForward ? stops.count - 1 : 0)
    let sought = text.withoutCaseOrAccents
    let distances = stops.indices.lazy.map { $0 + 1 }
    return distances.map { (here + (isForward ? $0 : stops.count - $0)) % stops.count }.first { stop in
      let node = stops[stop].node
      return [node.label, node.value, node.placeholder].contains { own in
        guard let own, !own.isPrivate else { return false }
        return own.shown.withoutCaseOrAccents.contains(sought)
      }
    }
  }
}
