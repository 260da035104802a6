import Documents
import Support

/// Turns a log of Android's accessibility events into utter's own, a line at a time.
package struct AndroidEventLog: Sendable {
  package typealias Translated = (json: JSON, line: Int)

  /// One whose text has a line break.
  private struct Unfinished {
    var text: String
    let line: Int
    let prefix: LogPrefix
    var lineCount = 1
  }

  private static let mostLinesInEvent = 200
  /// A longer silence is a restart of the device, or another day's log.
  private static let longestGap = Int(Duration.seconds(3600) / .milliseconds(1))

  /// Once it has, every line that is no event is the log's own.
  package private(set) var hasBegun: Bool = false
  private var unfinished: Unfinished?
  /// The device's time of the last event, and how many milliseconds into the script that was.
  private var clock: (device: Int, script: Int)?
  private var lastFocus: String?

  package init() {}

  /// For a whole file, in which even the lines before the first event are the log's.
  package init(expecting text: [UInt8]) { hasBegun = Detector.isAndroidLog(text) }

  /// The events that the line completes.
  package mutating func take(_ text: String, line: Int) -> [Translated] {
    var events: [Translated] = []
    if AndroidEvent(text) != nil {
      events = finish()
      hasBegun = true
      let prefix = text.firstRange(of: "EventType: ").map { text[..<$0.lowerBound] } ?? ""
      unfinished = Unfinished(text: text, line: line, prefix: LogPrefix(prefix))
    } else if let prefix = unfinished?.prefix {
      unfinished?.text += "\n" + (prefix.removed(from: text) ?? text[...])
      unfinished?.lineCount += 1
    }
    guard let unfinished else { return events }
    let isOver = AndroidEvent(unfinished.text)?.isWhole == true || unfinished.lineCount >= Self.mostLinesInEvent
    return isOver ? events + finish() : events
  }

  /// Gives up waiting for the rest of an event.
  package mutating func finish() -> [Translated] {
    guard let written = unfinished.take(), let event = AndroidEvent(written.text), let json = event.translated else {
      return []
    }
    // A view that takes the keyboard's focus takes TalkBack's too.
    let focus = json["node"]?.compactText
    guard focus == nil || focus != lastFocus else { return [] }
    lastFocus = focus
    return [(json + ["at": .integer(event.number("EventTime").map { advance(to: $0) })], written.line)]
  }

  private mutating func advance(to time: Int) -> Int {
    let gap = clock.map { time.subtractingReportingOverflow($0.device).partialValue } ?? 0
    let elapsed = (clock?.script ?? 0) + ((0...Self.longestGap).contains(gap) ? gap : 0)
    clock = (time, elapsed)
    return elapsed
  }
}
