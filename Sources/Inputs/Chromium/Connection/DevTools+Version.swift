import Support

extension DevTools {
  /// Before this, the browser does not tell when a navigation starts, and a script cannot follow ARIA's references.
  private static let oldestChromium = 135

  /// An older browser would answer most questions, and so be half read.
  func requireRecentVersion() throws {
    let answer = try answer(to: ask("Browser.getVersion"))
    // A browser that only embeds Chromium names it in its user agent, which a test may also have replaced.
    let versions = ["product", "userAgent"].lazy.compactMap { key in
      answer[key]?.string?.firstMatch(of: /(?:Chrome|Chromium|Edg)\/(\d+)/).flatMap { Int($0.1) }
    }
    version = versions.first
    guard let version, version < Self.oldestChromium else { return }
    throw Unavailable(
      "the browser is Chromium \(version), and utter needs \(Self.oldestChromium) or later",
      remedy: "upgrade it, or name a newer one with \(OwnBrowser.variable)")
  }
}
