import SpokenText
import Support
import UITree

/// Turns a browser's accessibility tree into stops: a run of text is one, and so is each widget.
enum WebPage {
  static func tree(from elements: [WebElement], title: String?) -> Tree {
    var page = WebElement(role: "document", children: elements)
    page.dropCopiesOfSecrets()
    page.numberMembers()
    return Tree(translated: .wrapping(nodes(inside: page)), title: RichText(dumped: title), platform: .web)
  }

  private static func nodes(inside parent: WebElement) -> [Node] {
    var nodes: [Node] = []
    var run = ""
    func endRun() {
      if let text = RichText(dumped: run.split(whereSeparator: \.isWhitespace).joined(separator: " ")) {
        nodes.append(Node(label: text))
      }
      run = ""
    }
    func take(_ element: WebElement) {
      if element.role == "text" {
        run += element.name ?? ""
      } else if WebElement.inlineRoles.contains(element.role) {
        for child in element.children { take(child) }
      } else {
        endRun()
        nodes += self.nodes(for: element)
      }
    }
    for child in parent.children { take(child) }
    endRun()
    return nodes.withoutCaptions(inside: WebElement.containers[parent.role] == nil ? nil : parent.name)
  }

  private static func nodes(for element: WebElement) -> [Node] {
    if let traits = WebElement.widgets[element.role] { return widget(element, traits: traits) }
    if element.role == "heading" { return heading(element) }
    var inner = WebElement.containers[element.role] == .table ? cells(of: element) : nodes(inside: element)
    if inner.isEmpty, element.role != "iframe", let name = RichText(dumped: element.name) {
      inner = [Node(label: name)]
    }
    guard !inner.isEmpty else { return [] }

    if element.role == "listitem", inner[0].children.isEmpty {
      inner[0].position = inner[0].position ?? element.position
    }
    if let live = element.live { for index in inner.indices { inner[index].live = inner[index].live ?? live } }
    // These are landmarks, or worth a word, only when they have a name.
    let needsName = ["region", "form", "group"].contains(element.role)
    guard let kind = WebElement.containers[element.role], !needsName || RichText(dumped: element.name) != nil else {
      return inner
    }
    var group = Node.wrapping(inner, as: kind, label: RichText(dumped: element.name))
    group.id = element.id
    group.role = Role(rawValue: element.role)
    // A modal dialog hides the whole page, and a modal node only its siblings.
    group.isModal = element.isModal || inner.contains(where: \.isModal)
    return [group]
  }

  private static func widget(_ element: WebElement, traits: Traits) -> [Node] {
    var node = Node(label: RichText(dumped: element.name), value: RichText(dumped: element.value), traits: traits)
    node.traits.formUnion(element.states)
    node.id = element.id
    node.role = Role(rawValue: element.role)
    node.hint = RichText(dumped: element.description).flatMap { node.alreadySays($0) ? nil : $0 }
    node.error = RichText(dumped: element.error)
    node.placeholder = RichText(dumped: element.placeholder).flatMap { node.alreadySays($0) ? nil : $0 }
    node.position = element.position
    if node.traits[.switchButton] {
      let onOrOff = node.traits[.checked] ? Node.onValue : Node.offValue
      node.value = node.traits[.mixed] ? Node.mixedValue : onOrOff
      node.traits = node.traits.subtracting([.checked, .mixed])
    }
    if element.role == "separator", node.label == nil { return [] }

    let submenus = element.children.filter { ["menu", "group", "listbox"].contains($0.role) }
    let holdsValue = node.isField || traits.containsAny(of: [.comboBox, .adjustable, .progress])
    if node.label == nil, !holdsValue, submenus.isEmpty {
      node.label = RichText(joining: nodes(inside: element).compactMap(\.label), separator: " ")
    }
    if let heading = element.children.first(where: { $0.role == "heading" }) { node.makeHeading(level: heading.level) }
    return [node] + (node.traits[.collapsed] ? [] : submenus.flatMap(nodes(for:)))
  }

  private static func heading(_ element: WebElement) -> [Node] {
    let inner = nodes(inside: element)
    var heading = Node(
      label: RichText(dumped: element.name) ?? RichText(joining: inner.compactMap(\.label), separator: " "))
    var controls = inner.filter(\.isControl)
    heading.id = element.id
    if let whole = controls.firstIndex(where: { $0.label == heading.label }) { heading = controls.remove(at: whole) }
    heading.makeHeading(level: element.level)
    return [heading] + controls
  }

  /// Neither tool numbers rows or columns, or reports spans, so cells are counted.
  private static func cells(of table: WebElement) -> [Node] {
    var row = 0
    func visit(_ element: WebElement) -> [Node] {
      guard element.role == "row" else {
        return element.children.contains { $0.role == "row" } ? element.children.flatMap(visit) : nodes(for: element)
      }
      row += 1
      let cells = element.children.filter { WebElement.cellRoles.contains($0.role) }
      return cells.enumerated().compactMap { column, cell in
        let inner = nodes(for: cell)
        guard var node = inner.count > 1 ? Node.wrapping(inner) : inner.first else { return nil }
        node.cell = Cell(row: row, column: column + 1, header: ["rowheader": .row, "columnheader": .column][cell.role])
        return node
      }
    }
    return table.children.flatMap(visit).withoutCaptions(inside: table.name)
  }
}

extension Node {
  fileprivate mutating func makeHeading(level: Int?) {
    traits[.header] = true
    headingLevel = level.map(Self.headingLevels.clamp)
  }
}
