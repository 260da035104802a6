import Support

/// The formats that a screen can arrive in.
package enum Format: String, Keyword {
  case utter, idb, wda, xcuitest, android, compose, flutter, cdp, puppeteer, playwright
}
