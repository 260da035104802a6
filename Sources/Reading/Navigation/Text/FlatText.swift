import SpokenText
import UITree

/// A screen as one string, in which each node owns a range of characters.
struct FlatText {
  /// One node's own text. It is never empty.
  struct Run {
    let node: NodeID
    let text: RichText
    let offsets: Range<Int>
  }

  private(set) var runs: [Run] = []
  /// The characters in and beneath each node that a listener can reach.
  private(set) var extents: [NodeID: Range<Int>] = [:]
  private(set) var spacing: [RichText.Spacing] = []
  private(set) var blockEdges: Set<Int> = []
  /// A word ends at a control's edge, even with no space there.
  private(set) var controlEdges: Set<Int> = []

  init(_ screen: Screen) {
    guard screen.tree.root.node.flow == nil else {
      add(screen.tree.root, wayToModal: screen.tree.wayToModal)
      return
    }
    // An app has no text but that of its elements, and each of those is a block.
    for stop in screen.stops(of: .element).map({ screen.stops[$0] }) {
      let start = count
      let texts = [stop.node.label, stop.node.value].compactMap(\.self)
      append(RichText(joining: texts, separator: " ") ?? " ", of: stop.identity)
      extents[stop.identity] = start..<count
      blockEdges.insert(start)
    }
  }

  var count: Int { spacing.count }

  private mutating func add(_ view: NodeView, wayToModal: [NodeID: NodeID]) {
    let (node, start) = (view.node, count)
    guard !node.isHidden else { return }
    if let text = view.textInPlaceOfChildren {
      append(text, of: view.identity)
    } else {
      let onlyWay = wayToModal[view.identity]
      for child in view.children where onlyWay == nil || child.identity == onlyWay {
        add(child, wayToModal: wayToModal)
      }
    }
    if count == start, let text = view.textIfEmpty { append(text, of: view.identity) }
    extents[view.identity] = start..<count
    if node.flow == .block || node.roles[.textArea] { blockEdges.formUnion([start, count]) }
    if node.isControl { controlEdges.formUnion([start, count]) }
  }

  private mutating func append(_ text: RichText, of node: NodeID) {
    let start = count
    spacing += text.spacing
    if count > start { runs.append(Run(node: node, text: text, offsets: start..<count)) }
  }
}

extension NodeView {
  private static let rolesReadByValue: Roles = [.combobox, .adjustable, .progressbar]
  private static let rolesReadByName = Roles.boxes.union([.button, .link, .menuitem, .tab, .heading, .image])

  /// A control's value, or a name that the author has given instead of the content.
  fileprivate var textInPlaceOfChildren: RichText? {
    if node.isText { return node.label }
    if node.role == .math { return node.label ?? formula }
    // Only a rich editor has its text in nodes of its own.
    let isPlainField = node.isSecure || (node.isField && childIDs.isEmpty)
    if isPlainField || node.roles.containsAny(of: Self.rolesReadByValue) { return node.value ?? " " }
    return node.nameSource == .attribute && node.roles.containsAny(of: Self.rolesReadByName) ? node.label : nil
  }

  /// A node that matters holds at least a space, so that it can be reached.
  fileprivate var textIfEmpty: RichText? {
    guard parent != nil, !node.isText else { return nil }
    let hasCaptionBesideIt = node.takesCaption && !related(by: .labelledBy).isEmpty
    if let label = node.label, !hasCaptionBesideIt { return label }
    return node.isControl || node.roles.containsAny(of: Roles.cells.union([.separator])) ? " " : nil
  }
}
