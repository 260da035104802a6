import UITree

/// Chooses which facts about an element are said, and in what order. Each style has one.
protocol Arrangement {
  func description(of element: Element) -> [Part]

  /// Each part is a sentence.
  func hint(for element: Element) -> [Part]

  /// What is said of an element that has changed. It is empty if nothing is.
  func change(from old: Element, to new: Element) -> [Part]
}

extension Arrangement {
  /// The new label or value, and a term for each state that it has gained or lost.
  func change(from old: Element, to new: Element) -> [Part] {
    var parts = Parts()
    let isRenamed = old.node.label != new.node.label
    if isRenamed { parts.add(new.label) }
    if isRenamed || old.value != new.value { parts.add(new.value) }
    if old.switchState != new.switchState { parts.add(new.switchState) }
    if old.checkState != new.checkState { parts.add(new.checkState ?? .notChecked) }
    let states: [(Trait, gained: ReaderTerm, lost: ReaderTerm?)] = [
      (.selected, .selected, .notSelected), (.pressed, .pressed, .notPressed), (.notEnabled, .dimmed, .enabled),
      (.expanded, .expanded, new.traits[.collapsed] ? nil : .collapsed), (.collapsed, .collapsed, nil),
      (.invalid, .invalid, nil), (.isEditing, .editing, nil),
    ]
    for (trait, gained, lost) in states where old.traits[trait] != new.traits[trait] {
      parts.add(new.traits[trait] ? gained : lost)
    }
    parts.addCurrentAndSort(in: new.traits.subtracting(old.traits))
    return parts.all
  }
}
