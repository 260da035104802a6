import Documents
import SpokenText
import Support
import UITree

/// Reads uiautomator and Appium UiAutomator2 dumps, by TalkBack's rules for what takes focus and how children merge.
struct AndroidReader {
  /// What a subtree gives to the view above it.
  private struct Subtree {
    /// In order: the stops, and the plain views that an ancestor may merge.
    var items: [(node: Node, isStop: Bool)] = []

    var stops: [Node] { items.filter(\.isStop).map(\.node) }
    var plain: [Node] { items.filter { !$0.isStop }.map(\.node) }

    /// The plain views that have something to say are then stops too.
    var withNothingToMergeThem: [Node] { items.filter { $0.isStop || $0.node.speaks }.map(\.node) }
  }

  private let window: Frame?
  private var title: RichText?

  static func tree(from hierarchy: XMLElement, options: DumpOptions) -> Tree {
    let windows = hierarchy.children.compactMap { AndroidView($0, options: options) }
    var reader = AndroidReader(window: windows.first?.frame)
    var root = Node.wrapping(topBarFirst(reader.subtree(of: windows, inScroller: false).withNothingToMergeThem))
    root.frame = reader.window
    return Tree(translated: root, title: reader.title, platform: .android)
  }

  private mutating func subtree(of views: [AndroidView], inScroller: Bool) -> Subtree {
    Subtree(items: views.flatMap { subtree(of: $0, inScroller: inScroller).items })
  }

  private mutating func subtree(of view: AndroidView, inScroller: Bool) -> Subtree {
    title = title ?? RichText(dumped: view.xml["pane-title"])
    if view.isWebView {
      title = title ?? view.text
      return Subtree(items: view.children.flatMap(webContent).map { ($0, isStop: true) })
    }
    var inner = subtree(of: view.children, inScroller: view.scrolls)
    if view.isSecure { inner.items.removeAll { !$0.node.isSafeInsideSecureField } }
    if view.isToolbar {
      title = title ?? inner.plain.first { $0.label != nil && !$0.traits[.image] }?.label
    }
    if view.scrolls, !view.children.isEmpty { return scroller(view, around: inner.withNothingToMergeThem) }

    var node = view.node
    let fillsWindow = view.frame == window && !view.children.isEmpty && !view.isActionable
    if fillsWindow { return inner }
    guard view.isFocusable || inScroller else {
      // A description speaks for the plain views beneath it.
      let kept = inner.items.filter { $0.isStop || view.contentDescription == nil }
      return Subtree(items: [(node, isStop: false)] + kept)
    }
    merge(inner.plain, into: &node, isSilenced: view.contentDescription != nil)
    // TalkBack never sees the silent views inside a control, so it takes focus as one without children does.
    let isSilentControl = node.isControl && inner.stops.isEmpty && view.frame != window
    let isStop = node.speaks || isSilentControl
    return Subtree(items: ((isStop ? [node] : []) + inner.stops).map { ($0, isStop: true) })
  }

  private func scroller(_ view: AndroidView, around stops: [Node]) -> Subtree {
    guard !stops.isEmpty else { return Subtree() }
    var group = Node.wrapping(Self.topBarFirst(stops), as: view.isList ? .list : .group, label: view.contentDescription)
    (group.id, group.frame) = (view.xml["resource-id"], view.frame)
    return Subtree(items: [(group, isStop: true)])
  }

  private func merge(_ parts: [Node], into node: inout Node, isSilenced: Bool) {
    var texts = [node.label].compactMap(\.self)
    let said = SaidTexts(by: [node])
    for part in parts {
      // Compose puts a control's role on an empty child.
      node.traits.formUnion(part.traits.subtracting([.image, .notEnabled, .selected, .textEntry, .secureTextField]))
      if part.traits[.switchButton] { node.value = part.value }
      guard !isSilenced, !said.include(part.label) else { continue }
      let lendsValue = !part.traits.containsAny(of: [.switchButton, .secureTextField])
      texts += [part.label, lendsValue ? part.value : nil].compactMap(\.self)
    }
    node.label = RichText.joiningDistinct(texts)
    if node.placeholder == node.label { node.placeholder = nil }
  }

  /// Web content is exempt from the rules: whatever speaks is a stop, on the screen or off it.
  private func webContent(_ view: AndroidView) -> [Node] {
    var node = view.node
    let inner = view.children.flatMap(webContent).filter { !view.isSecure || $0.isSafeInsideSecureField }
    if node.frame?.isEmpty == true { node.frame = nil }
    guard node.speaks || view.role.containsAny(of: .controls), !view.isWebView else { return inner }
    let said = SaidTexts(by: [node])
    return [node] + inner.filter { !said.include($0.label) || ($0.isControl && !node.isControl) }
  }

  /// Compose can list its top bar last. Whatever lies wholly above the first stop is read before it.
  private static func topBarFirst(_ nodes: [Node]) -> [Node] {
    guard let top = nodes.first?.frame?.y else { return nodes }
    let isAbove = { (node: Node) in node.frame.map { !$0.isEmpty && $0.maxY <= top } ?? false }
    let isBelow = { (node: Node) in node.frame.map { $0.y > top } ?? false }
    let tailCount = nodes.reversed().prefix { isAbove($0) || isBelow($0) }.count
    let tail = nodes.suffix(tailCount)
    return tail.filter(isAbove) + nodes.dropLast(tailCount) + tail.filter { !isAbove($0) }
  }
}

extension Node {
  /// TalkBack's "something to say".
  fileprivate var speaks: Bool {
    label != nil || value != nil || placeholder != nil || traits.containsAny(of: [.checkbox, .radio])
  }
}
