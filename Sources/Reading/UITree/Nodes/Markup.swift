import SpokenText
import Support

/// What a page's markup tells of a node, beyond its role and its states. docs/trees.md describes each key.
package struct Markup: Equatable, Sendable {
  /// What `aria-haspopup` says that a control opens.
  package enum Popup: String, Keyword {
    case menu, listbox, tree, grid, dialog
  }

  /// The HTML controls that some readers tell from others of the same role.
  package enum Control: String, Keyword {
    case select, datalist, summary, color, date, time, dateTime
  }

  package enum Feature: Int, NumberedKeyword {
    case editable, autocomplete, selectable, samePage, wrapsImage, hasDetails, namedByContent, ariaDescription
    /// Its value is a state in the author's own words, which takes the place of "checked" and the like.
    case stateInWords

    package static let names: [String] = caseNames
  }

  // These two are for the audit, and are never said.
  /// CSS that finds the element, with `>>>` at each frame and shadow root.
  package var selector: String?
  /// The words that are drawn in a control, where they are not its name.
  package var shownText: RichText?

  /// The drawn text that names a field or a container, and that some readers stop at.
  package var caption: RichText?
  /// The bullet or the number with which a list item's label starts.
  package var marker: RichText?
  /// The text nodes that a live label is made of, if there are several.
  package var pieces: [RichText] = []
  package var popup: Popup?
  package var control: Control?
  package var features: KeywordSet<Feature> = []
  /// A slider's least and greatest values.
  package var range: ClosedRange<Double>?
  /// How many items a list has.
  package var itemCount: Int?
  /// Whether the Tab key comes to it, where its traits would suggest otherwise.
  package var takesTab: Bool?

  package init() {}

  /// About how many bytes its texts hold.
  var size: Int { pieces.reduce((caption?.size ?? 0) + (marker?.size ?? 0)) { $0 + $1.size } }

  mutating func changeTexts(_ change: (RichText) -> RichText) {
    shownText = shownText.map(change)
    caption = caption.map(change)
    marker = marker.map(change)
    pieces = pieces.map(change)
  }
}

extension String {
  /// Starts an id that a browser gave and no author did. It holds only while that page is open.
  package static let transientIDMark: String = "@"

  package var isTransientID: Bool { hasPrefix(Self.transientIDMark) && dropFirst().first?.isNumber == true }
}
