import Support

/// When elements come, go or move, those around them get new numbers, and pass on the words that open and close a
/// container. This tells that from a change of its own, such as a lost landmark.
struct SideEffect {
  /// The words for places that some element has given up, and that some element has taken.
  private let given: Set<String>
  private let taken: Set<String>
  /// The words for places of the elements that came, went or moved.
  private let placesOfCauses: Set<String>
  /// The stops at which elements came, went or moved, in order.
  private let disturbedStops: [Int]

  init(of alignment: Alignment, from old: [HeardElement], to new: [HeardElement], rewordings: [Rewording]) {
    let gone = alignment.removed.flatMap(\.old).flatMap { old[$0].placesWithoutNumbers }
    let come = alignment.added.flatMap { new[$0].placesWithoutNumbers }
    given = Set(gone + rewordings.flatMap(\.lostPlaces))
    taken = Set(come + rewordings.flatMap(\.gainedPlaces))
    placesOfCauses = Set(gone + come + alignment.moved.flatMap { new[$0.new].placesWithoutNumbers })

    let movedFrom = Set(alignment.moved.map(\.old))
    let besideMoved = alignment.kept.filter { movedFrom.contains($0.old - 1) || movedFrom.contains($0.old + 1) }
    let besideGaps = alignment.removed.flatMap { [$0.previous, $0.next] }.compactMap(\.self)
    let disturbed = alignment.added + besideGaps + (alignment.moved + besideMoved).map(\.new)
    disturbedStops = disturbed.compactMap { new[$0].facts?.stop }.sorted()
  }

  func explains(_ rewording: Rewording) -> Bool {
    guard rewording.kind == .place else { return false }
    let (lost, gained) = (rewording.lostPlaces, rewording.gainedPlaces)
    let isOnlyRenumbered = lost.isEmpty && gained.isEmpty
    guard !isOnlyRenumbered else {
      let isCountedLikeACause = rewording.new.placesWithoutNumbers.contains(where: placesOfCauses.contains)
      return rewording.new.facts?.collection.map(isDisturbed) ?? isCountedLikeACause
    }
    let hasCause = !placesOfCauses.isEmpty || !disturbedStops.isEmpty
    return hasCause && lost.isSubset(of: taken) && gained.isSubset(of: given)
  }

  private func isDisturbed(_ stops: Range<Int>) -> Bool {
    let first = disturbedStops.insertionPoint(of: stops.lowerBound)
    return disturbedStops.dropFirst(first).first.map(stops.contains) ?? false
  }
}
