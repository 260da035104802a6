import UITree

/// The sets of radio buttons, tabs, options and menu items on a screen. Arrows move within a set, and Tab past it.
struct Choices: Sendable {
  private enum Kind: Hashable {
    case radio, tab, item
  }

  private struct SetKey: Hashable {
    let kind: Kind
    let group: Int?
  }

  private var sets: [[Int]] = []
  private var places: [Int: (set: Int, index: Int)] = [:]

  init(among stops: [Stop]) {
    var open: [SetKey: Int] = [:]
    for (index, stop) in stops.enumerated() {
      guard let kind = Self.kind(of: stop.node) else {
        // Without positions, only a field or a heading between them tells two sets of radio buttons apart.
        if stop.node.isField || stop.node.isHeading { open[SetKey(kind: .radio, group: stop.group)] = nil }
        continue
      }
      let key = SetKey(kind: kind, group: stop.group)
      let position = stop.node.position?.index
      // Radio buttons of one name can stand in different groups.
      let isLaterRadio = kind == .radio && (position ?? 0) > 1
      let earlier = open[key] ?? (isLaterRadio ? sets.indices.last : nil)
      let set = position == 1 ? sets.count : earlier ?? sets.count
      if set == sets.count { sets.append([]) }
      open[key] = set
      places[index] = (set, sets[set].count)
      sets[set].append(index)
    }
  }

  static func include(_ node: Node) -> Bool { kind(of: node) != nil }

  func position(of stop: Int) -> Position? { places[stop].map { Position($0.index + 1, of: sets[$0.set].count) } }

  /// The one member of each set that Tab comes to.
  func entries(among stops: [Stop]) -> [Int] {
    sets.compactMap { members in
      let reachable = members.filter { stops[$0].node.takesTabAlone }
      return reachable.first { stops[$0].node.isChosen } ?? reachable.first
    }
  }

  private static func kind(of node: Node) -> Kind? {
    if node.roles[.menuitem] || node.roles.containsAny(of: [.option, .treeitem]) { return .item }
    if node.roles[.radio] { return .radio }
    return node.roles[.tab] ? .tab : nil
  }
}

extension Screen {
  /// The place of a radio button, a tab or an option among its fellows, counted where the tree does not give it.
  package func position(ofChoice stop: Int) -> Position? {
    guard Choices.include(stops[stop].node) else { return nil }
    return stops[stop].node.position ?? index.choices(on: self).position(of: stop)
  }

  /// Whether Tab comes to a stop that is in no set.
  func takesTabAlone(_ stop: Int) -> Bool { stops[stop].node.takesTabAlone && !Choices.include(stops[stop].node) }
}

extension Node {
  fileprivate var takesTabAlone: Bool { takesTab ?? usuallyTakesTab }
  fileprivate var isChosen: Bool { states[.selected] || (states[.checked] && !roles[.menuitem]) }
}
