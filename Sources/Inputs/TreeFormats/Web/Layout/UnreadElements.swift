import SpokenText
import UITree

/// An element that could not be read in full may leave no node, so its mark goes in the nearest node around it. There
/// `--within`, `ignore` and modals bear on it as they would on its content.
extension Node {
  /// What finds the node that an element has left.
  private enum Handle: Hashable {
    case id(String)
    case line(Int?)

    init(id: String?, line: Int?) { self = id.map(Self.id) ?? .line(line) }
  }

  private var handle: Handle { Handle(id: id, line: origin.line) }

  /// For the root of a page.
  mutating func markUnread(in page: WebElement) {
    unread = page.unread
    guard page.children.contains(where: \.holdsUnread) else { return }
    var handles: Set<Handle> = []
    forEachNode { if $0.id != nil || !$0.children.isEmpty { handles.insert($0.handle) } }

    var own: [Handle: Unread] = [:]
    var inside: [Handle: [Node]] = [:]
    func visit(_ element: WebElement, in enclosing: Handle) {
      let handle = Handle(id: element.id, line: element.line)
      let hasNode = handle != .line(nil) && handles.contains(handle)
      if let unread = element.unread {
        if hasNode { own[handle] = unread } else { inside[enclosing, default: []].append(Node(markerFor: element)) }
      }
      for child in element.children { visit(child, in: hasNode ? handle : enclosing) }
    }
    for child in page.children { visit(child, in: handle) }

    changeEachNode { node in
      if let unread = own.removeValue(forKey: node.handle) { node.unread = unread }
      guard let markers = inside.removeValue(forKey: node.handle) else { return }
      // A stop must not gain children.
      let isStop = node.children.isEmpty && node.id != nil
      if isStop { node.unread = markers.first?.children.first?.unread } else { node.children += markers }
    }
  }

  /// It is never heard. With a label and no children it would be a stop, so the mark is on a child.
  private init(markerFor element: WebElement) {
    var mark = Node()
    mark.identify(as: element)
    (mark.role, mark.unread, mark.isFocused) = (Role(rawValue: element.role), element.unread, false)
    mark.id = element.id.flatMap { $0.isTransientID ? nil : $0 }
    self.init(label: RichText(dumped: element.name), children: [mark])
  }
}

extension WebElement {
  fileprivate var holdsUnread: Bool { unread != nil || children.contains(where: \.holdsUnread) }
}
