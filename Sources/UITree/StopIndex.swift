import Documents
import Synchronization

/// Finds stops without a walk over the whole screen at every event. Each table is made when it is first asked for.
final class StopIndex: Sendable {
  enum Attribute: Hashable {
    case label
    case caselessLabel
    case customRotor
  }

  private let byText = Mutex<[Attribute: [RichText.Key?: [Int]]]>([:])
  private let byRotor = Mutex<[Rotor.Standard: [Int]]>([:])

  /// The stops that have this text for the attribute, in order.
  func stops(whose attribute: Attribute, is text: RichText?, on screen: Screen) -> [Int] {
    byText.withLock { tables in
      if tables[attribute] == nil { tables[attribute] = Self.table(of: attribute, on: screen) }
      return tables[attribute]?[attribute == .label ? text?.key : text?.caselessKey] ?? []
    }
  }

  func stops(of rotor: Rotor.Standard, on screen: Screen) -> [Int] {
    byRotor.withLock { lists in
      let stops = lists[rotor] ?? screen.stops.indices.filter { screen.rotor(rotor, stopsAt: $0) }
      lists[rotor] = stops
      return stops
    }
  }

  private static func table(of attribute: Attribute, on screen: Screen) -> [RichText.Key?: [Int]] {
    var table: [RichText.Key?: [Int]] = [:]
    for stop in screen.stops.indices {
      switch attribute {
      case .label: table[screen.stops[stop].node.label?.key, default: []].append(stop)
      case .caselessLabel: table[screen.stops[stop].node.label?.caselessKey, default: []].append(stop)
      case .customRotor:
        for name in Set(screen.stops[stop].node.rotors.map { RichText($0).caselessKey }) {
          table[name, default: []].append(stop)
        }
      }
    }
    return table
  }
}
