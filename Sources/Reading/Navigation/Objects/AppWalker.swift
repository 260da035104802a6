import SpokenText
import Support
import UITree

/// Finds the stops among an app's elements, in reading order.
final class AppWalker {
  private let builder: ScreenBuilder
  private lazy var pageWalker = PageWalker(for: builder, pathToModal: builder.tree.pathToModal)
  /// The words of each node that another borrows as its label.
  private var lentLabels: [NodeID: RichText?] = [:]

  init(for builder: ScreenBuilder) {
    self.builder = builder
    for source in builder.tree.referringNodes.filter(\.node.borrowsLabel).flatMap({ $0.related(by: .labelledBy) })
    where lentLabels[source.identity] == nil {
      let element = source.element
      lentLabels[source.identity] = .some(element.wordsToLend)
      if !element.isControl, !element.borrowsLabel { builder.captions.insert(source.identity) }
    }
    builder.labelSources = Set(lentLabels.keys)
  }

  func visit(_ view: NodeView, in outer: Surroundings) {
    guard view.node.flow == nil else { return pageWalker.read(view, in: outer) }
    let first = builder.stops.count
    let disposition = builder.captions.contains(view.identity) ? .skip : view.disposition
    builder.noteUnread(view)
    guard disposition != .skip else { return }
    var inner = outer
    inner.group = openGroup(for: view, isStop: disposition == .stop, in: outer)
    inner.cell = view.node.cell ?? outer.cell
    if disposition == .stop { addStop(view, in: inner) } else { descend(into: view, in: inner) }
    if inner.group != outer.group { builder.closeGroup(inner.group, from: first) }
    builder.finish(view, from: first, isStop: disposition == .stop)
  }

  private func descend(into view: NodeView, in outer: Surroundings) {
    var inner = outer
    inner.inherited = outer.inherited.passing(through: view.node)
    for child in view.childrenInReadingOrder(direction: inner.inherited.direction) { visit(child, in: inner) }
    guard case .ids(let ids) = view.node.order else { return }
    let known = Set(view.children.compactMap(\.node.id))
    for id in ids where !known.contains(id) && builder.warnings.count < Limits.warnings {
      let warning = Diagnostic(
        "\"order\" names no child of that node:", quoting: id, remedy: "correct or remove the id")
      // What was meant for an id may be a label.
      builder.warnings.note((view.deepSecrecy.isEmpty ? warning : warning.withoutQuotation).harmless)
    }
  }

  private func addStop(_ view: NodeView, in surroundings: Surroundings) {
    var element = view.element(inheriting: surroundings.inherited)
    if view.node.borrowsLabel { element.label = borrowedLabel(of: view) ?? element.label }
    element.cell = surroundings.cell
    if element.hasSomethingToSay { builder.add(element, madeFrom: view, in: surroundings) }
  }

  private func openGroup(for view: NodeView, isStop: Bool, in outer: Surroundings) -> Int? {
    let isMinorGroup = view.node.specificRole != nil && !isStop
    guard view.containerKind != nil || isMinorGroup else { return outer.group }
    var node = view.node
    // A container that is itself the stop says its label as the stop's.
    node.label = isStop ? nil : borrowedLabel(of: view) ?? node.label
    // Only the web's readers say a container's description.
    if isStop || builder.tree.platform != .web { node.hint = nil }
    return builder.openGroup(node, of: view, kind: view.containerKind, in: outer)
  }

  /// Takes one step only, as ARIA does, so that no chain can be long and no cycle can hang.
  private func borrowedLabel(of view: NodeView) -> RichText? {
    guard let label = view.node.relations[.labelledBy].first.flatMap({ lentLabels[$0] }) ?? nil else { return nil }
    builder.borrowedSize += label.size
    return label.madePrivate(if: view.node.secrecy.contains(.private))
  }
}
