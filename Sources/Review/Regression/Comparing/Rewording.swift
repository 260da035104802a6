import Support

/// One thing that is said differently of an element that is still there.
struct Rewording {
  /// Rewordings that have the same are told as one change.
  struct Pattern: Hashable {
    let kind: Change.Kind
    let predicate: String
    let words: [[String]]
  }

  let old: HeardElement
  let new: HeardElement
  let kind: Change.Kind
  /// What follows the element's name: "lost its label".
  let predicate: String

  /// All that differs between two lines for one element.
  static func all(from old: HeardElement, to new: HeardElement) -> [Rewording] {
    let (before, after) = (old.line, new.line)
    var found: [(Change.Kind, String)] = []
    if before.text != after.text { found.append(textChange(from: old, to: new)) }
    // Some readers say an unlabelled control's hint in its label's place.
    let hintHasMoved =
      after.hint == nil && before.hint.map { after.text.contains($0) && !before.text.contains($0) } == true
    if before.hint != after.hint, !hintHasMoved {
      found.append(
        (.hint, after.hint == nil ? "lost its hint" : before.hint == nil ? "gained a hint" : "has a new hint"))
    }
    let isOnlySaidDifferently =
      (before.text == after.text && before.spoken != after.spoken)
      || (before.hint == after.hint && before.spokenHint != after.spokenHint)
    if isOnlySaidDifferently { found.append((.speech, "is said differently")) }
    if before.outcome != after.outcome {
      found.append((.outcome, "was \(before.outcome ?? "no event"), and is now \(after.outcome ?? "no event")"))
    }
    return found.map { Rewording(old: old, new: new, kind: $0, predicate: $1) }
  }

  var edit: Change.Edit { Change.Edit(from: old, to: new) }

  var change: Change { Change(kind, "\(subject) \(predicate)", [edit], about: subject) }

  var lostPlaces: Set<String> { Set(old.placesWithoutNumbers).subtracting(new.placesWithoutNumbers) }
  var gainedPlaces: Set<String> { Set(new.placesWithoutNumbers).subtracting(old.placesWithoutNumbers) }

  var pattern: Pattern {
    let tellsWords = [.label, .value, .text].contains(kind)
    let runs = tellsWords ? WordRun.runs(from: old.line.text, to: new.line.text) : []
    return Pattern(
      kind: kind, predicate: predicate, words: runs.map { [$0.removed, $0.added] }.filter { $0 != ["", ""] })
  }

  /// A reviewer knows an element by the name that it had.
  private var subject: String {
    if kind == .value, let name = new.facts?.name { return HeardElement.quoted(name) }
    let lost = old.words.filter { !new.words.contains($0) }
    guard [.lostLabel, .label].contains(kind), !lost.isEmpty else { return new.name }
    return HeardElement.quoted(lost.joined(separator: ", "))
  }

  private static func textChange(from old: HeardElement, to new: HeardElement) -> (Change.Kind, String) {
    let isNew = { (text: String?) in text.map { !old.line.text.contains($0) } ?? false }
    let wasSaid = { (phrase: String) in old.words.contains(phrase) || old.line.hint?.contains(phrase) == true }
    let onlyLosesWords = !old.words.allSatisfy(new.words.contains) && new.words.allSatisfy(wasSaid)
    if onlyLosesWords, new.facts.map({ $0.name == nil }) ?? new.words.isEmpty { return (.lostLabel, "lost its label") }
    if isNew(new.facts?.label) {
      let hadNoLabel = old.words.count < new.words.count && old.words.allSatisfy(new.words.contains)
      return hadNoLabel ? (.text, "gained a label") : (.label, "has a new label")
    }
    if isNew(new.facts?.value) { return (.value, "has a new value") }
    guard old.words == new.words else { return (.text, "changed") }
    if old.roles != new.roles { return (.role, transition(from: old.roles, to: new.roles)) }
    if old.states != new.states { return (.state, transition(from: old.states, to: new.states)) }
    return old.places == new.places ? (.text, "changed") : (.place, transition(from: old.places, to: new.places))
  }

  private static func transition(from old: [String], to new: [String]) -> String {
    let lost = old.filter { !new.contains($0) }.joined(separator: ", ")
    let gained = new.filter { !old.contains($0) }.joined(separator: ", ")
    return switch (lost.isEmpty, gained.isEmpty) {
    case (true, true): "changed"
    case (true, false): "now says \(HeardElement.quoted(gained))"
    case (false, true): "no longer says \(HeardElement.quoted(lost))"
    case (false, false): "went from \(HeardElement.quoted(lost)) to \(HeardElement.quoted(gained))"
    }
  }
}
