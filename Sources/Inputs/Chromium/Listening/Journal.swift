import ScreenReader
import Support

/// What a browser has done, as the events for a screen reader.
package struct News: Sendable {
  package var events: [Event] = []
  /// What kept something from being heard.
  package var faults: [Diagnostic] = []
  /// Why there will be no more, if the browser has gone.
  package var end: Unavailable?
}

/// What has happened since the page was last looked at. Messages are kept as they came. The focus is only looked up
/// afterwards, so all that is kept of it is its place among them.
struct Journal {
  private static let mostEvents = 2000

  private var news = News()
  /// How many of the events come before what a look finds.
  private var placeOfLook = 0
  private(set) var isLookUrgent = false
  private(set) var isLookDue = false

  var hasNews: Bool { !news.events.isEmpty || !news.faults.isEmpty }

  mutating func add(_ happening: Happening) {
    switch happening {
    case .shown, .focusMoved: (placeOfLook, isLookUrgent, isLookDue) = (news.events.count, true, true)
    case .changed: isLookDue = true
    case .used: break
    case .fault(let fault): if !news.faults.contains(fault) { news.faults.append(fault) }
    case .event(let event):
      guard news.events.count < Self.mostEvents else { return add(.fault(.tooTalkative)) }
      news.events.append(event)
      // The echo of a key comes before what the key has changed.
      if case .typed = event { placeOfLook = news.events.count }
    }
  }

  mutating func beginLook() { (isLookUrgent, isLookDue) = (false, false) }

  /// Gives all, with what a look has found in its place.
  mutating func take(adding found: [Event]) -> News {
    defer { (news, placeOfLook) = (News(), 0) }
    news.events.insert(contentsOf: found, at: placeOfLook)
    return news
  }
}
