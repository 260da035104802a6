import Navigation
import SpokenText
import Support
import UITree

/// Picks out what VoiceOver would stop on from a whole view hierarchy, as XCUITest and WebDriverAgent report it.
struct ViewHierarchy {
  private struct Place {
    var parentType = ""
    /// The nearest scrolling ancestor, if it is on the screen.
    var viewport: Frame?
    var isScrolledAway = false
    var isInNavigationBar = false
    var isInWebView = false
    /// The parent's frame, if that is visible.
    var visibleParent: Frame?
    /// True inside a visible cell whose texts are all marked invisible. Some releases of iOS report every row so.
    var isInBlankRow = false
  }

  private static let containers: [String: Container] = [
    "TabBar": .tabBar, "SegmentedControl": .series, "Alert": .alert, "Sheet": .dialog, "Popover": .dialog,
    "NavigationBar": .group, "Toolbar": .group, "Table": .group, "CollectionView": .group, "Keyboard": .group,
    "StatusBar": .group,
  ]
  /// Bars float over content that scrolls beneath them, so their frames do not give their place.
  private static let priorities: [String: Double] = ["StatusBar": 2, "NavigationBar": 1, "TabBar": -1]
  /// The area around a sheet, which dismisses it, is read after everything else.
  private static let priorityOfDimmingView: Double = -3
  private static let barHeight: Double = 36

  private let options: DumpOptions
  private var title: RichText?

  static func tree(from application: IOSElement, options: DumpOptions) -> Tree {
    var hierarchy = ViewHierarchy(options: options)
    let hasWindows = application.children.contains { $0.type == "Window" }
    var windows: [Branch] = []
    var coveredWindows = 0..<0
    for window in hasWindows ? application.children : [application] {
      let nodes = hierarchy.nodes(for: window, at: Place())
      if nodes.contains(where: \.isModal) { coveredWindows = windows.indices }
      if !nodes.isEmpty { windows.append(Branch(children: nodes)) }
    }
    for index in coveredWindows { windows[index].isHidden = true }
    var root = windows.count == 1 ? windows[0] : .wrapping(windows)
    root.frame = application.frame ?? application.children.first { $0.type == "Window" }?.frame
    return Tree(translated: root, title: hierarchy.title, platform: .ios)
  }

  /// Plain views dissolve, so that their elements sort among everyone else's.
  private mutating func nodes(for element: IOSElement, at parent: Place) -> [Branch] {
    if element.isDecoration || (element.type == "StatusBar" && !options.includesStatusBar) { return [] }
    let place = place(inside: element, at: parent)
    // A text under the home indicator is called invisible, though the view that it fills is not.
    let fillsVisibleRow = parent.viewport != nil && element.frame != nil && element.frame == parent.visibleParent
    let isUnderHomeIndicator = fillsVisibleRow && element.type == "StaticText"
    let isReachable = element.isVisible || place.isScrolledAway || isUnderHomeIndicator || place.isInBlankRow
    let isSheet = parent.parentType == "Window" && element.children.first?.isDimmingView == true
    let titleBehind = title
    let coversScreen = isSheet || element.type == "Alert"
    if coversScreen { title = nil }

    var inner: [Branch] = []
    for node in element.children.flatMap({ nodes(for: $0, at: place) }) where node != inner.last { inner.append(node) }
    if element.isSecure { inner.removeAll { !$0.isSafeInsideSecureField } }
    if coversScreen, inner.isEmpty || !isReachable { title = titleBehind }

    if let kind = Self.containers[element.type] ?? (isSheet ? .group : nil) {
      return inner.isEmpty ? [] : [group(inner, as: kind, for: element, isSheet: isSheet)]
    }
    guard isReachable, !["Application", "Window"].contains(element.type) else { return inner }
    if element.type == "Cell" { return cell(element, inner, at: place, merges: parent.parentType == "Table") }
    if element.type == "ScrollView" { return keepingRowsTogether(inner, in: element) }
    if parent.isInWebView, let withRole = webRole(of: element, around: inner) { return withRole }
    if let paragraphs = paragraphs(of: element, among: inner) { return paragraphs }
    guard isStop(element, holdsStops: !inner.isEmpty) else { return inner }
    return stop(for: element, covering: inner, at: place)
  }

  /// VoiceOver reaches rows that are scrolled out of sight, but not other pages or the screen behind a modal.
  private func place(inside element: IOSElement, at parent: Place) -> Place {
    var place = parent
    place.parentType = element.type
    place.isInNavigationBar = parent.isInNavigationBar || element.type == "NavigationBar"
    place.isInWebView = parent.isInWebView || element.type == "WebView"
    place.visibleParent = element.isVisible ? element.frame : nil
    if element.type == "Cell" { place.isInBlankRow = element.isVisible && !element.holdsVisibleWords }
    if !element.isVisible, let viewport = parent.viewport, let frame = element.frame {
      let isInLine = frame.x < viewport.maxX && frame.maxX > viewport.x
      let isPastAnEdge = frame.y < viewport.y || frame.maxY > viewport.maxY
      if element.type == "Cell" || (isInLine && isPastAnEdge) { place.isScrolledAway = true }
      if !isInLine, !frame.isEmpty { place.viewport = nil }
    }
    if element.isScrollable { place.viewport = element.isVisible ? element.frame : nil }
    return place
  }

  /// Rows that are scrolled away lie behind whatever is beside the scroll view, and would be sorted in with that.
  private func keepingRowsTogether(_ rows: [Branch], in scrollView: IOSElement) -> [Branch] {
    guard let viewport = scrollView.frame, rows.compactMap(\.frame).contains(where: { !viewport.intersects($0) }) else {
      return rows
    }
    var together = Branch(children: rows)
    let top = rows.compactMap(\.frame?.y).filter { $0 >= viewport.y }.min() ?? viewport.y
    together.frame = Frame([viewport.x, top, viewport.width, max(1, viewport.maxY - top)])
    return [together]
  }

  /// WebKit puts a role on a wrapper that is no element, and a heading's level in its value.
  private func webRole(of wrapper: IOSElement, around inner: [Branch]) -> [Branch]? {
    guard wrapper.isAccessible != true, !inner.isEmpty else { return nil }
    var node = wrapper.node
    let level = wrapper.type == "Other" && node.label != nil ? wrapper.value.flatMap { Int($0) } : nil
    if let level, Node.headingLevels.contains(level) {
      node.value = nil
      node.traits[.header] = true
      node.traits.formUnion(inner.count == 1 ? inner[0].traits.intersection([.link, .button]) : [])
      node.headingLevel = level
      return [node] + (inner.count == 1 ? [] : inner.filter(\.isControl))
    }
    guard node.traits[.link] else { return nil }
    node.label = node.label ?? RichText(joining: inner.compactMap(\.label))
    if let heading = inner.first(where: \.isHeading) {
      (node.traits[.header], node.headingLevel) = (true, heading.headingLevel)
    }
    return [node]
  }

  /// A text view that cannot be edited is no element, and has one for each of its paragraphs.
  private func paragraphs(of textView: IOSElement, among inner: [Branch]) -> [Branch]? {
    guard textView.type == "TextView", textView.isAccessible == false, textView.label == nil,
      textView.node.secrecy.isEmpty,
      let words = RichText(joining: inner.compactMap(\.label), separator: " "),
      words.keyOfJoinedWords == textView.node.value?.keyOfJoinedWords
    else { return nil }
    return inner.map { paragraph in
      var text = paragraph
      text.traits = paragraph.traits.subtracting([.textEntry, .textArea])
      return text
    }
  }

  private func isStop(_ element: IOSElement, holdsStops: Bool) -> Bool {
    let node = element.node
    if node.isField { return true }
    if let isAccessible = element.isAccessible { return isAccessible }
    if node.isControl { return !(element.type == "Icon" && holdsStops && node.label == nil) }
    // A wrapper repeats the labels inside it, but a combined text stands for its parts.
    return (node.label != nil || node.value != nil) && (!holdsStops || element.type == "StaticText")
  }

  private mutating func stop(for element: IOSElement, covering inner: [Branch], at place: Place) -> [Branch] {
    var node = element.node
    let texts = RichText(joining: inner.filter { !$0.isControl }.compactMap(\.label))
    if node.isField {
      if node.label == nil, node.value == nil, node.placeholder == nil { node.placeholder = texts }
    } else if node.label == nil {
      node.label = texts ?? inner.first?.label
    }
    node.origin.mergedTexts = inner.count { !$0.isControl }
    if element.isDimmingView { (node.sortPriority, node.traits[.button]) = (Self.priorityOfDimmingView, true) }
    if place.isInNavigationBar, !node.isControl, !node.traits[.image], node.label != nil {
      node.traits[.header] = true
    }
    // A field's buttons, and the links in a text, are reached on their own.
    guard !inner.isEmpty else { return [node] }
    let said = SaidTexts(by: [node])
    let controls = inner.filter(\.isControl)
    if node.isField { return [node] + controls }
    return node.isControl ? [node] : [node] + controls.filter { !said.include($0.label) }
  }

  /// A table's cell is one stop with its controls after it. A collection's cell only keeps its elements together.
  private func cell(_ element: IOSElement, _ inner: [Branch], at place: Place, merges: Bool) -> [Branch] {
    var cell = element.node
    var parts = inner
    if cell.label != nil || merges {
      let isReachedAlone = { (node: Branch) in node.isControl || !node.children.isEmpty }
      let controls = inner.filter(isReachedAlone)
      let (byCell, byControls) = (SaidTexts(by: [cell]), SaidTexts(by: controls, of: .neighbour))
      let texts = inner.filter { !isReachedAlone($0) }.compactMap(\.label)
      let fresh = texts.filter { !byCell.include($0) && !byControls.include($0) }
      if controls.contains(where: { $0.label == cell.label }) { cell.label = nil }
      cell.label = RichText(joining: [cell.label].compactMap(\.self) + fresh)
      if inner.contains(where: \.isHeading) { cell.traits[.header] = true }
      parts = (cell.label == nil ? [] : [cell]) + controls
    }
    guard !parts.isEmpty else { return [] }
    // The children of a row that is out of sight share one meaningless origin.
    var wrapper = place.isScrolledAway || cell.label != nil ? Branch.wrapping(parts) : Branch(children: parts)
    wrapper.frame = element.frame
    return [wrapper]
  }

  private mutating func group(_ inner: [Branch], as kind: Container, for element: IOSElement, isSheet: Bool) -> Branch {
    var node = Branch(children: inner)
    node.container = kind
    node.frame = Frame(around: inner.compactMap(\.frame))
    node.sortPriority = Self.priorities[element.type] ?? 0
    let isDialog = kind == .alert || kind == .dialog
    node.isModal = isSheet || isDialog || inner.contains(where: \.isModal)
    if isDialog { node.label = RichText(dumped: element.label) }
    if element.type == "NavigationBar" {
      title = inner.first(where: \.isHeading)?.label ?? title
      // A title is centred on its buttons, so its top is lower than theirs although they share a row.
      let top = node.frame?.y ?? 0
      let row = { (node: Branch) in (((node.frame?.y ?? top) - top) / Self.barHeight).rounded(.down) }
      node.children.sort { (row($0), $0.frame?.x ?? 0) < (row($1), $1.frame?.x ?? 0) }
      node.order = .given
    }
    return node
  }
}
