/// The gender and case that a number takes from the noun after it.
extension Context {
  private static let mostAdjectives = 2
  /// After these, a number names something and counts nothing: "Schritt 1 Adresse".
  private static let namingCues: CueSet = [.counter, .naming, .numeral, .version]

  /// `nil` unless a known noun follows.
  func agreement(ofCountFrom start: Scanner, to end: Scanner) -> Agreement? {
    guard !vocabulary.genders.isEmpty, let noun = noun(after: end) else { return nil }
    let before = cues(before: start)
    guard !before.containsAny(of: Self.namingCues), !start.isAfter("#") else { return nil }
    // Where plurals can be told, the "página" of "404 página no encontrada" is not what is counted.
    let isSingular = vocabulary.cues[.plural] != nil && !looksPlural(after: noun.end.retreated)
    guard !isSingular || start.token.text == "1" else { return nil }
    let isOblique = before.containsAny(of: [.oblique, .relative]) || cues(after: noun.end)[.relativeAfter]
    return Agreement(gender: noun.gender, isOblique: isOblique)
  }

  /// The known noun that comes next, past any adjectives.
  func noun(after end: Scanner) -> (gender: NumberForm, end: Scanner)? {
    guard !end.isAt(.word) else { return nil }
    var place = end
    for _ in 0...Self.mostAdjectives {
      var noun = place.pastSpace
      if let gender = vocabulary.genders.gender(at: &noun) { return (gender, noun) }
      guard place.skip(cue: .adjective, in: self) else { break }
    }
    return nil
  }
}
