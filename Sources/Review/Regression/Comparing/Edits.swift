import Support

/// What to take out of one list, and put into it, to make another. Both are indices, in order.
///
/// Finding the fewest edits takes time in proportion to the square of the length. Long lists are therefore first pinned
/// together at elements that they share, and only the stretches between the pins are searched.
struct Edits<Element: Hashable> {
  private typealias Pin = (old: Int, new: Int)

  private enum Pinning {
    /// The surest, as in patience diff.
    case uniqueElements
    /// For lists of repeats: the nth of each element in one, to its nth in the other.
    case occurrences
  }

  private static var mostElementsSearched: Int { 3000 }

  private(set) var removals: [Int] = []
  private(set) var insertions: [Int] = []

  init(from old: [Element], to new: [Element]) { add(old[...], new[...], pinning: [.uniqueElements, .occurrences]) }

  private mutating func add(_ old: ArraySlice<Element>, _ new: ArraySlice<Element>, pinning: ArraySlice<Pinning>) {
    let start = zip(old, new).prefix { $0 == $1 }.count
    let end = zip(old.dropFirst(start).reversed(), new.dropFirst(start).reversed()).prefix { $0 == $1 }.count
    var (old, new) = (old.dropFirst(start).dropLast(end), new.dropFirst(start).dropLast(end))
    if old.count + new.count <= Self.mostElementsSearched { return addFewest(old, new) }
    guard let method = pinning.first else {
      removals += old.indices
      insertions += new.indices
      return
    }
    for pin in Self.pins(old, new, by: method).longestRisingRun(by: \.new) {
      add(old[..<pin.old], new[..<pin.new], pinning: pinning.dropFirst())
      (old, new) = (old[(pin.old + 1)...], new[(pin.new + 1)...])
    }
    add(old, new, pinning: pinning.dropFirst())
  }

  private mutating func addFewest(_ old: ArraySlice<Element>, _ new: ArraySlice<Element>) {
    guard !old.isEmpty || !new.isEmpty else { return }
    let difference = new.difference(from: old)
    for case .remove(let offset, _, _) in difference.removals { removals.append(old.startIndex + offset) }
    for case .insert(let offset, _, _) in difference.insertions { insertions.append(new.startIndex + offset) }
  }

  /// In the order of the old list.
  private static func pins(_ old: ArraySlice<Element>, _ new: ArraySlice<Element>, by method: Pinning) -> [Pin] {
    let newPlaces = Dictionary(grouping: new.indices) { new[$0] }
    let pins = Dictionary(grouping: old.indices) { old[$0] }.flatMap { element, places -> [Pin] in
      let others = newPlaces[element] ?? []
      let isUnique = places.count == 1 && others.count == 1
      return isUnique || method == .occurrences ? zip(places, others).map { ($0, $1) } : []
    }
    return pins.sorted { $0.old < $1.old }
  }
}
