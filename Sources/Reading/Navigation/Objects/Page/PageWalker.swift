import SpokenText
import Support
import UITree

/// Finds the stops of a page: a run of text is one, and so is each widget and each heading.
final class PageWalker {
  /// These are one stop, whatever is inside them.
  private static let widgets = Roles.controls.union([.image, .progressbar, .separator]).subtracting([.toggleButton])
  /// These are containers only if they have a name.
  private static let rolesThatNeedName: Roles = [.region, .form, .group, .iframe]
  /// These hold other elements and are no containers, yet some readers speak of them.
  private static let minorGroups: Roles = [
    .status, .log, .note, .tooltip, .descriptionList, .term, .definition, .figcaption, .form,
  ]

  private let builder: ScreenBuilder
  private let captions: Captions
  private let pathToModal: [NodeID: NodeID]
  private var numbering = Numbering()
  private var run = TextRun()
  /// The caption that came last, and how many stops came before it.
  private var lastCaption: (of: [NodeID], text: RichText, before: Int)?

  init(for builder: ScreenBuilder, pathToModal: [NodeID: NodeID] = [:]) {
    (self.builder, self.pathToModal) = (builder, pathToModal)
    captions = Captions(in: builder.tree)
  }

  func read(_ view: NodeView, in outer: Surroundings) {
    visit(view, in: outer)
    endRun()
  }

  /// The stops that a block gives by itself, without what the blocks around it would lend them.
  func stops(in block: NodeView) -> [Stop] {
    var outer = Surroundings(inherited: Inheritance(of: block))
    for ancestor in block.ancestors.reversed() {
      numbering.enter(ancestor)
      outer.cell = numbering.cell(of: ancestor) ?? outer.cell
    }
    lastCaption = nil
    return builder.preview { read(block, in: outer) }
  }

  /// Whether the stops inside a node are those that its children give, with no word of them said anywhere else.
  static func isTransparent(_ node: Node) -> Bool {
    let takesWordsFromInside = node.roles.containsAny(of: widgets.union([.heading, .figcaption, .math]))
    let isNamedWrapper = node.role == .generic && node.label != nil
    return !takesWordsFromInside && !node.isSecure && !isNamedWrapper
  }

  private func visit(_ view: NodeView, in outer: Surroundings) {
    guard !view.node.isHidden else { return }
    builder.noteUnread(view)
    var inner = outer
    inner.inherited = outer.inherited.passing(through: view.node)
    if view.node.isText { return run.add(view, in: inner) }
    if view.node.flowsWithText {
      let isScript = view.node.isSuperscriptOrSubscript
      if isScript { run.separateNumbers() }
      visitChildren(of: view, in: inner)
      if isScript { run.separateNumbers() }
      return
    }
    endRun()
    let first = builder.stops.count
    inner.cell = numbering.cell(of: view) ?? outer.cell
    let dateParts = view.dateParts
    let isWidget = view.node.roles.containsAny(of: Self.widgets) || view.node.isSecure
    if !dateParts.isEmpty {
      addDate(view, parts: dateParts, in: inner)
    } else if isWidget {
      addWidget(view, in: inner)
    } else if view.node.roles[.heading] {
      addHeading(view, in: inner)
    } else {
      addBlock(view, in: inner)
    }
    builder.finish(view, from: first, isStop: false)
  }

  private func visitChildren(of view: NodeView, in inner: Surroundings) {
    let onlyChild = pathToModal.isEmpty ? nil : pathToModal[view.identity]
    view.forEachChild { if onlyChild == nil || $0.identity == onlyChild { visit($0, in: inner) } }
  }

  private func visitContent(of view: NodeView, in inner: Surroundings) {
    visitChildren(of: view, in: inner)
    endRun()
  }

  /// For a name. The parts that are stops of their own are left out, or each level of nesting would double the work.
  private func visitContent(of view: NodeView, except parts: [NodeView], in inner: Surroundings) {
    guard !parts.isEmpty else { return visitContent(of: view, in: inner) }
    let skipped = Set(parts.map(\.identity))
    for part in view.content where !skipped.contains(part.identity) { visit(part, in: inner) }
    endRun()
  }

  private func endRun() {
    guard let (element, texts, surroundings) = run.end(), let label = element.label else { return }
    guard !builder.ignored.covers(label) else { return builder.ignoredTexts.formUnion(texts.map(\.identity)) }
    let named = captions.nodes(namedBy: texts, reading: label)
    guard let last = named.last else {
      builder.add(element, madeFrom: texts[0], in: surroundings)
      if texts.count > 1 { builder.stops[builder.stops.count - 1].laterTexts = texts.dropFirst().map(\.identity) }
      return
    }
    let isOfOneName = named.allSatisfy { $0.node.label?.bareKey == label.bareKey }
    lastCaption = (named.map(\.identity), isOfOneName ? label : last.node.label ?? label, builder.stops.count)
    guard let group = surroundings.group, named.contains(where: { $0.identity == builder.groups[group].identity })
    else { return }
    let opensGroup = builder.stops.last.map { $0.enclosure ?? -1 < group } ?? true
    if opensGroup { builder.groups[group].caption = builder.groups[group].label }
  }

  private func caption(justBefore view: NodeView) -> RichText? {
    lastCaption.flatMap { $0.before == builder.stops.count && $0.of.contains(view.identity) ? $0.text : nil }
  }

  /// The view's node, with what its place in the page gives it.
  private func element(_ view: NodeView, in inner: Surroundings) -> Node {
    var element = view.node
    (element.language, element.live, element.cell) = (
      inner.inherited.language, inner.inherited.live, inner.cell ?? element.cell
    )
    element.position = numbering.position(of: view)
    if element.states[.invalid], element.error == nil { element.error = view.errorMessage }
    if let spoken = view.nameWithItsParts(in: inner) { element.label = spoken }
    return element
  }

  private func addWidget(_ view: NodeView, in inner: Surroundings) {
    var element = element(view, in: inner)
    let isSplitter = element.states[.acceptsFocus] && element.value != nil
    if element.roles[.separator], element.label == nil, !isSplitter { return }
    let content = view.content
    let submenus = content.filter { [.menu, .group, .listbox].contains($0.node.role) }
    let holdsValue = element.isField || element.roles.containsAny(of: [.combobox, .adjustable, .progressbar])
    let areas = element.roles[.image] ? content.filter { $0.node.roles[.link] } : []
    if element.label == nil, !holdsValue, submenus.isEmpty {
      element.label = builder.preview { visitContent(of: view, except: areas, in: inner) }.joinedLabels
    } else if element.role == .link, element.nameSource == .contents, let name = element.label,
      content.contains(where: { $0.includesNode { $0.container != nil } })
    {
      // A browser leaves the text of a container out of the name that it makes for a link around it.
      let texts = builder.preview { visitContent(of: view, except: submenus, in: inner) }.compactMap(\.node.label)
      element.label = RichText(joining: [name] + texts.filter { !name.contains($0) }, separator: " ")
    }
    if !content.isEmpty { element.takeDetails(from: view, content: content, excluding: submenus) }
    if !element.roles.containsAny(of: .boxes), let caption = caption(justBefore: view) {
      element.drawn.caption = caption
    }
    let first = builder.stops.count
    builder.add(element, madeFrom: view, in: inner)
    for part in element.states[.collapsed] ? [] : submenus + areas { visit(part, in: inner) }
    builder.finish(view, from: first, isStop: true)
  }

  /// The controls in a heading become stops after it. A control with all of the heading's words becomes the heading.
  private func addHeading(_ view: NodeView, in inner: Surroundings) {
    let inside = builder.preview { visitContent(of: view, in: inner) }
    var heading = element(view, in: inner)
    heading.label = heading.label ?? inside.joinedLabels
    (heading.hint, heading.value, heading.states, heading.takesTab) = (nil, nil, [], nil)
    var controls = inside.filter(\.node.isControl)
    if let whole = controls.firstIndex(where: { $0.node.label?.key == heading.label?.key }) {
      controls.insert(controls.remove(at: whole), at: 0)
      controls[0].node.makeHeading(level: heading.headingLevel)
    } else {
      builder.add(heading, madeFrom: view, in: inner)
    }
    for control in controls {
      if let source = builder.tree[control.identity] { builder.add(control.node, madeFrom: source, in: inner) }
    }
  }

  /// The Tab key visits each part of a date or a time, so the field is a group of them.
  private func addDate(_ view: NodeView, parts: [NodeView], in outer: Surroundings) {
    let first = builder.stops.count
    var inner = outer
    if view.node.label != nil { inner.group = openGroup(for: view, kind: .group, in: outer) }
    for part in parts {
      builder.add(element(part, in: inner).asPartOfDate(showing: part.text), madeFrom: part, in: inner)
    }
    builder.stops[first].node.states.formUnion(view.node.states.intersection([.required, .invalid]))
    for (index, part) in parts.enumerated() where part.node.isFocused {
      builder.finish(part, from: first + index, isStop: true)
    }
    if inner.group != outer.group { builder.closeGroup(inner.group, from: first) }
  }

  /// Any other element: a container, a cell, a paragraph.
  private func addBlock(_ view: NodeView, in outer: Surroundings) {
    let first = builder.stops.count
    let kind = containerKind(of: view)
    var inner = outer
    numbering.enter(view)
    if kind != nil || view.node.roles.containsAny(of: Self.minorGroups) {
      inner.group = openGroup(for: view, kind: kind, in: outer)
    }
    if view.node.role != .math { visitContent(of: view, in: inner) }
    if builder.stops.count == first { addStandIn(for: view, in: inner) }
    if builder.stops.count > first { lend(view, toStopsFrom: first, in: inner, isContainer: kind != nil) }
    if inner.group != outer.group { builder.closeGroup(inner.group, from: first) }
  }

  private func containerKind(of view: NodeView) -> Container? {
    let node = view.node
    // The focus can come to a plain element with a name, and then that name is all that says where.
    if node.role == .generic, node.states[.acceptsFocus], let name = node.label {
      return view.content.lazy.compactMap { $0.node.label ?? $0.text }.first?.bareKey == name.bareKey ? nil : .group
    }
    let lacksName = Self.rolesThatNeedName[node.role] && node.label == nil && node.roleDescription == nil
    return lacksName ? nil : node.container
  }

  private func openGroup(for view: NodeView, kind: Container?, in outer: Surroundings) -> Int {
    var node = view.node
    node.label = view.nameWithItsParts(in: outer) ?? node.label
    node.itemCount = numbering.itemCount(of: view)
    node.position = kind == nil ? numbering.position(of: view) : nil
    node.drawn.caption = caption(justBefore: view) ?? node.drawn.caption
    // A term is named by its own text, and a table's description is its caption, which is read anyway.
    if node.role == .term { node.label = nil }
    if kind == nil || kind == .table { node.hint = nil }
    if kind == nil { node.roleDescription = nil }
    if node.role != .radiogroup { node.states[.required] = false }
    // The parts of a date say its states.
    if node.htmlControl != nil { node.states[.invalid] = false }
    if node.states[.invalid] { node.error = view.errorMessage }
    return builder.openGroup(node, of: view, kind: kind, in: outer)
  }

  /// An element with no stop inside is one itself, if it has a name or is a place for the focus.
  private func addStandIn(for view: NodeView, in inner: Surroundings) {
    let label = view.node.label ?? (view.node.role == .math ? view.formula : nil)
    let isDocument = view.node.role == .iframe || view.parent == nil
    guard !isDocument, label != nil || view.node.isFocusableItem, label.map(builder.ignored.covers) != true else {
      return
    }
    var element = Node(label: label)
    (element.language, element.live, element.cell) = (inner.inherited.language, inner.inherited.live, inner.cell)
    (element.frame, element.origin) = (view.node.frame, view.node.origin)
    element.states[.acceptsFocus] = view.node.states[.acceptsFocus]
    if element.states[.acceptsFocus] || view.node.origin.selector != nil { element.id = view.node.id }
    builder.add(element, madeFrom: view, in: inner)
  }

  /// Gives a block's position, id and states to its first stop, unless that stop is in a container of its own.
  private func lend(_ view: NodeView, toStopsFrom first: Int, in inner: Surroundings, isContainer: Bool) {
    let node = view.node
    let position = node.roles[.listitem] ? numbering.position(of: view) : nil
    if node.isFocusableItem, node.hasOwnName || node.role == .row || builder.stops.count > first + 1 {
      builder.composites[view.identity] = Composite(
        stops: first..<builder.stops.count, position: position, takesTab: node.takesTab == true)
    }
    guard builder.stops[first].group == builder.majorGroup(from: inner.group) else { return }
    if let position, builder.stops[first].node.position == nil { builder.stops[first].node.position = position }
    let isAnchor = node.states[.acceptsFocus] || node.id?.isTransientID == false
    let hasLiveRules = node.isAtomic || node.isBusy || node.relevant != nil
    let lendsItself = !isContainer && node.role != .row
    // A lone text takes the id of the element around it, which lasts when the text is replaced.
    let isLoneText = builder.stops.count == first + 1 && builder.stops[first].isPlainText
    if lendsItself, isLoneText, isAnchor || hasLiveRules, builder.stops[first].node.id?.isTransientID == true {
      builder.stops[first].node.id = node.id
    }
    if node.takesTab == true {
      builder.stops[first].node.takesTab = true
      builder.stops[first].node.states[.selectable] = node.states[.selectable]
    }
    // Only what can take the focus is selected as a whole, as a grid's cell is.
    let lent = States.currentAndSorted.union(isAnchor ? [.focusable, .selected] : [.focusable])
    if lendsItself { builder.stops[first].node.states.formUnion(node.states.intersection(lent)) }
  }
}

extension Node {
  /// A row, a cell or a list's item that can have the focus.
  fileprivate var isFocusableItem: Bool {
    states[.acceptsFocus] && roles.containsAny(of: Roles.cells.union([.row, .listitem]))
  }
}

extension Stop {
  var isPlainText: Bool { node.isText && node.states.isEmpty }
}

extension [Stop] {
  fileprivate var joinedLabels: RichText? { RichText(joining: compactMap(\.node.label), separator: " ") }
}
