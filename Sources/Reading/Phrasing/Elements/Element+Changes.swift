import UITree

/// What is different about an element since an earlier state of it.
extension Element {
  func isRenamed(since old: Element) -> Bool { old.node.label != node.label }

  /// The new label or value, and a term for each state that it has gained or lost.
  func news(since old: Element, withName saysName: Bool = true) -> [Part] {
    let isRenamed = saysName && isRenamed(since: old)
    return (isRenamed ? label : []) + (isRenamed || old.value != value ? value : []) + newStates(since: old)
  }

  func newStates(since old: Element) -> [Part] {
    var parts = Parts()
    if old.switchState != switchState { parts.add(switchState) }
    if old.checkState != checkState { parts.add(checkState ?? .notChecked) }
    let states: [(Trait, gained: ReaderTerm, lost: ReaderTerm?)] = [
      (.selected, .selected, .notSelected), (.pressed, .pressed, .notPressed), (.notEnabled, .dimmed, .enabled),
      (.expanded, .expanded, traits[.collapsed] ? nil : .collapsed), (.collapsed, .collapsed, nil),
      (.invalid, .invalid, nil), (.isEditing, .editing, nil),
    ]
    for (trait, gained, lost) in states where old.traits[trait] != traits[trait] {
      parts.add(traits[trait] ? gained : lost)
    }
    parts.addCurrentAndSort(in: traits.subtracting(old.traits))
    return parts.all
  }
}
