import SpokenText
import Support
import UITree

/// Walks a page, and writes it out as a reader's layout has it.
struct Flattener {
  private static let rolesReadByValue: Roles = [.combobox, .adjustable, .progressbar]
  private static let rolesReadByName = Roles.boxes.union([.button, .link, .menuitem, .tab, .heading, .image])

  private var text = FlatText()
  private let screen: Screen
  private let layout: any TextLayout
  private let rules: LineRules
  private let pathToModal: [NodeID: NodeID]
  private let textsLeftOut: Set<NodeID>
  /// Set at the edge of a superscript or a subscript, so that "$24" and "50" do not make "$2450".
  private var separatesNumbers = false
  private var objectsAround = 0

  static func flatten(_ root: NodeView, of tree: Tree, on screen: Screen, by layout: any TextLayout) -> FlatText {
    let (isWholePage, rules, referring) = (root.parent == nil, layout.lineRules, tree.referringNodes)
    var textsLeftOut = screen.ignoredTexts.union(referring.omittedLabels)
    textsLeftOut.formUnion(referring.labelTexts(of: rules.speakOwnLabels).keys)
    if rules.followsDrawing { textsLeftOut.formUnion(referring.positionedLabels) }
    var flattener = Flattener(
      screen: screen, layout: layout, rules: rules, pathToModal: isWholePage ? tree.pathToModal : [:],
      textsLeftOut: textsLeftOut)
    if isWholePage, rules.startsWithTitle, flattener.pathToModal.isEmpty, let title = screen.title {
      flattener.append(title, as: .text, of: root.identity)
      flattener.mark(.block)
    }
    for ancestor in root.ancestors.reversed() { flattener.text.numbering.enter(ancestor) }
    flattener.add(root, language: Inheritance(of: root).language)
    flattener.text.extents[root.identity] = 0..<flattener.text.count
    flattener.mark(.block)
    return flattener.text
  }

  private mutating func add(_ view: NodeView, language outer: String?) {
    guard !view.node.isHidden, !textsLeftOut.contains(view.identity) else { return }
    let (start, language, presentation) = (text.count, view.node.language ?? outer, layout.presentation(of: view))
    guard presentation != .absent else { return }
    guard !view.node.isText else {
      addText(of: view, language: language)
      text.extents[view.identity] = start..<text.count
      return
    }
    text.elements.append(view.identity)
    text.numbering.enter(view)
    let breaks = breaks(around: view.node, presentedAs: presentation)
    let isScript = view.node.isSuperscriptOrSubscript
    let breaksBefore = text.breaks[start]
    mark(breaks)
    separatesNumbers = separatesNumbers || isScript
    objectsAround += presentation == .object ? 1 : 0
    addContent(of: view, presentedAs: presentation, language: language)
    objectsAround -= presentation == .object ? 1 : 0
    separatesNumbers = separatesNumbers || isScript
    mark(breaks)
    // An empty block in a control is its icon or its border.
    if text.count == start, objectsAround > 0 { text.breaks[start] = breaksBefore }
    text.extents[view.identity] = start..<text.count
  }

  private func breaks(around node: Node, presentedAs presentation: Presentation) -> FlatText.Breaks {
    if node.flow == .block || presentation == .framed { return .block }
    if node.roles[.textArea], !rules.followsDrawing { return .block }
    if presentation == .object || presentation == .whole { return .object }
    return node.flowsWithText ? [] : .word
  }

  private mutating func addContent(of view: NodeView, presentedAs presentation: Presentation, language: String?) {
    let (node, id) = (screen.element(madeFrom: view), view.identity)
    if presentation == .framed { appendEdge(.entrance, of: id) }
    if presentation == .titled, let name = node.label {
      append(name.defaulting(language: language), as: .text, of: id)
      mark(.block)
    }
    let start = text.count
    let isWhole = presentation == .whole
    if let own = ownText(of: view, as: node, presentedAs: presentation) {
      append(own.defaulting(language: language), as: isWhole || own.characterCount == 0 ? .whole : .text, of: id)
      if !isWhole { markWraps(of: node, from: start) }
      let submenus = node.states[.collapsed] ? [] : view.content.filter { $0.isSubmenu(of: node) }
      for submenu in submenus { add(submenu, language: language) }
    } else {
      addChildren(of: view, language: language)
    }
    if text.count == start, view.parent != nil { addStandIn(for: view, as: node, language: language) }
    guard presentation == .framed else { return }
    if text.count > start { appendEdge(.exit, of: id) } else { removeLastRun() }
  }

  /// What stands in the text in place of a node's children: a control's value, or a name that its author has given.
  private func ownText(of view: NodeView, as node: Node, presentedAs presentation: Presentation) -> RichText? {
    if node.role == .math { return node.label ?? view.formula }
    // Only a rich editor and a date have their text in nodes of their own.
    let isPlainField = node.isSecure || (node.isField && view.childIDs.isEmpty)
    if isPlainField || node.roles.containsAny(of: Self.rolesReadByValue) { return node.paddedValue }
    guard presentation == .object || presentation == .whole || node.isHeading else { return nil }
    if node.roles.containsAny(of: [.listbox, .tree]) { return view.chosenItem?.node.label ?? "" }
    if node.roles.containsAny(of: .boxes), view.hasLabelBesideIt { return "" }
    if presentation == .whole { return node.label ?? view.text ?? "" }
    let isNamedByAuthor = node.nameSource == .attribute || (node.nameSource == .otherNodes && !view.holdsOwnLabel)
    return isNamedByAuthor && node.roles.containsAny(of: Self.rolesReadByName) ? node.label : nil
  }

  private mutating func addChildren(of view: NodeView, language: String?) {
    let onlyChild = pathToModal.isEmpty ? nil : pathToModal[view.identity]
    let isRow = rules.followsDrawing && (view.node.role == .row || view.node.states[.laysOutInRow])
    var lastItem: (start: Int, isLandmark: Bool)?
    view.forEachChild { child in
      guard onlyChild == nil || child.identity == onlyChild else { return }
      let start = text.count
      add(child, language: language)
      guard isRow, text.count > start else { return }
      let isLandmark = child.node.roles[.landmark]
      if let lastItem, !lastItem.isLandmark, !isLandmark, isOneLine(lastItem.start..<start) {
        text.breaks[start] = [.object, .run]
      }
      lastItem = (start, isLandmark)
    }
  }

  private func isOneLine(_ range: Range<Int>) -> Bool {
    !range.dropFirst().contains { text.breaks[$0].contains(.block) || text.breaks[$0].contains(.wrap) }
  }

  /// Gives a node that has no text its name, or else one empty character, so that it can be reached.
  private mutating func addStandIn(for view: NodeView, as node: Node, language: String?) {
    // The value of a box is its state.
    let words = [node.label, node.roles.containsAny(of: Roles.boxes.union([.toggleButton])) ? nil : node.value]
      .compactMap(\.self)
    if node.role != .iframe, !view.hasLabelBesideIt, let own = RichText(joining: words) {
      guard !screen.ignored.covers(own) else { return }
      let isOneCharacter = rules.followsDrawing && node.isHeading && node.nameSource != .contents
      append(own.defaulting(language: language), as: isOneCharacter ? .whole : .text, of: view.identity)
      return
    }
    let isCellOnOwnLine = node.roles.containsAny(of: .cells) && !rules.followsDrawing
    let mustBeReachable = view.isObject || node.isControl || node.hint != nil || isCellOnOwnLine
    if mustBeReachable { append("", as: .whole, of: view.identity) }
  }

  private mutating func addText(of view: NodeView, language: String?) {
    guard var own = view.node.label else { return }
    if separatesNumbers, own.startsWithDigit || own.startsWithSign, text.runs.last?.text.endsWithDigit == true {
      let separator = TextRun.separator(before: own, in: view)
      own = RichText(joining: [separator, own], separator: "") ?? own
    }
    separatesNumbers = false
    let start = text.count
    append(own.defaulting(language: language), as: .text, of: view.identity)
    guard text.count > start else { return }
    markWraps(of: view.node, from: start)
    text.runs[text.runs.count - 1].isPlainText = objectsAround == 0
    text.runs[text.runs.count - 1].isMarker = view.node.role == .listMarker
  }

  private mutating func markWraps(of node: Node, from start: Int) {
    guard rules.followsDrawing else { return }
    for wrap in node.drawn.wraps where start + wrap < text.count { text.breaks[start + wrap].insert(.wrap) }
  }

  private mutating func append(_ own: RichText, as kind: FlatText.Run.Kind, of node: NodeID) {
    let (start, spacing) = (text.count, kind == .text ? own.spacing : [.none])
    guard !spacing.isEmpty else { return }
    mark(kind == .text ? .run : [.run, .word])
    text.spacing += spacing
    text.breaks += repeatElement([], count: spacing.count)
    text.runs.append(FlatText.Run(node: node, kind: kind, text: own, offsets: start..<text.count))
    if kind != .text { mark(.word) }
  }

  private mutating func appendEdge(_ edge: Edge, of node: NodeID) {
    mark(.block)
    append("", as: .edge(edge), of: node)
    mark(.block)
  }

  /// Takes back the entrance of a container that has turned out to be empty.
  private mutating func removeLastRun() {
    text.runs.removeLast()
    text.spacing.removeLast()
    text.breaks.removeLast()
  }

  private mutating func mark(_ breaks: FlatText.Breaks) { text.breaks[text.count].formUnion(breaks) }
}

extension Node {
  /// A field's text as the caret meets it.
  fileprivate var paddedValue: RichText {
    let padding = drawn.padding
    guard padding != Padding() else { return value ?? "" }
    return RichText(joining: [RichText(padding.leading), value ?? "", RichText(padding.trailing)], separator: "") ?? ""
  }
}

extension NodeView {
  /// Whether the node's label is drawn inside the node.
  package var holdsOwnLabel: Bool {
    drawnLabels.contains { $0.ancestors.contains { $0.identity == identity } }
  }

  fileprivate var hasLabelBesideIt: Bool { node.takesCaption && !drawnLabels.isEmpty && !holdsOwnLabel }

  /// The selected option or item of a list box or a tree, or else its first.
  package var chosenItem: NodeView? {
    let isItem = { (node: Node) in node.roles.containsAny(of: [.option, .treeitem]) && !node.isHidden }
    return firstNode { isItem($0) && $0.states[.selected] } ?? firstNode(where: isItem)
  }

  fileprivate func isSubmenu(of owner: Node) -> Bool {
    owner.roles.containsAny(of: [.menuitem, .treeitem]) && [.menu, .group].contains(node.role)
  }
}

extension Screen {
  /// A node as it is described. A control's stop has worked out more of it than the tree holds.
  func element(madeFrom view: NodeView) -> Node {
    guard view.isObject || view.node.isControl, let stop = stopsByNode[view.identity],
      stops[stop].node.role == view.node.role
    else { return view.node }
    return stops[stop].node
  }
}

/// These take a tree's `referringNodes`, which cost a pass over the whole tree to find.
extension [NodeView] {
  /// The labels that only check boxes and radio buttons use. A field that shares one needs it in the text.
  fileprivate var omittedLabels: Set<NodeID> {
    let uses = flatMap { view in
      view.related(by: .labelledBy).map { (label: $0.identity, isOmitted: view.omitsLabel($0)) }
    }
    return Set(uses.filter(\.isOmitted).map(\.label)).subtracting(uses.filter { !$0.isOmitted }.map(\.label))
  }

  /// The labels that CSS takes out of the flow. They are on no line, so their controls say them.
  fileprivate var positionedLabels: [NodeID] {
    filter(\.node.isControl).flatMap { $0.related(by: .labelledBy) }.filter(\.node.states[.positioned]).map(\.identity)
  }
}
