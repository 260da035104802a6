import SpokenText
import UITree

extension DOMDocument {
  private static let controlTags: [String: Role] = [
    "a": .link, "button": .button, "input": .textbox, "select": .combobox, "textarea": .textbox,
  ]
  private static let mostHiddenControls = 100
  private static let mostNodesInName = 50

  /// The controls that the Tab key reaches, and that `aria-hidden` keeps from screen readers. The audit asks for them.
  /// Of those that one attribute hides there is only the first, with their number as its `itemCount`.
  var hiddenControls: [(domNode: Int, node: Node)] {
    var (hiders, isInert) = ([Int?](), [Bool]())
    var controls: [(domNode: Int, node: Node)] = []
    var places: [Int: Int] = [:]
    for (index, entry) in entries.enumerated() {
      hiders.append(entry.parent.flatMap { hiders[$0] } ?? (entry.source.word("aria-hidden") == "true" ? index : nil))
      isInert.append(entry.source.attributes["inert"] != nil || entry.parent.map { isInert[$0] } == true)
      guard let hider = hiders[index], !isInert[index], entry.isVisible, controls.count < Self.mostHiddenControls,
        let role = Self.controlTags[entry.source.tag], entry.source.isInTabOrder
      else { continue }
      if let first = places[hider] {
        controls[first].node.itemCount = (controls[first].node.itemCount ?? 1) + 1
        continue
      }
      places[hider] = controls.count
      var control = Node(role, name: name(ofControlAt: index), line: nil)
      control.origin.selector = selector(at: index)
      controls.append((entry.domNode, control))
    }
    return controls
  }

  /// What is inside a field may be a secret, so only a button or a link is known by its text.
  private func name(ofControlAt index: Int) -> String? {
    let source = entries[index].source
    guard source.attributes["aria-label"] == nil, ["a", "button"].contains(source.tag) else {
      return source.attributes["aria-label"]
    }
    let inside = entries[(index + 1)...].prefix(Self.mostNodesInName).prefix { ($0.parent ?? -1) >= index }
    return inside.filter(\.isVisible).compactMap(\.text).joined().withSpacesCollapsed
  }
}

extension DOMSource {
  fileprivate var isInTabOrder: Bool {
    let leadsNowhere = tag == "a" && attributes["href"] == nil
    return (tabIndex ?? 0) >= 0 && attributes["disabled"] == nil && !leadsNowhere
  }
}
