import Documents
import Support

/// Turns a log of Android's accessibility events into utter's own, a line at a time.
package struct AndroidEventLog: Sendable {
  package typealias Translated = (json: JSON, line: Int)

  private enum Source {
    /// A stream, which may turn out to be such a log.
    case unknown
    case android
    case other
  }

  /// An event that goes on in later lines, since its text has a line break.
  private struct Unfinished {
    var event: AndroidEvent
    let line: Int
    let prefix: LogPrefix
  }

  private static let mostLinesInEvent = 200
  /// A longer silence is a restart of the device, or another day's log.
  private static let longestGapInMilliseconds = 60 * 60 * 1000

  private var source = Source.unknown
  private var unfinished: Unfinished?
  /// The device's time of the last event, and how many milliseconds into the script that was.
  private var clock: (device: Int, script: Int)?
  private var lastFocus: String?
  private var lineOfDroppedEvent: Int?

  /// For a stream.
  package init() {}

  /// For a whole file.
  package init(expecting text: [UInt8]) { source = Detector().isAndroidLog(text) ? .android : .other }

  /// Whether any of Android's events has been seen.
  package var hasAndroidEvents: Bool { source == .android }

  /// Once the log has ended: where the first event starts that would have been spoken, but never came to its end.
  package var lineOfCutEvent: Int? {
    lineOfDroppedEvent ?? unfinished.flatMap { $0.event.isOfSpokenType ? $0.line : nil }
  }

  /// The event that the line completes, if any. `nil` if the line is not the log's, but a script's own.
  ///
  /// An event that never shows whether it is about a password is dropped.
  package mutating func take(_ bytes: ArraySlice<UInt8>, line: Int) -> [Translated]? {
    guard source != .other else { return nil }
    let text = String(decoding: bytes, as: UTF8.self)
    let start = bytes.drop(while: \.isBlank)
    let isScriptLine = start.startsComment || start.first == UInt8(ascii: "{")
    if !isScriptLine, let event = AndroidEvent(text) {
      source = .android
      lineOfDroppedEvent = lineOfCutEvent
      unfinished = Unfinished(event: event, line: line, prefix: LogPrefix(event.prefix))
    } else if source == .android {
      guard continueEvent(with: text, line: line) else { return [] }
    } else {
      return nil
    }
    guard AndroidEvent.isCompleted(by: text), let whole = unfinished.take() else { return [] }
    return translated(whole.event).map { [($0, whole.line)] } ?? []
  }

  /// Gives whether the line is part of the unfinished event.
  private mutating func continueEvent(with text: String, line: Int) -> Bool {
    guard let (first, prefix) = unfinished.map({ ($0.line, $0.prefix) }) else { return false }
    guard line - first < Self.mostLinesInEvent, !AndroidEvent.isStarted(by: text) else {
      (lineOfDroppedEvent, unfinished) = (lineOfCutEvent, nil)
      return false
    }
    // logcat has its prefix on every line, and another on those of other processes.
    guard let content = prefix.removed(from: text) ?? (prefix.hasTag ? nil : text[...]) else { return false }
    unfinished?.event.append(content)
    return true
  }

  private mutating func translated(_ event: AndroidEvent) -> JSON? {
    guard let json = event.translated else { return nil }
    // A view that takes the keyboard's focus takes TalkBack's too.
    let focus = json["node"]?.compactText
    guard focus == nil || focus != lastFocus else { return nil }
    lastFocus = focus
    return json + ["at": .integer(event.time.map { advance(to: $0) })]
  }

  /// Gives the event's time in the script, which never runs backwards.
  private mutating func advance(to time: Int) -> Int {
    let gap = time - (clock?.device ?? time)
    let elapsed = (clock?.script ?? 0) + ((0...Self.longestGapInMilliseconds).contains(gap) ? gap : 0)
    clock = (time, elapsed)
    return elapsed
  }
}
