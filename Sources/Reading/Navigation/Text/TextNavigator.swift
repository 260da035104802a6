import SpokenText
import Support
import UITree

/// Moves through a screen by units of text, and tells what is entered and left on the way.
///
/// An offset counts characters from the start of the text, and holds only for this state of the screen. The first use of
/// a layout takes time in proportion to the screen, and a move then takes a binary search.
package struct TextNavigator: Sendable {
  /// The text, and the tables that are made from it when they are first needed.
  final class Content: Sendable {
    let tree: Tree
    let root: NodeID
    let text: FlatText
    let rules: LineRules
    let units = Memo<TextUnit, [Range<Int>]>()
    let matches = Memo<QuickKeyTarget, [Match]>()
    let tables = Memo<NodeID, Table>()
    /// For each text node in a label, the control that the label names.
    let labelled: Lazy<[NodeID: NodeID]>

    convenience init(of screen: Screen, layout: any TextLayout) {
      let tree = screen.tree.root.node.flow == nil ? screen.asPage : screen.tree
      self.init(tree.root, in: tree, of: screen, layout: layout)
    }

    init(_ top: NodeView, in tree: Tree, of screen: Screen, layout: any TextLayout) {
      (self.tree, root, rules) = (tree, top.identity, layout.lineRules)
      text = Flattener.flatten(top, of: tree, on: screen, by: layout)
      labelled = Lazy { tree.referringNodes.labelTexts(of: Roles.controls.union([.progressbar, .group])) }
    }
  }

  package let screen: Screen
  let content: Content

  package init(_ screen: Screen, layout: some TextLayout) {
    (self.screen, content) = (screen, screen.index.text(laidOutBy: layout, on: screen))
  }

  /// The text of one field or editor of a page, as the browser's caret goes through it.
  package init(editor: NodeView, on screen: Screen) {
    (self.screen, content) = (screen, Content(editor, in: screen.tree, of: screen, layout: EditorLayout()))
  }

  init(editor: NodeID, of page: TextNavigator) {
    let tree = page.content.tree
    (screen, content) = (
      page.screen, Content(tree[editor] ?? tree.root, in: tree, of: page.screen, layout: EditorLayout())
    )
  }

  var text: FlatText { content.text }

  package var rules: LineRules { content.rules }

  /// The page, or the editor.
  package var root: NodeID { content.root }

  package var isOfWholePage: Bool { root == content.tree.root.identity }

  package subscript(id: NodeID) -> NodeView? { content.tree[id] }

  /// The characters in and beneath a node, or `nil` if the layout leaves it out.
  package func extent(of id: NodeID) -> Range<Int>? { text.extents[id] }

  /// The control that a text node is in the label of.
  package func control(labelledBy text: NodeID) -> NodeID? { content.labelled.value[text] }

  /// A node with all that its place in the page gives it.
  package func element(_ view: NodeView) -> Node {
    var node = screen.element(madeFrom: view)
    node.language = node.language ?? view.ancestors.lazy.compactMap(\.node.language).first
    node.itemCount = node.itemCount ?? text.numbering.itemCount(of: view)
    if let stop = screen.stopsByNode[view.identity], view.node.isControl {
      node.position = screen.position(ofChoice: stop) ?? view.node.position
    } else {
      node.position = view.node.position ?? text.numbering.knownPosition(of: view)
    }
    node.cell = view.node.roles.containsAny(of: .cells) ? text.numbering.cell(of: view) ?? view.node.cell : nil
    if node.states[.invalid], node.error == nil { node.error = view.errorMessage }
    return node
  }
}

/// Positions and offsets.
extension TextNavigator {
  /// The character at a position, or the last before it at the end of its node. A node that the layout leaves out stands
  /// for the one around it.
  package func offset(of position: TextPosition) -> Int? {
    guard text.count > 0, let (extent, offset) = place(of: position) else { return nil }
    return min(extent.lowerBound + max(0, min(offset, extent.count - 1)), text.count - 1)
  }

  /// How many characters come before a position.
  package func boundary(of position: TextPosition) -> Int? {
    place(of: position).map { $0.extent.lowerBound + max(0, min($0.offset, $0.extent.count)) }
  }

  /// Whether a position is after the last character of a block.
  package func isAtEndOfBlock(_ position: TextPosition) -> Bool {
    guard let (extent, offset) = place(of: position) else { return true }
    return offset >= extent.count && text.breaks[extent.upperBound].contains(.block)
  }

  package func position(at offset: Int) -> TextPosition? {
    text.run(at: offset).map { TextPosition($0.node, offset: offset - (text.extents[$0.node]?.lowerBound ?? 0)) }
  }

  /// The place just after a character.
  package func position(after offset: Int) -> TextPosition? {
    position(at: offset).map { TextPosition($0.node, offset: $0.offset + 1) }
  }

  package func isSpace(at offset: Int) -> Bool { text.spacing.indices.contains(offset) && text.isSpace(at: offset) }

  package func isPunctuation(at offset: Int) -> Bool {
    text.spacing.indices.contains(offset) && text.spacing[offset] == .punctuation
  }

  package func endsLine(at offset: Int) -> Bool {
    text.spacing.indices.contains(offset) && text.spacing[offset] == .newline
  }

  package func startsParagraph(at offset: Int) -> Bool {
    offset <= 0 || offset >= text.count || text.startsParagraph(offset)
  }

  /// The edge of a container that is at an offset, if one is.
  package func edge(at offset: Int) -> Edge? {
    if case .edge(let edge) = text.run(at: offset)?.kind { edge } else { nil }
  }

  private func place(of position: TextPosition) -> (extent: Range<Int>, offset: Int)? {
    if let own = text.extents[position.node] { return (own, position.offset) }
    return content.tree[position.node]?.ancestors.lazy.compactMap { text.extents[$0.identity] }.first.map { ($0, 0) }
  }
}

/// Units.
extension TextNavigator {
  /// Every range of a unit, in order.
  package func ranges(of unit: TextUnit) -> [Range<Int>] {
    content.units.value(for: unit) { text.units(unit, by: rules) }
  }

  /// The unit that holds an offset, or else the next, or else the last.
  package func range(of unit: TextUnit, at offset: Int) -> Range<Int>? {
    guard unit != .character else { return (0..<text.count).contains(offset) ? offset..<offset + 1 : nil }
    let all = ranges(of: unit)
    return all[all.partitionPoint { $0.upperBound > offset }...].first ?? all.last
  }

  /// The unit that a move lands on, or `nil` at an end. With no offset, a move starts from outside the text.
  package func range(of unit: TextUnit, moving movement: Movement, from offset: Int?) -> Range<Int>? {
    let all = unit == .character ? nil : ranges(of: unit)
    let index =
      switch (movement, offset) {
      case (.first, _), (.next, nil): 0
      case (.last, _), (.previous, nil): (all?.count ?? text.count) - 1
      case (.next, let offset?): all?.partitionPoint { $0.lowerBound > offset } ?? offset + 1
      case (.previous, let offset?): (all?.partitionPoint { $0.upperBound > offset } ?? offset) - 1
      }
    guard let all else { return range(of: .character, at: index) }
    return all.indices.contains(index) ? all[index] : nil
  }

  /// The characters of a range, with a space at each edge of a block.
  package func plainText(in range: Range<Int>) -> RichText? {
    let pieces = text.runs(in: range).flatMap { run in
      let isNewBlock = run.offsets.lowerBound > range.lowerBound && text.breaks[run.offsets.lowerBound].contains(.block)
      return (isNewBlock ? [" "] : []) + [run.text(in: range)]
    }
    return RichText(joining: pieces, separator: "")
  }
}

/// Encounters.
extension TextNavigator {
  /// A node and the elements around it, outermost first.
  package func trail(to id: NodeID) -> Trail {
    let lineage = content.tree[id].map { Array($0.lineage) } ?? []
    return lineage.dropLast().filter { !$0.node.isText && $0.node.role != .presentation }.map(\.identity).reversed()
  }

  /// The elements around a character.
  package func trail(at offset: Int) -> Trail { text.run(at: offset).map { trail(to: $0.node) } ?? [] }

  /// What a listener passes in reading a range. The nodes around its last character are not left until the next is read.
  package func encounters(in range: Range<Int>, after previous: Trail) -> [Encounter] {
    var (inside, encounters) = (previous, [Encounter]())
    for run in text.runs(in: range) {
      let (around, isFirst) = (trail(to: run.node), run.offsets.lowerBound <= range.lowerBound)
      if !isFirst, text.breaks[run.offsets.lowerBound].contains(.word) { encounters.append(.gap) }
      encounters += Self.encounters(from: inside, to: around, namingStays: isFirst)
      if case .edge(let edge) = run.kind {
        encounters.append(.edge(edge, of: run.node))
      } else {
        encounters.append(
          .text(run.text(in: range), of: run.node, isWhole: range.clamped(to: run.offsets) == run.offsets))
      }
      inside = around
    }
    return encounters
  }

  /// What a listener passes on the way from one trail to another.
  package static func encounters(from old: Trail, to new: Trail, namingStays: Bool = true) -> [Encounter] {
    let kept = zip(old, new).prefix { $0 == $1 }.count
    return old[kept...].reversed().map(Encounter.leave) + (namingStays ? new[..<kept].map(Encounter.stay) : [])
      + new[kept...].map(Encounter.enter)
  }
}

extension FlatText.Run {
  fileprivate func text(in range: Range<Int>) -> RichText {
    let part = range.clamped(to: offsets)
    guard part != offsets else { return text }
    return text[part.lowerBound - offsets.lowerBound..<part.upperBound - offsets.lowerBound]
  }
}

extension [NodeView] {
  /// Maps each text node in a label to the element that it names, for the elements here that have one of the roles. A
  /// heading or a control inside a label is left out.
  func labelTexts(of roles: Roles) -> [NodeID: NodeID] {
    guard !roles.isEmpty else { return [:] }
    var owners: [NodeID: NodeID] = [:]
    let labelled = filter { $0.node.roles.containsAny(of: roles) && !$0.node.isHidden }
    for owner in labelled.sorted(by: { $0.identity.number < $1.identity.number }) {
      func gather(_ view: NodeView) {
        if view.node.isText { owners[view.identity] = owner.identity }
        if !view.node.isControl, !view.node.isHeading { view.forEachChild(gather) }
      }
      for label in owner.related(by: .labelledBy) where label.isNext(to: owner) { gather(label) }
    }
    return owners
  }
}

extension NodeView {
  /// Whether this node is a label, a legend, or a child or sibling of `owner`.
  fileprivate func isNext(to owner: NodeView) -> Bool {
    [.label, .legend].contains(node.role) || parent?.identity == owner.parent?.identity
      || parent?.identity == owner.identity
  }
}
