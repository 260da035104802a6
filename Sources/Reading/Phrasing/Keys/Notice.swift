import Navigation
import SpokenText
import UITree

/// A screen reader's own answer to a key.
package enum Notice {
  case mode(Mode)
  case notFound(QuickKeyTarget, Movement)
  case wrapped(Movement)
  case notInContainer, notInTable, noDetails, blank
  case edgeOfTable(Movement, along: Cell.Header)
  case selected(RichText)
  case unselected(RichText)
  case selectionRemoved
  case gained(States)
}

extension Composer {
  /// A selection of this many characters or more is counted and not read.
  private static let longestSelection = 512

  /// `node` is where the listener is. It gives the language, and tells whether a selection is of a password.
  package func utterance(_ notice: Notice, at node: Node?, on platform: Platform?) -> Utterance {
    let node = node ?? Node()
    let part: Part =
      switch notice {
      case .mode(let mode): .term(mode == .browse ? .browseMode : .focusMode)
      case .notFound(let sought, let movement):
        .framed(
          movement.isForward ? .noNext : .noPrevious,
          [.unbroken([.several(sought.kind.term)] + Parts.of { $0.add(.atLevel, count: sought.level) })])
      case .wrapped(let movement): .term(movement.isForward ? .wrappingToTop : .wrappingToBottom)
      case .notInContainer: .term(.notInContainer)
      case .notInTable: .term(.notInTable)
      case .noDetails: .term(.noDetails)
      case .blank: .term(.blank)
      case .edgeOfTable(let movement, let axis):
        .term(
          [.next, .last].contains(movement)
            ? (axis == .row ? .endOfRow : .bottomOfColumn) : (axis == .row ? .startOfRow : .topOfColumn))
      case .selected(let text): .framed(.textSelected, parts(ofSelection: text, in: node))
      case .unselected(let text): .framed(.textUnselected, parts(ofSelection: text, in: node))
      case .selectionRemoved: .term(.selectionRemoved)
      case .gained(let states):
        .unbroken(
          Parts.of {
            $0.add(.expanded, if: states[.expanded])
            $0.addCurrentAndSort(in: states)
          })
      }
    return builder(for: node, on: platform).phrase([part])
  }

  private func parts(ofSelection text: RichText, in node: Node) -> [Part] {
    let count = text.characterCount
    if count >= Self.longestSelection || node.isSecure { return [.length(of: text)] }
    let spoken = count == 1 ? text.defaulting(sayAs: .characters) : text.withSpacesCollapsed ?? text
    return [.text(spoken, context: node.label)]
  }
}

extension QuickKeyTarget.Kind {
  fileprivate var term: ReaderTerm {
    switch self {
    case .heading: .heading
    case .link: .link
    case .unvisitedLink: .unvisitedLink
    case .visitedLink: .visitedLink
    case .formField: .formField
    case .button: .button
    case .textField: .editField
    case .comboBox: .comboBox
    case .checkbox: .checkbox
    case .radio: .radio
    case .pageTab: .tab
    case .list: .list
    case .listItem: .listItem
    case .table: .table
    case .landmark: .landmark
    case .main: .main
    case .article: .article
    case .image: .image
    case .frame: .frame
    case .blockquote: .blockquote
    case .separator: .separator
    case .embeddedObject: .embeddedObject
    case .annotation: .annotation
    case .clickable: .clickable
    case .paragraph: .paragraph
    case .textParagraph, .nonLinkText: .textParagraph
    }
  }
}
