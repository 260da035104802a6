import SpokenText

/// What a rule knows beyond the tokens.
final class Context {
  let language: Language
  let punctuation: Punctuation
  private let labelText: String?
  /// What the label, or `sayAs`, says about the text. Most text never asks.
  lazy var label: CueSet = labelText.map(language.cues.cues(inLabel:)) ?? []
  /// The last thing that a rule read, and the index of the token after it.
  var previous: (kind: Reading.Kind, end: Int)?

  init(language: Language, label: String?, punctuation: Punctuation) {
    self.language = language
    self.punctuation = punctuation
    labelText = label
  }

  var hasLabel: Bool { labelText != nil }

  /// The cues of the phrase just before the scanner.
  func before(_ scanner: Scanner) -> CueSet { language.cues.ending(at: scanner.beforeSpace, in: scanner).cues }

  /// The cues of the phrase just after the scanner.
  func after(_ scanner: Scanner) -> CueSet { language.cues.starting(at: scanner.pastSpace, in: scanner).cues }

  /// Takes the next phrase, and any space before it, if it is a cue of this kind.
  func skip(_ cue: Cue, _ scanner: inout Scanner) -> Bool {
    let (cues, length) = language.cues.starting(at: scanner.pastSpace, in: scanner)
    if cues.contains(cue) { scanner.advance(scanner.pastSpace + length) }
    return cues.contains(cue)
  }

  /// The cues of the label, and of the words that lead up to the scanner: "Your *code* is: ".
  func leading(to scanner: Scanner) -> CueSet {
    var all = label
    var distance = -1
    var isPredicate = false
    while distance > -12 {
      if scanner[distance].kind == .space || scanner[distance].isSymbol(in: ":#,-–=(.“\"【") {
        isPredicate = isPredicate || scanner[distance].symbol == ":"
        distance -= 1
        continue
      }
      let (cues, length) = language.cues.ending(at: distance, in: scanner)
      let isSentenceEnd = scanner[distance + 1].symbol == "." && !cues.contains(.filler)
      if isSentenceEnd { return all }
      all.formUnion(isCounted(at: distance, in: scanner) ? cues.subtracting(.codes) : cues)
      guard cues.contains(.filler), cues.intersection(.codes).isEmpty else { break }
      (distance, isPredicate) = (distance - length, true)
    }
    if isPredicate, !all.contains(.quantity), hasCodeForSubject(before: distance, in: scanner) {
      all.formUnion([.code])
    }
    return all
  }

  /// Whether what follows a number shows it to be an amount: "30 seconds", "12 %", "2个".
  func isFollowedByNoun(_ scanner: Scanner) -> Bool {
    let next = scanner[scanner.pastSpace]
    if next.symbol == "%" || next.symbol == "°" { return true }
    guard next.kind != .end else { return false }
    let cues = after(scanner)
    if cues.contains(.counted) { return true }
    if cues.contains(.filler) || cues.contains(.codeAfter) { return false }
    return language.vocabulary.units[next.text] != nil || language.vocabulary.currencies[next.text] != nil
      || language.vocabulary.magnitudes[next.key] != nil
      || (next.kind == .word && next.length > 2 && next.key.hasSuffix("s"))
  }

  /// "Lines of code", "number of orders".
  private func isCounted(at distance: Int, in scanner: Scanner) -> Bool {
    (distance - 4...distance).contains { language.cues.ending(at: $0, in: scanner).cues.contains(.quantity) }
  }

  /// "Your code for Acme Bank is 1234".
  private func hasCodeForSubject(before distance: Int, in scanner: Scanner) -> Bool {
    for place in (distance - 12...distance).reversed() {
      if scanner[place].kind == .end || scanner[place].kind == .digits || scanner[place].isSymbol(in: ".!?,。") { break }
      let cues = language.cues.ending(at: place, in: scanner).cues
      if cues.contains(.quantity) { break }
      if cues.contains(.code) {
        return scanner.lookingAhead(place + 1) { after($0).contains(.filler) } && !isCounted(at: place, in: scanner)
      }
    }
    return false
  }
}
