import SpokenText
import UITree

/// How an app's element takes its children's words.
extension NodeView {
  /// Whether the children lend their words: `combine` asks for that, and a control with no label needs them. What is
  /// inside a secure field may be its secret.
  var mergesChildren: Bool {
    guard !childIDs.isEmpty, !node.isSecure, node.grouping != .ignore else { return false }
    return node.grouping == .combine || (node.label == nil && !node.borrowsLabel)
  }

  var element: Node { element(inheriting: Inheritance(of: self)) }

  /// This node as one element: with what it inherits, and what its children lend.
  func element(inheriting parent: Inheritance) -> Node {
    // Most nodes have nothing to inherit and nothing to merge.
    if childIDs.isEmpty, parent == Inheritance() { return node }
    var inherited = parent.passing(through: node)
    var element = node
    (element.language, element.live, element.borrowedActions) = (inherited.language, inherited.live, parent.actions)
    inherited.actions = []
    if mergesChildren { element.absorb(leaves(inheriting: inherited)) }
    return element
  }

  private func leaves(inheriting inherited: Inheritance) -> [Node] {
    childrenInReadingOrder(direction: inherited.direction).flatMap { child -> [Node] in
      switch child.disposition {
      case .skip: []
      case .stop: [child.element(inheriting: inherited)]
      case .descend: child.leaves(inheriting: inherited.passing(through: child.node))
      }
    }
  }
}

extension Node {
  /// Labels and values join in reading order. The first control whose value is its state lends that value as such.
  fileprivate mutating func absorb(_ parts: [Node]) {
    let stateful: Roles = [.switch, .checkbox, .adjustable, .textbox, .searchbox]
    var texts: [RichText] = []
    var lentActions: [RichText] = []
    var knownActions = Set(actions.map(\.key))
    for part in parts {
      let partLanguage = part.language == language ? nil : part.language
      let partLabel = part.label?.defaulting(sayAs: part.value == nil ? part.sayAs : nil, language: partLanguage)
      let partValue = part.value?.defaulting(sayAs: part.sayAs, language: partLanguage)
      if let partLabel { texts.append(partLabel) }
      if value == nil, part.roles.containsAny(of: stateful) || part.isSecure {
        value = partValue
      } else if let partValue, !part.isSecure {
        texts.append(partValue)
      }
      setRoles(part.roles.intersection(.elements).subtracting([.image]), among: [])
      states.formUnion(part.states.subtracting(.details.union([.staticText])))
      if part.isSecure { keepSecret(.secure) }
      hint = hint ?? part.hint
      placeholder = placeholder ?? part.placeholder
      live = live ?? part.live
      lentActions += part.allActions.filter { knownActions.insert($0.key).inserted }
    }
    content += parts.flatMap(\.content)
    if !lentActions.isEmpty { borrowedActions.append(lentActions) }
    label = label ?? RichText(joining: texts)
  }

  /// What an element that is labelled by this one is called.
  var wordsToLend: RichText? { (label ?? value)?.defaulting(language: language) }
}
