import Navigation
import SpokenText
import UITree

/// A group, as a listener meets it on the way in or out.
extension Group {
  private static let termsOfKinds: [Container: ReaderTerm] = [
    .group: .group, .series: .group, .list: .list, .tabBar: .tabList, .table: .table, .landmark: .landmark,
    .dialog: .dialog, .alert: .alert,
  ]

  /// What it is. A style's grammar goes by this, and its vocabulary gives the word.
  var term: ReaderTerm { role?.term ?? Self.termsOfKinds[kind] ?? .group }

  /// The author's word for what it is, or else the reader's.
  var roleWord: [Part] { [roleDescription.map { .text($0, context: nil) } ?? .term(term)] }

  /// A figure is named by its caption, although Chromium's tree does not say so.
  var name: RichText? { label ?? (role == .figure ? figureCaption : nil) }

  /// Whether its author has given it neither a name nor a word for its role.
  var isUndescribed: Bool { name == nil && roleDescription == nil }
  var isAnonymous: Bool { kind == .group && role == nil && isUndescribed }
  /// Whether it is only a part of a description list or a figure, which no reader enters or leaves.
  var isMerePart: Bool { [.term, .definition, .caption].contains(term) }
  var isNestedList: Bool { isList && listDepth > 1 }
  var itemsOrTerms: Int? { term == .descriptionList ? termCount : itemCount }
  /// That the answer to a group of choices is invalid, and why.
  var refusal: [Part] { isInvalid ? [.term(.invalid)] + Parts.of { $0.add(error) } : [] }

  var size: [Part] { [.counted(.tableSize, rowCount, of: columnCount)] }
}
