import Navigation
import SpokenText
import Support
import UITree

/// An element's own texts and states, as parts.
extension Element {
  var label: [Part] {
    guard let label = node.label else { return [] }
    // `sayAs` is for the value, and for the label only of an element that can have no value.
    let isAllThereIs = node.value == nil && !node.isField
    return [.text(label.defaulting(sayAs: isAllThereIs ? node.sayAs : nil), context: outerLabel)]
  }

  /// The value alone, without the placeholder that shows in its absence.
  var content: [Part] { node.value == nil ? [] : value }

  var placeholder: [Part] { node.placeholder.map { [.text($0, context: context)] } ?? [] }

  /// The value, or the placeholder that shows in its absence. A switch's value is its state, and is said as that.
  var value: [Part] {
    let valueIsState = roles[.switch] || (isCheckable && stateValue != nil)
    guard !valueIsState else { return [] }
    guard let value = node.value else { return placeholder }
    guard isSecure else { return [.text(value.defaulting(sayAs: valueKind), context: context)] }
    return [.length(of: value)]
  }

  /// A dot for each character of a password, and otherwise the value alone.
  var contentOrBullets: [Part] {
    guard isSecure, let value = node.value else { return content }
    return [.unbroken(Array(repeating: .term(.bullet), count: min(value.characterCount, Self.mostBullets)))]
  }

  /// A slider's ends, which can give a private value away.
  var range: ClosedRange<Double>? { node.secrecy.isEmpty ? node.range : nil }

  /// How far along its range a slider is, rounded down to so many steps in one percent.
  func percentage(inStepsPerPercent steps: Double) -> RichText? {
    guard let range, let number = node.value.flatMap({ Double($0.shown) }), range.contains(number) else { return nil }
    let percent = 100 * (number - range.lowerBound) / (range.upperBound - range.lowerBound)
    return RichText(((percent * steps + Self.roundingError).rounded(.down) / steps).plainText + "%")
  }

  /// "on", "off", "mixed", or whatever else a switch has for its value.
  var switchState: [Part] {
    guard roles[.switch] else { return [] }
    if let stateValue { return [.term(stateValue)] }
    if states[.checked] { return [.term(.on)] }
    if states[.mixed] { return [.term(.mixed)] }
    return node.value.map { [.text($0, context: context)] } ?? []
  }

  /// For a checkbox or a radio button, from its states or its value.
  var checkState: ReaderTerm? {
    guard !roles[.switch] else { return nil }
    if states[.mixed] || (isCheckable && stateValue == .mixed) { return .mixed }
    if states[.checked] || (isCheckable && stateValue == .on) { return .checked }
    return isCheckable ? .notChecked : nil
  }

  /// The important custom content, and what is wrong with a field.
  var details: [Part] {
    guard !node.content.isEmpty || node.error != nil else { return [] }
    return node.content.filter(\.isImportant).flatMap(\.parts) + (node.error.map { [.text($0, context: nil)] } ?? [])
  }

  /// The hint of an element that has nothing else to say.
  var hintAsOnlyText: RichText? { node.label == nil && value.isEmpty && !states[.selected] ? node.hint : nil }

  /// A container's name, unless the element is about to say the same.
  func name(of group: Group) -> RichText? {
    group.label?.caselessKey == node.label?.caselessKey ? nil : group.label
  }

  /// A container's description, unless the element is about to say the same.
  func description(of group: Group) -> RichText? {
    group.description?.caselessKey == node.label?.caselessKey ? nil : group.description
  }

  /// Nobody counts more, and a field can hold thousands.
  private static let mostBullets = 64
  private static let roundingError = 1e-9

  private var isCheckable: Bool { roles.containsAny(of: [.checkbox, .radio]) }
  private var context: RichText? { node.label ?? node.placeholder ?? outerLabel }

  /// A state is no text, so it is said even of a private switch.
  private var stateValue: ReaderTerm? { node.value.flatMap { Self.states[$0.caselessKey] } }

  private static let states: [RichText.Key: ReaderTerm] = Bool.spellings.reduce(into: [Node.mixedValue.key: .mixed]) {
    states, spelling in
    states[RichText(spelling.key).key] = spelling.value ? .on : .off
  }

  /// A field's keyboard says what is typed in it.
  private var valueKind: SayAs? {
    guard node.sayAs == nil, let keyboard = node.keyboard?.foldedKeyword else { return node.sayAs }
    switch keyboard {
    case "phonepad", "phone", "tel": return .telephone
    case "url": return .identifier
    default: return nil
    }
  }
}

extension Double {
  /// Without a needless ".0".
  var plainText: String { Int(exactly: self).map(String.init) ?? String(self) }
}

extension CustomContent {
  var parts: [Part] {
    [label.map { .text($0, context: nil) }, value.map { .text($0, context: label) }].compactMap(\.self)
  }
}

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
