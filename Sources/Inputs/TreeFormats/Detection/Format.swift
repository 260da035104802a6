import Support

/// The formats that a screen can arrive in.
package enum Format: String, Keyword {
  case utter, idb, wda, xcuitest, android, compose, roborazzi, flutter, cdp, puppeteer, playwright
  case accessibilitySnapshot = "accessibility-snapshot"
  /// Any of the files in which apps keep their strings.
  case catalogue
}
