import Support

/// The formats that a screen can arrive in.
package enum Format: String, Keyword {
  case utter, idb, wda, xcuitest, android, compose, flutter, cdp, puppeteer, playwright
}

package struct DumpOptions: Sendable {
  /// The format to insist on. Otherwise the content decides.
  package var format: Format?
  /// Which of several captures to read, counted from 1. Otherwise the last.
  package var index: Int?
  package var includesStatusBar: Bool
  /// The id, label or role of the part to read. Otherwise all of it.
  package var within: String?

  package init(format: Format? = nil, index: Int? = nil, includesStatusBar: Bool = false, within: String? = nil) {
    self.format = format
    self.index = index
    self.includesStatusBar = includesStatusBar
    self.within = within
  }
}
