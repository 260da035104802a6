import SpokenText
import Support
import UITree

/// Reads uiautomator and Appium UiAutomator2 dumps, by TalkBack's rules for what takes focus and how children merge.
struct AndroidReader {
  /// What a subtree gives to the view above it.
  private struct Yield {
    /// In order: the stops, and the plain views that an ancestor may merge.
    var items: [(node: Node, isStop: Bool)] = []

    var stops: [Node] { items.filter(\.isStop).map(\.node) }
    var plain: [Node] { items.filter { !$0.isStop }.map(\.node) }

    /// With no ancestor to merge them, the plain views that have something to say are stops.
    var released: [Node] { items.filter { $0.isStop || $0.node.speaks }.map(\.node) }
  }

  private let window: Frame?
  private var title: RichText?

  static func tree(from hierarchy: XMLElement, options: DumpOptions) -> Tree {
    let windows = hierarchy.children.compactMap { AndroidView($0, options: options) }
    var reader = AndroidReader(window: windows.first?.frame)
    var root = Node.wrapping(topBarFirst(reader.yield(of: windows, inScroller: false).released))
    root.frame = reader.window
    return Tree(translated: root, title: reader.title, platform: .android)
  }

  private mutating func yield(of views: [AndroidView], inScroller: Bool) -> Yield {
    Yield(items: views.flatMap { yield(of: $0, inScroller: inScroller).items })
  }

  private mutating func yield(of view: AndroidView, inScroller: Bool) -> Yield {
    title = title ?? RichText(dumped: view.xml["pane-title"])
    if view.isWebView {
      title = title ?? view.text
      return Yield(items: view.children.flatMap(webContent).map { ($0, true) })
    }
    var inner = yield(of: view.children, inScroller: view.scrolls)
    if view.isSecure { inner.items.removeAll { !$0.node.isSafeInsideSecureField } }
    if ["/toolbar", "/action_bar"].contains(where: (view.xml["resource-id"] ?? "").hasSuffix) {
      title = title ?? inner.plain.first { $0.label != nil && !$0.traits[.image] }?.label
    }
    if view.scrolls, !view.children.isEmpty { return scroller(view, around: inner.released) }

    var node = view.node
    let fillsWindow = view.frame == window && !view.children.isEmpty && !view.isActionable
    guard !fillsWindow, view.isFocusable || inScroller else {
      // A description speaks for the plain views beneath it.
      let kept = inner.items.filter { $0.isStop || view.contentDescription == nil || fillsWindow }
      return Yield(items: (fillsWindow ? [] : [(node, false)]) + kept)
    }
    merge(inner.plain, into: &node, isSilenced: view.contentDescription != nil)
    // TalkBack never sees the silent views inside a control, so it takes focus as one without children does.
    let isStop = node.speaks || (node.isControl && inner.stops.isEmpty && view.frame != window)
    return Yield(items: ((isStop ? [node] : []) + inner.stops).map { ($0, true) })
  }

  private func scroller(_ view: AndroidView, around stops: [Node]) -> Yield {
    guard !stops.isEmpty else { return Yield() }
    var group = Node.wrapping(Self.topBarFirst(stops), as: view.isList ? .list : .group, label: view.contentDescription)
    (group.id, group.frame) = (view.xml["resource-id"], view.frame)
    return Yield(items: [(group, true)])
  }

  private func merge(_ parts: [Node], into node: inout Node, isSilenced: Bool) {
    var texts = [node.label].compactMap(\.self)
    let said = SaidTexts(by: [node])
    for part in parts {
      // Compose puts a control's role on an empty child.
      node.traits.formUnion(part.traits.subtracting([.image, .notEnabled, .selected, .textEntry, .secureTextField]))
      if part.traits[.switchButton] { node.value = part.value }
      guard !isSilenced, !said.include(part.label) else { continue }
      texts += [part.label, part.traits.containsAny(of: [.switchButton, .secureTextField]) ? nil : part.value]
        .compactMap(\.self)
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
    let last = nodes.reversed().prefix { isAbove($0) || $0.frame.map { $0.y > top } == true }
    let raised = Set(nodes.indices.suffix(last.count).filter { isAbove(nodes[$0]) })
    return nodes.indices.sorted { raised.contains($0) && !raised.contains($1) }.map { nodes[$0] }
  }
}

extension Node {
  /// TalkBack's "something to say".
  fileprivate var speaks: Bool {
    label != nil || value != nil || placeholder != nil || traits.containsAny(of: [.checkbox, .radio])
  }
}
