extension Array {
  /// The index of the first element that passes a test, where all that fail it come first. It is `count` if none passes.
  package func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }

  /// The most elements that can be kept, in order, such that their ranks rise.
  package func longestRisingRun(by rank: (Element) -> Int) -> [Element] {
    // For each length, the element that ends the run of that length lowest.
    var ends: [Int] = []
    var previous = [Int?](repeating: nil, count: count)
    for index in indices {
      let length = ends.partitionPoint { rank(self[$0]) > rank(self[index]) }
      previous[index] = length > 0 ? ends[length - 1] : nil
      if length == ends.count { ends.append(index) } else { ends[length] = index }
    }
    return ends.last.map { sequence(first: $0) { previous[$0] }.reversed().map { self[$0] } } ?? []
  }
}

extension [Int] {
  /// In a sorted list: the index of the first element that is not below `value`.
  package func insertionPoint(of value: Int) -> Int { partitionPoint { $0 >= value } }
}

extension Sequence where Element: Hashable {
  /// The most elements that can be said not to have moved since an earlier list.
  package func unmoved(since earlier: some Sequence<Element>) -> Set<Element> {
    let places = Dictionary(zip(earlier, 0...)) { first, _ in first }
    let survivors = compactMap { element in places[element].map { (element: element, place: $0) } }
    return Set(survivors.longestRisingRun(by: \.place).map(\.element))
  }
}
