import SpokenText
import Support
import UITree

/// Makes a tree of a window's widgets, in the form that a page's has.
struct WindowTree {
  /// A widget can make two levels of a tree, as a table does with its rows.
  static let mostLevels = Limits.nodeDepth / 2
  /// A widget's own identity is followed by those of its runs of text and its rows.
  private static let identitiesForWidget = 4 * Widget.mostChildren

  private let cache: WidgetCache
  private let marksFocus: Bool

  /// A live tree leaves the focus unmarked, since events tell of that.
  init(from cache: WidgetCache, marksFocus: Bool) { (self.cache, self.marksFocus) = (cache, marksFocus) }

  func identity(of object: Reference?, part: Int = 0) -> NodeID? {
    object.flatMap(cache.number).map { NodeID($0 * Self.identitiesForWidget + part) }
  }

  /// The widget that a node is, or is part of.
  func object(for id: NodeID) -> Reference? {
    cache.widgets.keys.first { cache.number(of: $0) == id.number / Self.identitiesForWidget }
  }

  /// Where a run of a page's text starts in its widget's, in code points.
  func offset(of id: NodeID, in widget: Widget) -> Int32 {
    let earlier = widget.runs.prefix(max(0, id.number % Self.identitiesForWidget - 1))
    return Int32(clamping: earlier.reduce(0) { $0 + $1.count + 1 })
  }

  /// For a window, or a page in one.
  func tree(of window: Reference) -> Tree {
    let content = branches(for: window, inside: [], depth: 0)
    let isDialog = content.first?.node.roles.containsAny(of: [.dialog, .alertdialog]) == true
    // A dialog is named as it is entered, and needs no title besides.
    let title = isDialog ? nil : RichText(nonBlank: cache[window]?.ownName)
    return Tree(
      Branch(Node(.generic, flow: .block), children: content, identity: NodeID(0)), title: title, platform: .desktop)
  }

  /// `outer` has the roles of the object's ancestors. A tab gives its page too.
  private func branches(for object: Reference, inside outer: Roles, depth: Int) -> [Branch] {
    guard let widget = cache[object], depth < Self.mostLevels else { return [] }
    let labels = widget.relations[.labelledBy]?.compactMap { cache[$0] } ?? []
    var node = widget.node(inside: outer, labelledBy: labels, isWindow: depth == 0, isOfGTK4: cache.isGTK4)
    guard node.role != .scrollbar || widget.states[.focusable] else { return [] }
    node.isFocused = marksFocus && object == cache.focus
    for (relation, others) in widget.relations { node.relations[relation] = others.compactMap { identity(of: $0) } }
    let around = outer.union(node.roles)
    let shown = cache.shownChildren(of: object)
    let inner = { branches(for: $0, inside: around, depth: depth + 1) }
    var branch = Branch(node, identity: identity(of: object))
    if node.isField || node.role == .spinbutton { return [branch] }
    guard !widget.isMarkup else {
      branch.children = interleave(widget, at: object, shown: Set(shown), inner: inner)
      branch.takeChoice()
      return [branch]
    }
    branch.children = shown.flatMap(inner)
    if node.role == .label || widget.role == .staticText {
      branch.label = nil
      branch.children.insert(contentsOf: run(widget.text ?? widget.ownName, of: object, part: 1, in: widget), at: 0)
    }
    if widget.columnCount > 0 { branch.children = rows(of: branch.children, in: object, width: widget.columnCount) }
    return branch.asNativeWidget()
  }

  /// A page's text, with each child in its place.
  private func interleave(_ widget: Widget, at object: Reference, shown: Set<Reference>, inner: (Reference) -> [Branch])
    -> [Branch]
  {
    let runs = widget.runs
    return (0..<max(runs.count, widget.children.count)).prefix(Widget.mostChildren).flatMap { index in
      let text = index < runs.count ? run(String(runs[index]), of: object, part: index + 1, in: widget) : []
      let child = widget.children.dropFirst(index).first
      return text + (child.flatMap { shown.contains($0) ? inner($0) : nil } ?? [])
    }
  }

  private func run(_ text: String, of object: Reference, part: Int, in widget: Widget) -> [Branch] {
    guard !text.isEmpty else { return [] }
    var node = Node(.text, flow: .inline, label: RichText(text))
    node.language = widget.languageTag
    return [Branch(node, identity: identity(of: object, part: part))]
  }

  /// A toolkit's table has its cells for children, with no rows.
  private func rows(of cells: [Branch], in table: Reference, width: Int) -> [Branch] {
    guard cells.allSatisfy({ $0.node.roles.containsAny(of: .cells) }) else { return cells }
    let (headers, body) = (cells.filter { $0.role == .columnheader }, cells.filter { $0.role != .columnheader })
    // Qt heads each row too.
    let step = width + (body.contains { $0.role == .rowheader } ? 1 : 0)
    let rows = [headers] + stride(from: 0, to: body.count, by: step).map { Array(body[$0...].prefix(step)) }
    return rows.enumerated().filter { !$1.isEmpty }.map { .row(of: $1, identity: identity(of: table, part: $0 + 1)) }
  }
}

extension Widget {
  /// A page's text has an object replacement character for each child. These are the runs between them.
  fileprivate var runs: [Substring.UnicodeScalarView] {
    text?.unicodeScalars.split(separator: "\u{FFFC}", omittingEmptySubsequences: false) ?? []
  }
}

extension Branch {
  private static let mostCellsSaidTogether = 12

  /// The texts that are drawn in it, outside any control.
  private var drawnTexts: [RichText] {
    children.flatMap { $0.node.isText ? [$0.label].compactMap(\.self) : $0.node.isControl ? [] : $0.drawnTexts }
  }

  /// A page's select has the value of its chosen item.
  fileprivate mutating func takeChoice() {
    guard node.roles[.select] else { return }
    forEachNode { if $0.states[.selected] { node.value = $0.label } }
  }

  /// A toolkit builds a control of smaller widgets, which a listener does not meet.
  fileprivate func asNativeWidget() -> [Branch] {
    var branch = self
    let isItem = node.isControl || node.roles.containsAny(of: Roles.cells.union([.progressbar]))
    if node.role == .tab {
      // GTK 3 has the page inside its tab, and GTK 4 the label.
      branch.children = []
      guard !node.relations[.controls].isEmpty else { return [branch] + children }
      branch.label = drawnTexts.first ?? node.label
    } else if isItem, node.role != .combobox {
      let inside = children.compactMap { $0.node.roles.containsAny(of: .cells) ? $0.label : nil } + drawnTexts
      if node.label == nil, node.range == nil {
        (branch.label, branch.nameSource) = (RichText(joining: inside, separator: " "), .contents)
      }
      branch.children = children.filter(\.holdsFocusable)
      // An open menu's items follow the item that has opened it.
      if node.roles[.menuitem] { return [Branch(branch.node, identity: identity)] + branch.children }
    } else if node.role == .combobox {
      branch.value = node.value ?? RichText(joining: children.flatMap { [$0.drawnTexts.first].compactMap(\.self) })
      branch.children = children.filter(\.holdsOptions)
      // Its entry is a Tab stop of its own, before the button that stands for the box.
      guard var entry = firstField else { return [branch] }
      entry.node.setRoles([.combobox], among: .fields)
      (entry.states[.editable], entry.label, branch.value) = (true, entry.label ?? node.label, entry.value)
      return [entry, branch]
    } else if node.roles.containsAny(of: [.dialog, .alertdialog]), node.hint == nil {
      // A dialog's message is whatever in it labels nothing.
      var labels: Set<NodeID> = []
      forEachNode { labels.formUnion($0.relations[.labelledBy]) }
      branch.hint = RichText(joining: message(besides: labels).filter { $0 != node.label }, separator: " ")
    }
    return [branch]
  }

  private var firstField: Branch? { node.isField ? self : children.lazy.compactMap(\.firstField).first }
  private var holdsOptions: Bool { node.roles[.option] || children.contains(where: \.holdsOptions) }

  /// A reader says a toolkit's whole row at any cell of it, since the first often has only an icon.
  fileprivate static func row(of cells: [Branch], identity: NodeID?) -> Branch {
    var row = Branch(Node(.row, flow: .block), children: cells, identity: identity)
    for index in cells.indices where cells[index].role == .gridcell && cells.count <= mostCellsSaidTogether {
      let others = cells.indices.filter { $0 != index }.compactMap { cells[$0].label }
      row.children[index].hint = cells[index].hint ?? RichText(joining: others)
    }
    return row
  }

  private var holdsFocusable: Bool {
    node.states[.acceptsFocus] || node.roles.containsAny(of: [.menuitem, .option])
      || children.contains(where: \.holdsFocusable)
  }

  private func message(besides labels: Set<NodeID>) -> [RichText] {
    children.flatMap { child -> [RichText] in
      if child.role == .label { return child.identity.map(labels.contains) == true ? [] : child.drawnTexts }
      return child.role == .generic ? child.message(besides: labels) : []
    }
  }
}
