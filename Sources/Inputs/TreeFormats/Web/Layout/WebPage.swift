import Documents
import SpokenText
import UITree

/// Turns a browser's accessibility tree into stops: a run of text is one, and so is each widget.
enum WebPage {
  /// The states that an element which is no stop lends to the first stop inside it.
  private static let lentStates: Traits = [
    .focusable, .sortedAscending, .sortedDescending, .current, .currentPage, .currentStep, .currentLocation,
    .currentDate, .currentTime,
  ]
  /// These are landmarks, or worth a word, only when they have a name.
  private static let rolesThatNeedName: Set<String> = ["region", "form", "group", "iframe"]

  /// The document's name is its title. `hiding` are nodes that no listener meets, which are kept for the audit.
  /// `passwords` are those that its fields hold, and show only as bullets.
  static func tree(of document: WebElement, hiding hidden: [Node] = [], passwords: Set<String> = []) -> Tree {
    var page = document
    let secrets = page.dropCopiesOfSecrets().union(passwords).map { RichText($0) }
    page.removeHidden()
    page.numberMembers()
    page.markLiveText()
    let title = RichText(dumped: page.name.take()?.asTitle)?.concealingCopies(of: secrets)
    var root = Node.wrapping(nodes(inside: page))
    root.concealCopies(of: secrets)
    root.markUnread(in: page)
    if !hidden.isEmpty {
      var wrapper = Node.wrapping(hidden)
      wrapper.isHidden = true
      root.children.append(wrapper)
    }
    root.frame = page.frame
    guard let language = page.language else { return Tree(translated: root, title: title, platform: .web) }
    root.changeEachNode { if $0.language == language { $0.language = nil } }
    root.language = language
    return Tree(root, title: title?.defaulting(language: language), platform: .web)
  }

  /// For an element without its siblings, which therefore cannot be counted.
  static func tree(ofPart element: WebElement) -> Tree {
    Tree(Node.wrapping(nodes(for: element)).withoutLiveness, platform: .web)
  }

  static func nodes(inside parent: WebElement) -> [Node] {
    var nodes: [Node] = []
    var run = TextRun()
    func take(_ element: WebElement) {
      if element.role == "text" { return run.add(element) }
      guard !element.flowsWithText else { return element.children.forEach(take) }
      if let text = run.end() { nodes.append(text) }
      nodes += self.nodes(for: element)
    }
    for child in parent.children { take(child) }
    if let text = run.end() { nodes.append(text) }
    return nodes.withoutCaptions(inside: parent.container == nil ? nil : parent.name)
  }

  static func nodes(for element: WebElement) -> [Node] {
    if WebElement.widgets[element.role] != nil { return widget(element) }
    if element.role == "heading" { return heading(element).anchored(to: element) }

    var inner = element.container == .table ? WebTable.nodes(inside: element) : nodes(inside: element)
    if inner.isEmpty, element.role != "iframe", let name = RichText(dumped: element.name) {
      inner = [Node(label: name)]
      inner[0].identify(as: element)
      inner[0].id = nil
    }
    guard !inner.isEmpty else { return [] }

    // Only what can take the focus is selected or expanded as a whole, as a grid's cell is.
    let states = element.states.intersection(element.isAnchor ? lentStates.union([.selected]) : lentStates)
    if element.role == "listitem" { inner.changeFirstStop { $0.position = $0.position ?? element.position } }
    if let live = element.live { for index in inner.indices { inner[index].live = inner[index].live ?? live } }
    // Tab comes to a panel or a cell, and what is said is its first stop. A dump cannot tell which panels those are.
    if element.takesTab == true, element.hasTabIndex || WebElement.cellRoles.contains(element.role) {
      inner.changeFirstStop { ($0.markup.takesTab, $0.markup.features[.selectable]) = (true, element.isSelectable) }
    }
    let group = group(for: element, around: inner)
    var nodes = (group.map { [$0] } ?? inner).anchored(to: element)
    if !states.isEmpty { nodes.changeFirstStop { $0.traits.formUnion(states) } }
    return group == nil ? nodes.enclosed(by: element) : nodes
  }

  private static func group(for element: WebElement, around inner: [Node]) -> Node? {
    let (name, roleDescription) = (RichText(dumped: element.name), RichText(dumped: element.roleDescription))
    // The focus can come to it, and then its name is all that says where.
    let isNamedPlace = element.role == "generic" && element.isAnchor && name != nil && inner.first?.label != name
    let lacksName = rolesThatNeedName.contains(element.role) && name == nil && roleDescription == nil
    guard let kind = isNamedPlace ? .group : element.container, !lacksName else { return nil }

    var group = Node.wrapping(inner, as: kind, label: name?.defaulting(language: element.language))
    group.identify(as: element)
    // Each stop has its own.
    group.language = nil
    group.role = Role(rawValue: element.role)
    group.roleDescription = roleDescription
    group.traits[.required] = element.role == "radiogroup" && element.states[.required]
    group.markup.caption = element.caption(besides: inner)?.defaulting(language: element.language)
    group.markup.itemCount = element.markup.itemCount
    group.markup.control = element.markup.control
    if element.markup.control != nil, !element.states[.secureTextField] {
      group.value = RichText(dumped: element.value)
    }
    // A table's description is its caption, which is read anyway.
    group.hint = kind == .table ? nil : group.unlessSaid(element.description)
    // A modal dialog hides the whole page, and a modal node only its siblings.
    group.isModal = element.isModal || inner.contains(where: \.isModal)
    return group
  }
}

extension Node {
  /// For a page whose live regions and focus are followed by other means.
  package var withoutLiveness: Node {
    var node = self
    node.changeEachNode {
      ($0.live, $0.isAtomic, $0.isBusy, $0.relevant, $0.isFocused) = (nil, false, false, nil, false)
    }
    return node
  }
}

extension String {
  /// A browser calls a page without a title by its address, credentials and all.
  fileprivate var asTitle: String {
    guard wholeMatch(of: /(https?:\/\/)?[\w.:-]+\/\S*/) != nil else { return self }
    let scheme = isAddress ? "" : "http://"
    return String((scheme + self).withoutCredentials.trimmingPrefix(scheme))
  }
}
