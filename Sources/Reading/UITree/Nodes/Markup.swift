import SpokenText

/// What a page's markup tells of a node. It is for the audit, and is never said. It is a class to keep nodes small.
package final class Markup: Sendable, Equatable {
  /// CSS that finds the element, with `>>>` at each frame and shadow root.
  package let selector: String?
  /// The words that are drawn in a control, where they are not its name.
  package let shownText: RichText?

  package init?(selector: String?, shownText: RichText?) {
    guard selector != nil || shownText != nil else { return nil }
    self.selector = selector
    self.shownText = shownText
  }

  package static func == (left: Markup, right: Markup) -> Bool {
    left.selector == right.selector && left.shownText == right.shownText
  }
}

extension String {
  /// Starts an id that a browser gave and no author did. It holds only while that page is open.
  package static let transientIDMark: String = "@"

  package var isTransientID: Bool { hasPrefix(Self.transientIDMark) && dropFirst().first?.isNumber == true }
}
