import Navigation
import SpokenText
import UITree

/// One thing that a rule can say of a node. It says nothing where the node lacks that thing.
struct Field: Sendable {
  /// Whether the field marks the place of the node's own text among a rule's other fields.
  private(set) var isText = false
  let parts: @Sendable (Visit) -> [Part]

  init(_ parts: @escaping @Sendable (Visit) -> [Part]) { self.parts = parts }

  static func adding(_ fill: @escaping @Sendable (Visit, inout Parts) -> Void) -> Field {
    Field { visit in Parts.of { fill(visit, &$0) } }
  }
}

extension [Field] {
  func parts(for visit: Visit) -> [Part] { flatMap { $0.parts(visit) } }
}

/// Fields that are made of others.
extension Field {
  static func when(_ holds: @escaping @Sendable (Visit) -> Bool, _ fields: Field...) -> Field {
    Field { holds($0) ? fields.parts(for: $0) : [] }
  }

  static func unless(_ holds: @escaping @Sendable (Visit) -> Bool, _ fields: Field...) -> Field {
    Field { holds($0) ? [] : fields.parts(for: $0) }
  }

  /// The first of them that has something to say.
  static func either(_ fields: Field...) -> Field {
    Field { visit in fields.lazy.map { $0.parts(visit) }.first { !$0.isEmpty } ?? [] }
  }

  static func all(_ fields: [Field]) -> Field { Field(fields.parts) }

  static func word(_ term: ReaderTerm) -> Field { Field { _ in [.term(term)] } }

  /// The fields in a term's gap, as in "out of {what}".
  static func framed(_ frame: ReaderTerm, _ fields: Field...) -> Field {
    Field { visit in
      let inner = fields.parts(for: visit)
      return inner.isEmpty ? [] : [.framed(frame, inner)]
    }
  }

  /// With no comma between them.
  static func unbroken(_ fields: Field...) -> Field {
    Field { visit in
      let inner = fields.parts(for: visit)
      return inner.isEmpty ? [] : [.unbroken(inner)]
    }
  }

  static func state(_ state: State, _ term: ReaderTerm) -> Field { adding { $1.add(term, if: $0.states[state]) } }
}

/// Texts.
extension Field {
  /// As much of the text in the node as is being read, or all of it if the node is being described.
  static let text: Field = {
    var field = Field { $0.read($0.text.extent(of: $0.view.identity)) }
    field.isText = true
    return field
  }()

  static let firstLine = Field { $0.read($0.first(.line)) }
  static let name = Field { $0.element.label }
  static let hiddenName = when(\.hasHiddenName, name)
  static let nameBesideText = when(\.hasNameBesideText, name)
  /// A figure is named by its caption, although Chromium's tree does not say so.
  static let nameOrCaption = either(
    name,
    adding { $1.add($0.view.content.first { $0.node.role == .figcaption }.flatMap($0.words), if: $0.role == .figure) })
  static let nameOrText = either(name, text)
  /// A dot for each character of a password.
  static let value = Field { $0.element.contentOrBullets }
  static let placeholder = unless(\.hasValue, Field { $0.element.placeholder })
  static let lineAtCaret = Field { $0.lineAtCaret }
  static let description = adding { $1.add($0.node.hint, if: $0.narrator.saysDescriptions) }
  static let ariaDescription = when({ $0.states[.ariaDescription] }, description)
  static let otherDescription = unless({ $0.states[.ariaDescription] }, description)
  static let shortcut = adding { $1.add($0.node.shortcut.map { RichText($0) }) }
  /// What is wrong with a field, and an app's important custom content.
  static let error = Field { $0.element.details }
}

/// Roles and states.
extension Field {
  /// The author's word for the role, or else the reader's.
  static let role = Field { $0.element.roleWord($0.term) }
  static let headingLevel = adding { visit, parts in
    if let own = visit.node.roleDescription { parts.add(own) } else { parts.addHeading(of: visit.node) }
  }
  static let linkRole = Field { $0.element.roleWord($0.element.termTellingLinks) }
  static let orientation = adding {
    $1.add($0.states[.vertical] ? .vertical : .horizontal, if: $0.node.roleDescription == nil && $0.term == .adjustable)
  }
  static let checked = adding { $1.add($0.element.checkState) }
  static let pressed = adding { $1.add($0.element.pressedState) }
  static let onOrOff = Field { $0.element.switchState }
  static let popup = adding { $1.add($0.element.popup) }
  static let currentAndSort = adding { $1.addCurrentAndSort(in: $0.states) }
  static let expansion = adding { $1.add([.expanded: .expanded, .collapsed: .collapsed], in: $0.states) }
  static let disabled = state(.disabled, .dimmed)
  static let selected = state(.selected, .selected)
  static let readOnly = state(.readOnly, .readOnly)
  static let required = state(.required, .required)
  static let invalid = state(.invalid, .invalid)
  static let notSelected = adding { $1.add(.notSelected, if: $0.states[.selectable] && !$0.states[.selected]) }
}

/// Places.
extension Field {
  static let position = adding { $1.add($0.node.position) }
  static let level = adding { $1.add(.itemLevel, count: $0.node.level) }
  /// The outermost list or quotation has no level, and one inside it is at level 1.
  static let nestingLevel = adding { $1.add(.level, count: $0.depth > 1 ? $0.depth - 1 : nil) }
  static let itemCount = adding { $1.add(items: $0.itemCount) }
  /// As `itemCount`, but a description list counts only its terms.
  static let itemOrTermCount = adding { $1.add(items: $0.termCount ?? $0.itemCount) }
  static let size = Field { visit in
    let size = visit.text.table(visit.view).size
    return size.rows == 0 ? [] : [.counted(.tableSize, size.rows, of: size.columns)]
  }
  static let rowHeaders = adding { visit, parts in
    for header in visit.headers(.row) { parts.add(visit.words(of: header)) }
  }
  static let columnHeaders = adding { visit, parts in
    for header in visit.headers(.column) { parts.add(visit.words(of: header)) }
  }
  static let row = adding { $1.add(.row, count: $0.cell?.entry.rows.lowerBound) }
  static let column = adding { $1.add(.column, count: $0.cell?.entry.columns.lowerBound) }
  static let rowOfTotal = Field {
    $0.cell.map { [.counted(.rowOfTotal, $0.entry.rows.lowerBound, of: $0.table.size.rows)] } ?? []
  }
  static let columnOfTotal = Field {
    $0.cell.map { [.counted(.columnOfTotal, $0.entry.columns.lowerBound, of: $0.table.size.columns)] } ?? []
  }
}

extension Visit {
  /// The reader's word for its role.
  var term: ReaderTerm? {
    if let own = role.term { return own }
    if role == .header { return node.role == .rowheader ? .rowHeader : .columnHeader }
    if role == .heading { return .heading }
    if role == .table, node.role == .treegrid { return .treeGrid }
    if role == .list, node.role == .feed { return .list }
    return node.container.map { node.specificRole?.term ?? $0.term } ?? element.term
  }

  var itemCount: Int? {
    guard node.itemCount == nil, [.listBox, .menu, .menuBar, .tabList, .tree].contains(role) || node.role == .feed
    else {
      return node.itemCount
    }
    return view.firstNode { $0.isControl }.flatMap { text.element($0).position?.count }
      ?? (node.role == .feed ? view.content.count : nil)
  }

  var termCount: Int? {
    guard node.role == .descriptionList else { return nil }
    return view.content.flatMap { $0.node.role == .generic ? $0.content : [$0] }.count { $0.node.role == .term }
  }
}
