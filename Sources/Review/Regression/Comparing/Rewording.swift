import Support

/// One thing that is said differently of an element that is still there.
struct Rewording {
  /// Rewordings with the same pattern are told as one change.
  struct Pattern: Hashable {
    let kind: Change.Kind
    let predicate: String
    let words: [[String]]
  }

  /// The predicate follows the element's name: "lost its label".
  fileprivate typealias Facet = (kind: Change.Kind, predicate: String)

  let old: HeardElement
  let new: HeardElement
  let kind: Change.Kind
  private let predicate: String

  /// All that differs between two lines for one element.
  static func all(from old: HeardElement, to new: HeardElement) -> [Rewording] {
    let facets = Facets(old: old, new: new)
    return (facets.ofText + [facets.hint, facets.speech, facets.outcome].compactMap(\.self) + facets.ofRotors)
      .map { Rewording(old: old, new: new, kind: $0, predicate: $1) }
  }

  var edit: Change.Edit { Change.Edit(from: old, to: new) }
  var change: Change { Change(kind, "\(subject) \(predicate)", [edit], about: subject) }

  var lostPlaces: Set<String> { Set(old.placesWithoutNumbers).subtracting(new.placesWithoutNumbers) }
  var gainedPlaces: Set<String> { Set(new.placesWithoutNumbers).subtracting(old.placesWithoutNumbers) }

  var pattern: Pattern {
    let isNewHint = kind == .hint && old.line.hint != nil && new.line.hint != nil
    let isToldByWords = isNewHint || [.label, .value, .text, .speech, .content].contains(kind)
    let runs = isToldByWords ? change.detail.filter { !($0.removed + $0.added).isEmpty } : []
    return Pattern(kind: kind, predicate: predicate, words: runs.map { [$0.removed, $0.added] })
  }

  /// A reviewer knows an element by the name that it had.
  var subject: String {
    if new.line.key != nil { return new.name }
    if kind == .lostLabel, let term = old.termThatWasLabel(of: new) { return HeardElement.quoted(term) }
    if kind == .value, let name = new.facts?.name { return HeardElement.quoted(name) }
    let lost = old.words.filter { !new.words.contains($0) }
    guard [.lostLabel, .label].contains(kind), !lost.isEmpty else { return new.name }
    // An old value is among them, if that has changed too.
    let hasNewValue = new.facts?.value.map { !old.words.contains($0) } == true
    return HeardElement.quoted(lost.dropLast(hasNewValue && lost.count > 1 ? 1 : 0).joined(separator: ", "))
  }
}

/// The ways in which two lines can differ.
private struct Facets {
  typealias Facet = Rewording.Facet

  let old: HeardElement
  let new: HeardElement

  var ofText: [Facet] {
    guard old.line.text != new.line.text else { return [] }
    if new.line.key != nil { return [(.text, "changed")] }
    if old.termThatWasLabel(of: new) != nil { return [(.lostLabel, "lost its label")] }
    if let neighbours { return [neighbours] }
    let named = [label, isNew(new.facts?.value) ? (.value, "has a new value") : nil].compactMap(\.self)
    // A label or a value such as "3 items" passes for the reader's words, and has been told already.
    guard named.isEmpty || old.words != new.words else { return named }
    let other = named.isEmpty ? otherWords : nil
    // Some readers say "unlabelled" as if it were a state.
    let isLabelledAnew = old.words.isEmpty != new.words.isEmpty
    let ofReader = [
      Self.transition(.role, from: old.roles, to: new.roles),
      isLabelledAnew ? nil : Self.transition(.state, from: old.states, to: new.states),
      other == nil ? Self.transition(.place, from: old.places, to: new.places) : nil,
    ]
    let all = named + ([other] + ofReader).compactMap(\.self)
    return all.isEmpty ? [(.text, "changed")] : all
  }

  var hint: Facet? {
    let (before, after) = (old.line, new.line)
    // Some readers say an unlabelled control's hint in its label's place.
    let hasMoved = after.hint == nil && before.hint.map { after.text.contains($0) && !before.text.contains($0) } == true
    guard before.hint != after.hint, !hasMoved else { return nil }
    guard after.hint != nil else { return (.hint, "lost its hint") }
    return (.hint, before.hint == nil ? "gained a hint" : "has a new hint")
  }

  var speech: Facet? {
    let (before, after) = (old.line, new.line)
    let isInText = before.text == after.text && before.spoken != after.spoken
    let isInHint = before.hint == after.hint && before.spokenHint != after.spokenHint
    return isInText || isInHint ? (.speech, "is said differently") : nil
  }

  var outcome: Facet? {
    let (before, after) = (old.line.outcome ?? "no event", new.line.outcome ?? "no event")
    return before == after ? nil : (.outcome, "was \(before), and is now \(after)")
  }

  var ofRotors: [Facet] {
    let kinds: [(field: Snapshot.Line.Field, kind: Change.Kind, noun: String)] = [
      (.actions, .actions, "action"), (.content, .content, "custom content"), (.rotors, .rotors, "rotor"),
    ]
    return kinds.filter { old.line.rotorItems[$0.field] != new.line.rotorItems[$0.field] }.map { field, kind, noun in
      let items = { (element: HeardElement) in element.line.rotorItems[field]?.split(separator: "; ") ?? [] }
      let (lost, gained) = (Set(items(old)).subtracting(items(new)), Set(items(new)).subtracting(items(old)))
      guard lost.isEmpty != gained.isEmpty else { return (kind, "has other \(kind == .content ? noun : noun + "s")") }
      let names = lost.union(gained).sorted().map { HeardElement.quoted(String($0)) }
      let verb = lost.isEmpty ? "gained" : "lost"
      return (
        kind, "\(verb) the \(noun)\(names.count > 1 && kind != .content ? "s" : "") \(names.joined(separator: ", "))"
      )
    }
  }

  /// Some readers have several controls on a line, and one of them can come or go.
  private var neighbours: Facet? {
    func extra(in longer: HeardElement, than shorter: HeardElement) -> String? {
      let words = longer.words.filter { !shorter.words.contains($0) }
      guard !words.isEmpty, !shorter.words.isEmpty, !shorter.roles.isEmpty,
        longer.roles.count - shorter.roles.count >= words.count,
        shorter.words.allSatisfy(longer.words.contains), shorter.roles.allSatisfy(longer.roles.contains),
        shorter.states.allSatisfy(longer.states.contains)
      else { return nil }
      return HeardElement.quoted(words.joined(separator: ", "))
    }
    return extra(in: old, than: new).map { (.text, "no longer has \($0) on its line") }
      ?? extra(in: new, than: old).map { (.text, "now has \($0) on its line") }
  }

  private var label: Facet? {
    let isUnlabelled = new.facts.map { !$0.isAtGroup && $0.name == nil } ?? new.words.isEmpty
    let hintsPhrases = new.words.count { old.line.hint?.contains($0) == true && !old.words.contains($0) }
    if isUnlabelled, old.words.count > new.words.count - hintsPhrases { return (.lostLabel, "lost its label") }
    guard isNew(new.facts?.label) else { return nil }
    let hadNoLabel = old.words.count < new.words.count && old.words.allSatisfy(new.words.contains)
    return hadNoLabel ? (.text, "gained a label") : (.label, "has a new label")
  }

  /// Such as a header, an error or a group's name.
  private var otherWords: Facet? {
    guard old.words != new.words else { return nil }
    guard new.facts?.label != nil else { return (.text, "changed") }
    let said = { (element: HeardElement) in [element.container].compactMap(\.self) + element.words }
    return Self.transition(.text, from: said(old), to: said(new)) ?? (.text, "changed")
  }

  private func isNew(_ text: String?) -> Bool {
    guard let text else { return false }
    let isOnePhrase = new.words.contains(text)
    guard isOnePhrase else { return !old.line.text.contains(text) }
    return !old.words.contains(text) && old.container != text
  }

  private static func transition(_ kind: Change.Kind, from old: [String], to new: [String]) -> Facet? {
    let lost = old.filter { !new.contains($0) }.joined(separator: ", ")
    let gained = new.filter { !old.contains($0) }.joined(separator: ", ")
    return switch (lost.isEmpty, gained.isEmpty) {
    case (true, true): nil
    case (true, false): (kind, "now says \(HeardElement.quoted(gained))")
    case (false, true): (kind, "no longer says \(HeardElement.quoted(lost))")
    case (false, false): (kind, "went from \(HeardElement.quoted(lost)) to \(HeardElement.quoted(gained))")
    }
  }
}
