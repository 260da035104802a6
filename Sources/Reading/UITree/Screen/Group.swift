import SpokenText

/// A container, and the stops inside it.
package struct Group: Equatable, Sendable {
  package let kind: Container
  /// Whether it has a role and is no container, as a note or a form without a name. Only some readers speak of those.
  package let isMinor: Bool
  package let role: Role?
  package let roleDescription: RichText?
  package let label: RichText?
  /// On the web, what is said after its name on the way in.
  package let description: RichText?
  /// Tells it from every other group of the screen, and finds its node in the tree.
  package let identity: NodeID?
  package let parent: Int?
  package internal(set) var stops: Range<Int>

  package let isRequired: Bool
  package let position: Position?
  /// The drawn text that names it.
  package let caption: RichText?
  /// For a date or a time, which a browser draws as a group of parts.
  package let control: Markup.Control?
  /// How many lists it is in, or is itself.
  package private(set) var listDepth: Int
  /// For a list, where that is known.
  package internal(set) var itemCount: Int?
  /// For a figure: the words of the stops in its caption.
  package internal(set) var figureCaption: RichText?
  /// For a description list.
  package internal(set) var termCount: Int = 0

  // For a table.
  package internal(set) var rowCount: Int = 0
  package internal(set) var columnCount: Int = 0
  var rowHeaders = Headers()
  var columnHeaders = Headers()

  package var isLandmark: Bool { kind == .landmark }
  package var isTable: Bool { kind == .table }
  package var isList: Bool { kind == .list || role == .descriptionList }

  /// It has no stops yet.
  init(_ node: Node, label: RichText?, description: RichText?, parent: Int?, listsAround: Int) {
    let markup = node.markup
    kind = node.containerKind ?? .group
    isMinor = node.containerKind == nil
    role = node.role
    roleDescription = node.roleDescription
    self.label = label
    self.description = description
    identity = node.identity
    self.parent = parent
    stops = 0..<0
    isRequired = node.traits[.required]
    position = node.position
    caption = markup.caption
    control = markup.control
    itemCount = markup.itemCount
    listDepth = listsAround
    if isList { listDepth += 1 }
  }
}
