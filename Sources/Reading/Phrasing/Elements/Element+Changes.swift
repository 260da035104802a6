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
    let terms: [(State, gained: ReaderTerm, lost: ReaderTerm?)] = [
      (.selected, .selected, .notSelected), (.pressed, .pressed, .notPressed), (.disabled, .dimmed, .enabled),
      (.expanded, .expanded, states[.collapsed] ? nil : .collapsed), (.collapsed, .collapsed, nil),
      (.invalid, .invalid, nil), (.editing, .editing, nil),
    ]
    for (state, gained, lost) in terms where old.states[state] != states[state] {
      parts.add(states[state] ? gained : lost)
    }
    parts.addCurrentAndSort(in: states.subtracting(old.states))
    return parts.all
  }
}
