import SpokenText
import Support

package enum Container: String, Keyword {
  case group, list, series, tabBar, table, landmark, dialog, alert
}

package enum Grouping: String, Keyword {
  case combine, contain, ignore
}

package enum Direction: String, Keyword {
  case ltr, rtl
}

package enum Liveness: String, Keyword {
  case polite, assertive
}

/// A kind of change that a live region announces.
package enum Relevance: Int, NumberedKeyword {
  case additions, removals, text

  package static let names: [String] = caseNames
}

package typealias Relevances = KeywordSet<Relevance>

extension Relevances {
  package static let usual: Relevances = [.additions, .text]
  private static let all: Relevances = [.additions, .removals, .text]

  /// `nil` if it is no word of `aria-relevant`.
  package init?(named name: String) {
    if name.lowercased() == "all" {
      self = .all
    } else if let relevance = Relevance(loosely: name) {
      self = [relevance]
    } else {
      return nil
    }
  }
}

/// The ARIA roles that have a word of their own and no trait or container to stand for them.
package enum Role: String, Keyword {
  case banner, navigation, main, complementary, contentinfo, search, form, region
  case radiogroup, listbox, menu, menubar, toolbar, tabpanel, tree, grid, article, figure
  case spinbutton, option, treeitem, meter, separator, alertdialog, iframe
  case status, log, note, tooltip, descriptionList, term, definition, figcaption
}

/// How a node's children are put in reading order.
package enum Order: Equatable, Sendable {
  /// By sort priority, then by rows.
  case automatic
  /// As listed, whatever their frames.
  case given
  /// These ids first, then the rest.
  case ids([String])
}

/// A place in a table, counted from 1.
package struct Cell: Equatable, Sendable {
  package enum Header: String, Keyword {
    case row, column
  }

  package var row: Int?
  package var column: Int?
  package var rowSpan: Int
  package var columnSpan: Int
  package var header: Header?

  package init(row: Int?, column: Int?, rowSpan: Int = 1, columnSpan: Int = 1, header: Header? = nil) {
    self.row = row
    self.column = column
    self.rowSpan = rowSpan
    self.columnSpan = columnSpan
    self.header = header
  }
}

/// "2 of 5".
package struct Position: Equatable, Sendable {
  package var index: Int
  package var count: Int

  package init(_ index: Int, of count: Int) {
    self.index = index
    self.count = count
  }
}

/// An extra fact about an element. An important one is spoken with it, and the rest wait in a rotor.
package struct CustomContent: Equatable, Sendable {
  package var label: RichText?
  package var value: RichText?
  package var isImportant: Bool

  package init(label: RichText?, value: RichText?, isImportant: Bool) {
    self.label = label
    self.value = value
    self.isImportant = isImportant
  }
}
