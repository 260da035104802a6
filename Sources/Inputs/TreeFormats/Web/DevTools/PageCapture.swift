import Documents
import Support
import UITree

/// Stands for an element of a page that is open.
package struct ElementKey: Hashable, Sendable {
  /// The number of its `FrameCapture`.
  package let frame: Int
  /// DevTools' `backendNodeId`, which can repeat between frames.
  package let node: Int

  package init(frame: Int, node: Int) {
    self.frame = frame
    self.node = node
  }

  var transientID: String { .transientIDMark + (frame == 0 ? "\(node)" : "\(frame).\(node)") }
}

/// One frame, as DevTools describes it.
package struct FrameCapture {
  /// Tells it from the page's other frames. The main frame's is 0.
  let number: Int
  let axNodes: [JSON]
  /// A saved dump has none.
  let document: DOMDocument?
  /// The fields that hold a password, although their markup may no longer say so.
  package var secrets: Set<Int> = []
  /// By the element that holds each.
  package var frames: [Int: FrameCapture] = [:]
  /// Why there is none, for the other elements that hold one.
  package var missingFrames: [Int: Unread] = [:]

  package init(number: Int, axNodes: [JSON], document: DOMDocument?) {
    self.number = number
    self.axNodes = axNodes
    self.document = document
  }

  fileprivate var passwords: Set<String> { frames.values.reduce(document?.passwords ?? []) { $0.union($1.passwords) } }
}

/// A whole page as a tree, and the way from the tree's nodes back to the page's elements.
package struct PageCapture {
  package let tree: Tree
  package let warnings: [Diagnostic]
  private let elements: [ElementKey: WebElement]

  package init(_ main: FrameCapture, isLoaded: Bool = true) throws {
    var gathered = CDPReader.Gathered()
    var reader = CDPReader(main, at: DOMDocument.Placement())
    var page = WebElement(role: "document", children: try reader.content(depth: 0, &gathered))
    page.name = reader.title
    page.unread = isLoaded ? reader.unreadOfDocument : .loading
    page.language = main.document?.language
    page.frame = main.document?.bounds
    tree = WebPage.tree(of: page, hiding: main.document?.hiddenControls ?? [], passwords: main.passwords)
    (warnings, elements) = (gathered.warnings, gathered.elements)
  }

  /// The elements that may hold a frame, among a frame's nodes.
  package static func frameOwners(among axNodes: [JSON]) -> [Int] {
    axNodes.lazy.map(AXNode.init).filter { $0.mayHoldFrame && !$0.isIgnored }.compactMap(\.domNode)
  }

  package var elementCount: Int { elements.count }

  package func id(of key: ElementKey) -> String? { elements[key]?.id }
  package func key(of id: String) -> ElementKey? { elements.first { $0.value.id == id }?.key }

  /// Whether it has the element just as the glimpse found it.
  package func agrees(with glimpse: Glimpse) -> Bool { elements[glimpse.key].map(glimpse.isTrue(of:)) ?? false }
}
