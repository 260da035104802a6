import SpokenText
import UITree

/// Most elements of a page are no stop and no container, and leave no node. One that an event may name, or that is a
/// live region, leaves a wrapper, which is never heard.
extension [Node] {
  /// The same nodes, such that the element's id finds the first of them.
  func anchored(to element: WebElement) -> [Node] {
    let hasLiveRules = element.isAtomic || element.isBusy || element.relevant != nil
    let isFound = contains { $0.id == element.id }
    guard !isEmpty, hasLiveRules || (element.isAnchor && !isFound) else { return self }

    let isLoneText = count == 1 && self[0].isPlainText && self[0].id?.isTransientID != false && !self[0].isFocused
    let isItself = count == 1 && isFound && element.id != nil
    var node = isLoneText || isItself ? self[0] : Node.wrapping(self)
    if !isFound { node.id = element.id }
    node.isFocused = element.isFocused
    node.isModal = contains(where: \.isModal)
    (node.isAtomic, node.isBusy, node.relevant) = (element.isAtomic, element.isBusy, element.relevant)
    return [node]
  }

  /// The same nodes inside a minor group, if the element is one.
  func enclosed(by element: WebElement) -> [Node] {
    guard let role = Role(rawValue: element.role), WebElement.minorGroups.contains(role) else { return self }
    // A term is named by its own text.
    var group = Node.wrapping(self, label: role == .term ? nil : RichText(dumped: element.name))
    (group.role, group.position, group.markup.itemCount) = (role, element.position, element.markup.itemCount)
    group.isModal = contains(where: \.isModal)
    return [group]
  }

  /// With each wrapper's children in its place.
  var unpacked: [Node] { contains(where: \.isWrapper) ? flatMap { $0.isWrapper ? $0.children.unpacked : [$0] } : self }

  /// Puts others in the places of `unpacked`, in order, and leaves out those that are `nil`.
  func repacked(with others: inout ArraySlice<Node?>) -> [Node] {
    compactMap { node in
      guard node.isWrapper else { return others.popFirst() ?? nil }
      var wrapper = node
      wrapper.children = node.children.repacked(with: &others)
      return wrapper.children.isEmpty ? nil : wrapper
    }
  }

  /// Changes the first of `unpacked`, unless it is a container.
  mutating func changeFirstStop(_ change: (inout Node) -> Void) {
    guard !isEmpty else { return }
    if self[0].isWrapper {
      self[0].children.changeFirstStop(change)
    } else if self[0].children.isEmpty {
      change(&self[0])
    }
  }
}

extension Node {
  var isPlainText: Bool { traits.isEmpty && children.isEmpty && role == nil && cell == nil }
  fileprivate var isWrapper: Bool { !children.isEmpty && container == nil && cell == nil }

  /// Takes what tells an element from others, and is not said.
  mutating func identify(as element: WebElement) {
    (id, frame, language, isFocused) = (element.id, element.frame, element.language, element.isFocused)
    markup.selector = element.markup.selector
    origin = Origin(line: element.line, address: element.url)
  }
}
