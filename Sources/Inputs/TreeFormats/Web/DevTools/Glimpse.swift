import Documents
import SpokenText
import UITree

/// One element of a page, looked up alone. That takes a moment, where reading a large page takes a second.
package struct Glimpse {
  package let key: ElementKey
  /// Whether, although the document gives it the focus, that may really be on a part of it.
  package let mayHaveFocusInPart: Bool
  private var element: WebElement

  /// `nil` for an element that is hidden from screen readers. `facts` are those that the page's script adds.
  package init?(_ axNode: JSON, key: ElementKey, facts: JSON) {
    let node = AXNode(axNode)
    guard !node.isIgnored else { return nil }
    self.key = key
    mayHaveFocusInPart = !node.isFocused || node.hasParts
    element = node.element(children: [])
    element.id = key.transientID
    let attributes = facts["attributes"]?.members?.map { (name: $0.key, value: $0.value.string ?? "") } ?? []
    element.join(
      DOMSource(tag: facts["tag"]?.string ?? "", attributes: attributes), isSecret: facts["isSecret"]?.bool == true)
    element.language = facts["language"]?.string.flatMap(LanguageTag.wellFormed)
    if element.states[.invalid] { element.error = facts["error"]?.string }
    if let sort = facts["sort"]?.string.flatMap(Trait.init(ariaSort:)) { element.states[sort] = true }
    if let index = facts["index"]?.integer, let count = facts["count"]?.integer {
      element.position = element.position ?? Position(index, of: count)
    }
    let secretFields =
      facts["fields"]?.array?.map(FieldEvidence.init(ofPageField:)).filter { !$0.secrecy.isEmpty } ?? []
    element.dropCopies(of: Set(secretFields.compactMap(\.value)))
  }

  /// For the part of `whole` that has the focus, such as a date's month. No script can see it, so it has no facts.
  package init?(focusedPartAmong axNodes: [JSON], of whole: ElementKey, isSecure: Bool) {
    let nodes = axNodes.map(AXNode.init)
    guard let part = nodes.last(where: { $0.isFocused && $0.domNode != whole.node }), let domNode = part.domNode else {
      return nil
    }
    key = ElementKey(frame: whole.frame, node: domNode)
    mayHaveFocusInPart = false
    let children = nodes.filter { $0.parentID == part.id }.map { $0.element(children: []) }
    element = part.element(children: children).asPartOfDate.withoutChildren
    element.id = key.transientID
    if isSecure { element.states[.secureTextField] = true }
  }

  package var isSecure: Bool { element.states[.secureTextField] }
  package var isDisabled: Bool { element.states[.notEnabled] }
  package var position: Position? { element.position }
  /// The element's id on a screen of its own.
  package var id: String { key.transientID }
  /// Whether it keeps the listener's attention when the focus comes to it, although it has an active descendant.
  package var isField: Bool { ["combobox", "textbox", "searchbox"].contains(element.role) }

  /// What is different about the element now.
  package func change(since earlier: Glimpse) -> Node.Change {
    let (old, new) = (WebPage.node(for: earlier.element), WebPage.node(for: element))
    var change = Node.Change()
    if new.label != old.label { change.label = .some(new.label) }
    if new.value != old.value { change.value = .some(new.value) }
    if new.hint != old.hint { change.hint = .some(new.hint) }
    if new.error != old.error { change.error = .some(new.error) }
    if new.traits != old.traits { change.traits = new.states.union(new.traits.intersection([.secureTextField])) }
    return change
  }

  /// The element as a screen of its own, inside the containers that the focus has just entered. Both lists of nodes
  /// come innermost first.
  package func screen(inside ancestors: [JSON], comingFrom formerAncestors: [JSON]) -> Screen {
    let former = Set(formerAncestors.map { AXNode($0).id })
    let entered = ancestors.map(AXNode.init).filter { !$0.isIgnored && !former.contains($0.id) }
    let containers = entered.map { $0.element(children: []) }
    let outermost = containers.filter(\.isContainerOutsideTables).reduce(element) { inner, container in
      var outer = container
      outer.children = [inner]
      return outer
    }
    return Screen(WebPage.tree(ofPart: outermost))
  }

  func isTrue(of known: WebElement) -> Bool {
    // A header's order is lent to the button inside it.
    let states = { (element: WebElement) in element.states.subtracting([.sortedAscending, .sortedDescending]) }
    let hasSameTexts = [\WebElement.name, \.value, \.description].allSatisfy {
      element[keyPath: $0] == known[keyPath: $0]
    }
    return element.role == known.role && hasSameTexts && states(element) == states(known)
  }
}

extension WebElement {
  fileprivate var isContainerOutsideTables: Bool { container != nil && container != .table }
}
