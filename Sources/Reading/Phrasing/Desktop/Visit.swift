import Navigation
import SpokenText
import UITree

/// One node, as a listener meets it in one utterance. A rule's fields and conditions ask this.
struct Visit {
  struct CellPlace {
    let entry: Table.Entry
    let table: Table
    /// The cell of the same table that was heard last.
    let previous: Table.Entry?
  }

  let view: NodeView
  let element: Element
  let role: SpokenRole
  /// As things stood when the listener came to the node.
  let narrator: Narrator
  let cell: CellPlace?
  /// Whether the listener was in the node already.
  let wasInside: Bool

  var node: Node { element.node }
  var states: States { node.states }
  var cause: Cause { narrator.cause }
  var text: TextNavigator { narrator.text }

  /// What tells the meaning of the numbers inside the node: its column's header, or the name of a container.
  var context: RichText? {
    let header = headers(.column).first.flatMap(words)
    return header ?? (node.container == nil ? nil : node.label) ?? element.outerLabel
  }

  /// Another node's name, or else its text.
  func words(of other: NodeView) -> RichText? {
    other.node.label ?? other.text ?? text.extent(of: other.identity).flatMap(text.plainText)?.withSpacesCollapsed
  }

  func headers(_ axis: Cell.Header) -> [NodeView] {
    cell.map { $0.table.headers(axis, of: $0.entry).compactMap { text[$0] } } ?? []
  }

  /// How many of the node and its ancestors have its role.
  var depth: Int { view.lineage.count { SpokenRole($0) == role } }

  /// Reads some of the text inside the node.
  func read(_ range: Range<Int>?, in text: TextNavigator? = nil) -> [Part] {
    guard let range else { return [] }
    return narrator.inner(of: view, in: text ?? self.text).parts(reading: range)
  }

  func first(_ unit: TextUnit) -> Range<Int>? { text.first(unit, in: view.identity) }
}

/// Conditions.
extension Visit {
  var isQuery: Bool { cause.isQuery }
  var isNamed: Bool { node.label != nil }
  var isDescribed: Bool { node.label != nil || node.hint != nil || node.roleDescription != nil }
  var hasValue: Bool { node.value != nil }
  var isSecure: Bool { node.isSecure }
  var isInLink: Bool { view.ancestors.contains { $0.node.roles[.link] } }
  var isInList: Bool { view.ancestors.contains { $0.node.roles[.list] } }

  /// Whether nothing has been read before the node in this utterance.
  var opensUtterance: Bool { !narrator.hasReadText }

  /// Whether the text that is being read includes the node's first character, or its last.
  var startsHere: Bool { narrator.range.map { $0.lowerBound <= extent?.lowerBound ?? 0 } ?? true }
  var endsHere: Bool { narrator.range.map { $0.upperBound >= extent?.upperBound ?? 0 } ?? true }

  /// Whether nothing outside the node is being read.
  var isAlone: Bool { narrator.range.map { extent?.clamped(to: $0) == $0 } ?? true }

  var isInNewRow: Bool { cell.map { $0.entry.rows.first != $0.previous?.rows.first } ?? false }
  var isInNewColumn: Bool { cell.map { $0.entry.columns.first != $0.previous?.columns.first } ?? false }

  /// Whether a tree's item is at another level than the last that was heard.
  var isAtNewLevel: Bool { node.level != narrator.previous.reversed().lazy.compactMap { text[$0]?.node.level }.first }

  /// Whether the node's name is not its text, and cannot be read anywhere else.
  var hasHiddenName: Bool {
    hasNameBesideText && (view.drawnLabels.isEmpty || node.nameSource == .attribute) && node.drawn.caption == nil
  }

  var hasNameBesideText: Bool {
    guard let name = node.label, node.nameSource != .contents else { return false }
    // An app's element has no text but its name and its value.
    guard node.nameSource != nil || !view.childIDs.isEmpty || element.holdsValue else { return false }
    guard view.isObject || node.isControl || node.isHeading || role == .application else { return true }
    return element.holdsValue || extent.flatMap(text.plainText)?.withSpacesCollapsed?.key != name.key
  }

  private var extent: Range<Int>? { text.extent(of: view.identity) }
}

/// The text of a field or an editor.
extension Visit {
  /// Where the caret is not known, Tab has selected all of a field of one line, and nothing of any other.
  var selectedText: [Part] {
    guard let selection = narrator.selection else {
      return role == .multilineField || role == .editor ? [] : element.contentOrBullets
    }
    let editor = text.editor(view.identity)
    return editor.range(of: selection).map { range in
      range == editor.extent(of: view.identity) && view.childIDs.isEmpty
        ? element.contentOrBullets : element.parts(of: editor.plainText(in: range))
    } ?? []
  }

  var lineAtCaret: [Part] {
    let editor = text.editor(view.identity)
    return read(editor.line(at: narrator.selection?.caret), in: editor)
  }
}

extension Element {
  /// The parts for a piece of the element's value, which are bullets in a password.
  func parts(of text: RichText?) -> [Part] {
    guard let text = text?.withSpacesCollapsed else { return [] }
    var part = node
    part.value = text
    return formerly(part).contentOrBullets
  }
}
