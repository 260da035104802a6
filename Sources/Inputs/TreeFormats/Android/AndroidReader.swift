import Documents
import Navigation
import SpokenText
import Support
import UITree

/// Makes a tree of Android's views, by TalkBack's rules for what takes focus and how children merge.
struct AndroidReader {
  /// What a subtree gives to the view above it.
  private struct Subtree {
    /// In order: the stops, and the plain views that an ancestor may merge.
    var items: [(node: Branch, isStop: Bool)] = []

    var stops: [Branch] { items.filter(\.isStop).map(\.node) }
    var plain: [Branch] { items.filter { !$0.isStop }.map(\.node) }

    /// Where no ancestor merges them, the plain views that have something to say are stops too.
    var stopsIfUnmerged: [Branch] { items.filter { $0.isStop || $0.node.speaks }.map(\.node) }
  }

  /// What a dump's frames and order can be trusted for.
  enum Source {
    /// A device's dump clips frames, and the views inside them, at the edge of whatever scrolls.
    case device
    case compose
    /// Flutter's dump is in reading order already.
    case flutter
  }

  private let window: Frame?
  private let source: Source
  private var title: RichText?
  /// The frame of the nearest view that scrolls.
  private var viewport: Frame?

  static func tree(from hierarchy: XMLElement, options: DumpOptions) -> Tree {
    let windows = hierarchy.children.flatMap { AndroidView.views(in: $0, options: options) }
    return tree(of: windows, in: hierarchy.children.first?.androidFrame, from: .device)
  }

  static func tree(of views: [AndroidView], in window: Frame?, from source: Source) -> Tree {
    var reader = AndroidReader(window: window, source: source)
    let stops = reader.subtree(of: views, inScroller: false).stopsIfUnmerged
    var root = Branch.wrapping(reader.topBarFirst(stops))
    root.frame = reader.window
    return Tree(translated: root, title: reader.title, platform: .android)
  }

  private mutating func subtree(of views: [AndroidView], inScroller: Bool) -> Subtree {
    let largest = Frame(x: 0, y: 0, width: views.largest(\.width), height: views.largest(\.height))
    return Subtree(
      items: views.flatMap { view in
        let items = subtree(of: view, inScroller: inScroller).items
        // A clipped row's text is out of sight, and TalkBack scrolls before it speaks.
        return isClipped(view, beside: largest) ? items.filter { !$0.node.isNamelessRow } : items
      })
  }

  /// Whether the view lies on the viewport's edge, and is smaller that way than one of its siblings.
  private func isClipped(_ view: AndroidView, beside largest: Frame) -> Bool {
    guard source == .device, let viewport, let frame = view.frame, view.role.isEmpty else { return false }
    let isCutAcross = (frame.y == viewport.y || frame.maxY == viewport.maxY) && frame.height < largest.height
    let isCutAlong = (frame.x == viewport.x || frame.maxX == viewport.maxX) && frame.width < largest.width
    return isCutAcross || (isCutAlong && frame.height == largest.height)
  }

  private mutating func subtree(of view: AndroidView, inScroller: Bool) -> Subtree {
    title = title ?? view.paneTitle
    if view.isWebView {
      title = title ?? view.text
      return Subtree(items: view.children.flatMap(webContent).map { ($0, isStop: true) })
    }
    let outerViewport = viewport
    if view.scrolling != nil { viewport = view.frame }
    var inner = subtree(of: view.children, inScroller: view.scrolling != nil)
    viewport = outerViewport
    if view.isSecure { inner.items.removeAll { !$0.node.isSafeInsideSecureField } }
    if view.isToolbar {
      title = title ?? inner.plain.first { $0.label != nil && !$0.traits[.image] }?.label
    }
    if view.scrolling != nil, !view.children.isEmpty { return scroller(view, around: inner.stopsIfUnmerged) }

    var node = view.node
    let fillsWindow = window != nil && view.frame == window
    let speaksForWindow = view.isActionable || (view.isFocusable && view.contentDescription != nil)
    if fillsWindow, !view.children.isEmpty, !speaksForWindow { return inner }
    guard view.isFocusable || inScroller else {
      // A description speaks for the plain views beneath it.
      let kept = inner.items.filter { $0.isStop || view.contentDescription == nil }
      return Subtree(items: [(node, isStop: false)] + kept)
    }
    merge(inner.plain, into: &node, isSilenced: view.contentDescription != nil)
    // TalkBack never sees the silent views inside a control, so it takes focus as one without children does.
    let isSilentControl = node.isControl && inner.stops.isEmpty && !fillsWindow
    // On a device, Compose gives a progress bar with no value a state description, which the dump lacks.
    let isSpinner = source == .compose && node.traits[.progress]
    let isStop = node.speaks || isSilentControl || isSpinner
    return Subtree(items: ((isStop ? [node] : []) + inner.stops).map { ($0, isStop: true) })
  }

  private func scroller(_ view: AndroidView, around stops: [Branch]) -> Subtree {
    guard !stops.isEmpty else { return Subtree() }
    var group = Branch.wrapping(
      topBarFirst(stops), as: view.scrolling == .list ? .list : .group, label: view.contentDescription)
    (group.id, group.frame) = (view.id, view.frame)
    return Subtree(items: [(group, isStop: true)])
  }

  private func merge(_ parts: [Branch], into node: inout Branch, isSilenced: Bool) {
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
    node.origin.mergedTexts = texts.count
    if node.placeholder == node.label { node.placeholder = nil }
  }

  /// Web content is exempt from the rules: whatever speaks is a stop, on the screen or off it.
  private func webContent(_ view: AndroidView) -> [Branch] {
    var node = view.node
    let inner = view.children.flatMap(webContent).filter { !view.isSecure || $0.isSafeInsideSecureField }
    if node.frame?.isEmpty == true { node.frame = nil }
    guard node.speaks || view.role.containsAny(of: .controls), !view.isWebView else { return inner }
    let said = SaidTexts(by: [node])
    return [node] + inner.filter { !said.include($0.label) || ($0.isControl && !node.isControl) }
  }

  /// Compose can list its top bar last. Whatever lies wholly above the first stop is read before it.
  private func topBarFirst(_ nodes: [Branch]) -> [Branch] {
    guard source != .flutter, let top = nodes.first?.frame?.y else { return nodes }
    let isAbove = { (node: Branch) in node.frame.map { !$0.isEmpty && $0.maxY <= top } ?? false }
    let isBelow = { (node: Branch) in node.frame.map { $0.y > top } ?? false }
    let tailCount = nodes.reversed().prefix { isAbove($0) || isBelow($0) }.count
    let tail = nodes.suffix(tailCount)
    return tail.filter(isAbove) + nodes.dropLast(tailCount) + tail.filter { !isAbove($0) }
  }
}

extension [AndroidView] {
  fileprivate func largest(_ side: KeyPath<Frame, Double>) -> Double {
    compactMap { $0.frame?[keyPath: side] }.max() ?? 0
  }
}

extension Branch {
  fileprivate var isNamelessRow: Bool {
    !speaks && children.isEmpty && node.traits.subtracting(.changing).subtracting([.clickable, .longClickable]).isEmpty
  }

  /// TalkBack's "something to say".
  fileprivate var speaks: Bool {
    node.label != nil || node.value != nil || node.placeholder != nil
      || node.traits.containsAny(of: [.checkbox, .radio])
  }
}
