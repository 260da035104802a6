import SpokenText
import UITree

/// A group, as a listener meets it on the way in or out.
@dynamicMemberLookup
struct Boundary {
  private static let termsOfKinds: [Container: ReaderTerm] = [
    .group: .group, .series: .group, .list: .list, .tabBar: .tabList, .table: .table, .landmark: .landmark,
    .dialog: .dialog, .alert: .alert,
  ]

  private let group: Group
  /// How many lists are around it.
  let nesting: Int

  /// `groups` are all those around a stop, outermost first.
  init(of groups: [Group], at level: Int) {
    group = groups[level]
    nesting = group.isList ? groups[..<level].count(where: \.isList) : 0
  }

  subscript<Fact>(dynamicMember fact: KeyPath<Group, Fact>) -> Fact { group[keyPath: fact] }

  /// What it is. A style's grammar goes by this, and its vocabulary gives the word.
  var term: ReaderTerm { group.role?.term ?? Self.termsOfKinds[group.kind] ?? .group }

  /// The author's word for what it is, or else the reader's.
  var roleWord: [Part] { [group.roleDescription.map { .text($0, context: nil) } ?? .term(term)] }

  /// A figure is named by its caption, although Chromium's tree no longer says so.
  var name: RichText? { group.label ?? (group.role == .figure ? group.caption : nil) }

  var isAnonymous: Bool { group.kind == .group && group.role == nil && name == nil && group.roleDescription == nil }
  var itemsOrTerms: Int? { term == .descriptionList ? group.termCount : group.itemCount }
  var size: [Part] { [.counted(.tableSize, group.rowCount, of: group.columnCount)] }
}
