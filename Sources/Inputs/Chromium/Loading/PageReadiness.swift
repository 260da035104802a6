import Navigation
import SpokenText
import Support
import TreeFormats
import UITree

/// Waits until a page that has loaded is ready to be judged.
struct PageReadiness {
  /// What must rest for a page to be ready. Clocks, counters and spinners change only their digits and symbols.
  private struct StopSummary: Equatable {
    let kind: Node.Kind
    let words: String
  }

  private static let timeBetweenReadings: Duration = .seconds(1)

  let tab: Tab
  let options: DumpOptions

  /// The page, and the omissions that its tree does not show.
  func captureOnceReady() throws -> (page: Tree, omissions: [Diagnostic]) {
    guard case .whenItSays(let text) = options.readiness else {
      let (page, stillness) = try captureOnceWhole(within: Timeout.readiness, isApp: false)
      let failures = tab.requests?.otherFailures ?? []
      return (page, try omissions(for: stillness, of: page) + failures)
    }
    try waitUntilItSays(text)
    return (try captureOnceWhole(within: Timeout.settling, isApp: true).page, [])
  }

  private func captureOnceWhole(within timeout: Duration, isApp: Bool) throws -> (
    page: Tree, stillness: Tab.Stillness
  ) {
    let deadline = Instant.now + timeout
    while true {
      let stillness = try tab.waitUntilStill(deadline: deadline, isApp: isApp)
      try tab.requireArrival()
      let page = try capture()
      let isWhole = !options.lacksContent(of: page)
      if isWhole || Instant.now >= deadline { return (page, stillness) }
    }
  }

  private func omissions(for stillness: Tab.Stillness, of page: Tree) throws -> [Diagnostic] {
    let remedy = "if it never ends, name a text of the finished page with --wait-for"
    switch stillness {
    case .still:
      return []
    case .awaiting(let request):
      let cause = "after \(Timeout.readiness.inWholeSeconds), the page was still waiting for \(request)"
      return [Diagnostic(cause, remedy: remedy)]
    case .restless:
      try tab.devTools.wait(within: Self.timeBetweenReadings) { false }
      guard summaries(of: page) != summaries(of: try capture()) else { return [] }
      return [
        Diagnostic("the page's words are still changing", remedy: remedy + ", or read --within a part that rests")
      ]
    }
  }

  private func waitUntilItSays(_ text: String) throws {
    let deadline = Instant.now + Timeout.response
    while try !Screen(capture()).says(text) {
      guard Instant.now < deadline else {
        let cause = "within \(Timeout.response.inWholeSeconds), no label on the page came to hold"
        throw Diagnostic(cause, quoting: text, remedy: "read it without --wait-for, to see what it does say")
      }
      _ = try tab.waitUntilStill(deadline: .now + Self.timeBetweenReadings)
    }
  }

  private func capture() throws -> Tree { try tab.retryingAfterLoad(tab.wholeTree) }

  private func summaries(of page: Tree) -> [StopSummary] {
    options.judgedPart(of: page).stops.map(\.node).map { node in
      let text = [node.label, node.value].compactMap { $0?.shown }.joined()
      // A percentage that moves tells of work that is under way.
      let percentages = text.contains("%") ? text.matches(of: /[\d.,]{1,8}\s?%/).map(\.output) : []
      return StopSummary(kind: node.kind, words: text.filter(\.isLetter) + percentages.joined())
    }
  }
}
