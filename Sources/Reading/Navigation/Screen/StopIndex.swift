import SpokenText
import Synchronization
import UITree

/// Finds stops without a walk over the whole screen at every event. Each table is made when it is first asked for.
final class StopIndex: Sendable {
  enum Attribute: Hashable {
    case label
    case caselessLabel
    case customRotor

    fileprivate func key(of text: RichText?) -> RichText.Key? { self == .label ? text?.key : text?.caselessKey }
  }

  private let byText = Mutex<[Attribute: [RichText.Key?: [Int]]]>([:])
  private let byRotor = Mutex<[Rotor.Standard: [Int]]>([:])
  private let byID = Mutex<[String: [Int]]?>(nil)
  private let knownChoices = Mutex<Choices?>(nil)

  private let byLayout = Mutex<[ObjectIdentifier: TextNavigator.Content]>([:])
  private let bySought = Mutex<[QuickKeyTarget: [Int]]>([:])

  /// The stops that have this text for the attribute, in order.
  func stops(whose attribute: Attribute, is text: RichText?, on screen: Screen) -> [Int] {
    byText.withLock { tables in
      if tables[attribute] == nil { tables[attribute] = Self.table(of: attribute, on: screen) }
      return tables[attribute]?[attribute.key(of: text)] ?? []
    }
  }

  /// For each id in the tree: the stop that its node is, that comes first inside it, or that covers it. The list is empty
  /// for a node that is hidden, behind a modal or silent.
  func stopsByID(on screen: Screen) -> [String: [Int]] {
    byID.withLock { known in
      let table = known ?? Self.tableOfIDs(on: screen)
      known = table
      return table
    }
  }

  func stops(of rotor: Rotor.Standard, on screen: Screen) -> [Int] {
    byRotor.withLock { lists in
      if let known = lists[rotor] { return known }
      var stops = screen.stops.indices.filter { screen.rotor(rotor, stopsAt: $0) }
      if rotor == .tab { stops = (stops + choices(on: screen).entries(among: screen.stops)).sorted() }
      lists[rotor] = stops
      return stops
    }
  }

  func stops(of sought: QuickKeyTarget, on screen: Screen) -> [Int] {
    if let known = bySought.withLock({ $0[sought] }) { return known }
    let text = TextNavigator(screen, layout: ObjectLayout())
    let stops = Set(text.matches(for: sought).compactMap { text.step(to: $0)?.stop }).sorted()
    bySought.withLock { $0[sought] = stops }
    return stops
  }

  func choices(on screen: Screen) -> Choices {
    knownChoices.withLock { known in
      let choices = known ?? Choices(among: screen.stops)
      known = choices
      return choices
    }
  }

  func text(laidOutBy layout: some TextLayout, on screen: Screen) -> TextNavigator.Content {
    byLayout.withLock { known in
      let key = ObjectIdentifier(type(of: layout))
      let content = known[key] ?? TextNavigator.Content(of: screen, layout: layout)
      known[key] = content
      return content
    }
  }

  /// Keeps the tables that have been made true to a stop that has changed.
  func update(_ stop: Int, formerly old: Node, on screen: Screen) {
    let new = screen.stops[stop].node
    let (oldLabel, newLabel) = (old.label, new.label)
    byLayout.withLock { $0 = [:] }
    bySought.withLock { $0 = [:] }
    if old.kind != new.kind { knownChoices.withLock { $0 = nil } }
    // To choose one of a set changes whether Tab comes to the others.
    if old.kind != new.kind || Choices.include(new) { byRotor.withLock { $0[.tab] = nil } }
    byText.withLock { tables in
      for attribute in [Attribute.label, .caselessLabel] where tables[attribute] != nil && newLabel != oldLabel {
        let oldKey = attribute.key(of: oldLabel)
        tables[attribute]?[oldKey]?.set(stop, isMember: false)
        if tables[attribute]?[oldKey]?.isEmpty == true { tables[attribute]?[oldKey] = nil }
        tables[attribute]?[attribute.key(of: newLabel), default: []].set(stop, isMember: true)
      }
    }
    byRotor.withLock { lists in
      for rotor in Array(lists.keys) { lists[rotor]?.set(stop, isMember: screen.rotor(rotor, stopsAt: stop)) }
    }
  }

  private static func tableOfIDs(on screen: Screen) -> [String: [Int]] {
    var table = [String: [Int]](minimumCapacity: screen.stops.count)
    @discardableResult func firstStop(in view: NodeView, coveredBy outer: Int?) -> Int? {
      let own = screen.stopsByNode[view.identity]
      var first = own
      view.forEachChild { child in
        if let inner = firstStop(in: child, coveredBy: own ?? outer) { first = min(first ?? inner, inner) }
      }
      guard let id = view.node.id else { return first }
      if let stop = first ?? outer {
        table[id, default: []].set(stop, isMember: true)
      } else {
        table[id] = table[id] ?? []
      }
      return first
    }
    firstStop(in: screen.tree.root, coveredBy: nil)
    return table
  }

  private static func table(of attribute: Attribute, on screen: Screen) -> [RichText.Key?: [Int]] {
    var table: [RichText.Key?: [Int]] = [:]
    for stop in screen.stops.indices {
      switch attribute {
      case .label, .caselessLabel: table[attribute.key(of: screen.stops[stop].node.label), default: []].append(stop)
      case .customRotor:
        for name in Set(screen.stops[stop].node.rotors.map { RichText($0).caselessKey }) {
          table[name, default: []].append(stop)
        }
      }
    }
    return table
  }
}

extension [Int] {
  /// Inserts or removes a value. The list must be sorted.
  fileprivate mutating func set(_ value: Int, isMember: Bool) {
    let index = insertionPoint(of: value)
    let wasMember = index < count && self[index] == value
    if isMember, !wasMember { insert(value, at: index) }
    if wasMember, !isMember { remove(at: index) }
  }
}
