import Navigation
import SpokenText
import UITree

extension Container {
  var term: ReaderTerm {
    switch self {
    case .group, .series: .group
    case .list: .list
    case .tabBar: .tabList
    case .table: .table
    case .landmark: .landmark
    case .dialog: .dialog
    case .alert: .alert
    }
  }
}

/// A group, as a listener meets it on the way in or out.
extension Group {
  /// The term for the group's role. A style's vocabulary gives the word.
  var term: ReaderTerm { role?.term ?? kind.term }

  /// The author's word for the role, or else the reader's.
  var roleWord: [Part] { [roleDescription.map { .text($0, context: nil) } ?? .term(term)] }

  /// A figure is named by its caption, although Chromium's tree does not say so.
  var name: RichText? { label ?? (role == .figure ? figureCaption : nil) }

  var isAnonymous: Bool { kind == .group && role == nil && name == nil && roleDescription == nil }

  /// That the answer to a group of choices is invalid, and why.
  var invalidAndError: [Part] { isInvalid ? [.term(.invalid)] + Parts.of { $0.add(error) } : [] }

  var size: [Part] { [.counted(.tableSize, rowCount, of: columnCount)] }
}
