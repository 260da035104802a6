import SpokenText
import Support

/// How a page lays a node out, as CSS's `display` has it.
package enum Flow: String, Keyword {
  case block, inline, inlineBlock
}

/// Where a node's label comes from.
package enum NameSource: String, Keyword {
  case contents, attribute, otherNodes
}

/// What `aria-haspopup` says that a control opens.
package enum Popup: String, Keyword {
  case menu, listbox, tree, grid, dialog
}

package enum Relation: String, Keyword {
  case labelledBy, describedBy, errorMessage, details, controls, activeDescendant
}

/// The nodes that a node refers to. One that is not in the tree is passed over.
package struct Relations: Equatable, Sendable {
  private var targets: [Relation: [NodeID]] = [:]

  package init() {}

  package var isEmpty: Bool { targets.isEmpty }

  package subscript(relation: Relation) -> [NodeID] {
    get { isEmpty ? [] : targets[relation] ?? [] }
    set { targets[relation] = newValue.isEmpty ? nil : newValue }
  }
}

/// The text nodes in and beside an element. A page's stops work these out, and a tree without text nodes can give them.
package struct DrawnText: Equatable, Sendable {
  /// The text that names a field or a container.
  package var caption: RichText?
  /// The bullet or the number with which a list item's label starts.
  package var marker: RichText?
  /// The text nodes that a live label is made of, if there are several.
  package var pieces: [RichText] = []
  /// The words that are drawn in a control, where they are not its name. Only the audit asks.
  package var unspoken: RichText?
  /// The white space before and after a field's value, which the caret can be in.
  package var padding: Padding = Padding()
  /// The offsets at which the browser has wrapped the text. They depend on fonts, so only a live page has them.
  package var wraps: [Int] = []

  package init() {}

  /// About how many bytes it holds.
  var size: Int { pieces.reduce((caption?.size ?? 0) + (marker?.size ?? 0)) { $0 + $1.size } }

  mutating func changeTexts(_ change: (RichText) -> RichText) {
    (caption, marker, pieces, unspoken) = (
      caption.map(change), marker.map(change), pieces.map(change), unspoken.map(change)
    )
  }
}

package struct Padding: Equatable, Sendable {
  package var leading: String = ""
  package var trailing: String = ""

  package init() {}

  /// Whatever is not white space is dropped.
  package init(leading: String, trailing: String) {
    (self.leading, self.trailing) = (leading.filter(\.isWhitespace), trailing.filter(\.isWhitespace))
  }

  package init(around value: String) {
    let leading = value.prefix(while: \.isWhitespace)
    let trailing = value.dropFirst(leading.count).reversed().prefix(while: \.isWhitespace).reversed()
    self.init(leading: String(leading), trailing: String(trailing))
  }
}

/// `aria-rowcount` and `aria-colcount`.
package struct DeclaredSize: Equatable, Sendable {
  package let rows: Int?
  package let columns: Int?

  package init(rows: Int? = nil, columns: Int? = nil) { (self.rows, self.columns) = (rows, columns) }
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
