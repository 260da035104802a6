import SpokenText
import Support
import UITree

/// The kinds of group that every style speaks of.
package enum Container: String, Keyword {
  case group, list, series, tabBar, table, landmark, dialog, alert

  package var role: Role {
    switch self {
    case .group: .group
    case .list: .list
    case .series: .series
    case .tabBar: .tablist
    case .table: .table
    case .landmark: .landmark
    case .dialog: .dialog
    case .alert: .alert
    }
  }
}

extension Node {
  package var container: Container? {
    get { roles.containsAny(of: .containers) ? Container.allCases.first { roles[$0.role] } : nil }
    set { setRoles(Roles([newValue?.role].compactMap(\.self)), among: .containers) }
  }
}

/// A container, and the stops inside it.
package struct Group: Equatable, Sendable {
  package let kind: Container
  /// True for a group that is no container, such as a note or a form without a name. Only some readers speak of those.
  package let isMinor: Bool
  package let role: Role?
  package let roleDescription: RichText?
  package let label: RichText?
  /// On the web, what is said after its name on the way in.
  package let description: RichText?
  /// The group's node in the tree.
  package let identity: NodeID
  package let parent: Int?
  package internal(set) var stops: Range<Int>

  package let isRequired: Bool
  /// Whether a group of choices has an invalid answer. `error` says why.
  package let isInvalid: Bool
  package let error: RichText?
  package let position: Position?
  /// The drawn text that names the group.
  package internal(set) var caption: RichText?
  /// For a date or a time, which a browser draws as a group of parts.
  package let control: Role?
  /// For a list, where that is known.
  package internal(set) var itemCount: Int?
  /// For a figure: the words of the stops in its caption.
  package internal(set) var figureCaption: RichText?

  // For a table.
  package internal(set) var rowCount: Int = 0
  package internal(set) var columnCount: Int = 0
  var rowHeaders = Headers()
  var columnHeaders = Headers()

  package var isLandmark: Bool { kind == .landmark }
  package var isTable: Bool { kind == .table }
  package var isList: Bool { kind == .list || role == .descriptionList }

  /// The group has no stops yet. Without a `kind`, it is minor.
  init(_ node: Node, identity: NodeID, kind: Container?, parent: Int?) {
    (self.kind, isMinor, role, roleDescription) = (kind ?? .group, kind == nil, node.specificRole, node.roleDescription)
    (label, description, self.identity, self.parent, stops) = (node.label, node.hint, identity, parent, 0..<0)
    (isRequired, isInvalid, error) = (node.states[.required], node.flow != nil && node.states[.invalid], node.error)
    (position, caption, control, itemCount) = (node.position, node.drawn.caption, node.htmlControl, node.itemCount)
  }
}
