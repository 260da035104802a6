import Support
import UITree

/// What a quick key looks for.
package struct QuickKeyTarget: Hashable, Sendable {
  package enum Kind: String, Keyword {
    case heading, link, unvisitedLink, visitedLink, formField, button, textField, comboBox, checkbox, radio
    case pageTab, list, listItem, table, landmark, main, article, image, frame, blockquote, separator, embeddedObject
    case annotation, clickable, paragraph
    /// A paragraph that has the punctuation of prose.
    case textParagraph
    /// Text that follows a run of links.
    case nonLinkText

    /// Also accepts the name in the plural.
    package init?(named name: String) {
      guard
        let kind = Kind(loosely: name)
          ?? Kind.allCases.first(where: {
            [$0.name + "s", $0.name + "es"].map(\.foldedKeyword).contains(name.foldedKeyword)
          })
      else { return nil }
      self = kind
    }
  }

  package let kind: Kind
  /// For a heading.
  package let level: Int?

  /// Roles that one reader counts as this kind, or does not, unlike the others.
  private let added: Roles
  private let excepted: Roles

  package init(_ kind: Kind, level: Int? = nil, adding added: Roles = [], except excepted: Roles = []) {
    (self.kind, self.level, self.added, self.excepted) = (kind, level, added, excepted)
  }

  /// The kinds that are found by their text match no node.
  func matches(_ view: NodeView) -> Bool {
    let (node, roles) = (view.node, view.node.roles)
    guard !roles.containsAny(of: added.union(excepted)) else { return roles.containsAny(of: added) }
    let isChoice = roles.containsAny(of: [.menuitem, .option, .treeitem])
    let isWidget = (node.isControl && !isChoice) || roles.containsAny(of: [.listbox, .tree])
    return switch kind {
    case .heading:
      roles[.heading] && (level == nil || node.headingLevel == level)
        && (!node.isControl || view.parent?.node.roles[.heading] != true)
    // The browser does not tell which links have been followed.
    case .link, .unvisitedLink: roles[.link]
    case .visitedLink, .textParagraph, .nonLinkText: false
    case .formField: isWidget && !roles[.link]
    case .button: roles[.button] && !roles[.switch]
    case .textField: node.isField || node.states[.editable]
    case .comboBox: roles[.combobox]
    case .checkbox: roles.containsAny(of: [.checkbox, .switch]) && !isChoice
    case .radio: roles[.radio] && !isChoice
    case .pageTab: roles[.tab]
    case .list: roles.containsAny(of: [.list, .descriptionList, .listbox])
    case .listItem: roles.containsAny(of: [.listitem, .term, .definition])
    case .table: roles[.table]
    case .landmark: roles[.landmark] && (node.label != nil || ![.form, .region].contains(node.role))
    case .main: roles[.main]
    case .article: roles[.article]
    case .image: roles[.image]
    case .frame: roles[.iframe]
    case .blockquote: roles[.blockquote]
    case .separator: roles[.separator]
    case .embeddedObject: roles.containsAny(of: [.application, .dialog, .alertdialog])
    case .annotation: roles.containsAny(of: [.deletion, .insertion, .mark, .comment, .suggestion])
    case .clickable: node.states[.clickHandler]
    case .paragraph: roles[.paragraph]
    }
  }
}
