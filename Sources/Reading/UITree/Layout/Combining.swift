import SpokenText

extension Node {
  /// Whether the children lend their words: `combine` asks for that, and a control with no label needs them. What is
  /// inside a secure field may be its secret.
  var mergesChildren: Bool {
    guard !children.isEmpty, !traits[.secureTextField], grouping != .ignore else { return false }
    let isNameless = label == nil && labelledBy == nil
    return grouping == .combine || isNameless
  }

  /// This node as one element: with what it inherits and what its children lend, and without the children.
  func element(inheriting parent: Inheritance) -> Node {
    // Most nodes have nothing to inherit and nothing to merge.
    if children.isEmpty, parent == Inheritance() { return self }
    var inherited = parent.passing(through: self)
    var element = self
    element.children = []
    element.language = inherited.language
    element.live = inherited.live
    element.borrowedActions = parent.actions
    inherited.actions = []
    if mergesChildren { element.absorb(leaves(inheriting: inherited)) }
    return element
  }

  private func leaves(inheriting inherited: Inheritance) -> [Node] {
    readingOrder(direction: inherited.direction).flatMap { index -> [Node] in
      let child = children[index].orStandIn
      return switch child.disposition {
      case .skip: []
      case .stop: [child.element(inheriting: inherited)]
      case .descend: child.leaves(inheriting: inherited.passing(through: child))
      }
    }
  }

  /// Labels and values join in reading order. The first control whose value is its state lends that value as such.
  private mutating func absorb(_ parts: [Node]) {
    let stateful: Traits = [.switchButton, .checkbox, .adjustable, .textEntry, .secureTextField, .searchField]
    var texts: [RichText] = []
    var lentActions: [RichText] = []
    var knownActions = Set(actions.map(\.key))
    for part in parts {
      let partLanguage = part.language == language ? nil : part.language
      let partLabel = part.label?.defaulting(sayAs: part.value == nil ? part.sayAs : nil, language: partLanguage)
      let partValue = part.value?.defaulting(sayAs: part.sayAs, language: partLanguage)
      if let partLabel { texts.append(partLabel) }
      if value == nil, part.traits.containsAny(of: stateful) {
        value = partValue
      } else if let partValue, !part.traits[.secureTextField] {
        texts.append(partValue)
      }
      traits.formUnion(part.traits.subtracting([.image, .staticText]))
      hint = hint ?? part.hint
      placeholder = placeholder ?? part.placeholder
      live = live ?? part.live
      lentActions += part.allActions.filter { knownActions.insert($0.key).inserted }
    }
    content += parts.flatMap(\.content)
    if !lentActions.isEmpty { borrowedActions.append(lentActions) }
    label = label ?? RichText(joining: texts)
  }
}
