extension [Int] {
  /// The index of the first element that passes a test, where all that fail it come first. It is `count` if none passes.
  package func partitionPoint(where passes: (Int) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }

  /// In a sorted list: the index of the first element that is not below `value`.
  package func insertionPoint(of value: Int) -> Int { partitionPoint { $0 >= value } }
}
