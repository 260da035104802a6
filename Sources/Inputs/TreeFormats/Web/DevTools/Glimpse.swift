import Documents
import SpokenText
import UITree

/// One element of a page, looked up alone. That takes a moment, where reading a large page takes a second.
package struct Glimpse {
  package let key: ElementKey
  /// Whether the accessibility tree gives the focus to this very element, and not to a part of it.
  package let isFocused: Bool
  private var element: WebElement

  /// `nil` for an element that is hidden from screen readers. `facts` are those that the page's script adds.
  package init?(_ axNode: JSON, key: ElementKey, facts: JSON) {
    let node = AXNode(axNode)
    guard !node.isIgnored else { return nil }
    self.key = key
    isFocused = node.isFocused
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
  }

  /// For a part of a control that the browser draws itself, such as a date's month. No script can see one.
  package init?(part axNode: JSON, children: [JSON], key: ElementKey) {
    self.init(axNode, key: key, facts: [:])
    element.children = children.map { AXNode($0).element(children: []) }
    element = element.asPartOfDate.withoutChildren
  }

  /// The element's id on a screen of its own.
  package var id: String { key.transientID }
  /// Whether it keeps the listener's attention when the focus comes to it, although it has an active descendant.
  package var isField: Bool { ["combobox", "textbox", "searchbox"].contains(element.role) }

  /// What is different about the element now, or `nil` if nothing is.
  package func change(since earlier: Glimpse) -> Node.Change? {
    let (old, new) = (WebPage.node(for: earlier.element), WebPage.node(for: element))
    var change = Node.Change()
    if new.label != old.label { change.label = .some(new.label) }
    if new.value != old.value { change.value = .some(new.value) }
    if new.hint != old.hint { change.hint = .some(new.hint) }
    if new.error != old.error { change.error = .some(new.error) }
    if new.traits != old.traits { change.traits = new.states.union(new.traits.intersection([.secureTextField])) }
    return change.isEmpty ? nil : change
  }

  /// The element as a screen of its own, inside whichever of these nodes are containers. They come innermost first.
  package func screen(inside ancestors: [JSON]) -> Screen {
    let containers = ancestors.map(AXNode.init).filter { !$0.isIgnored }.map { $0.element(children: []) }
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

  /// Whether its words depend on the elements beside it.
  package var isCounted: Bool { element.position != nil }
}

extension WebElement {
  fileprivate var isContainerOutsideTables: Bool { Self.containers[role].map { $0 != .table } ?? false }
}
