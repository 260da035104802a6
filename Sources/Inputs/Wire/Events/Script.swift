import Documents
import Support
import TreeFormats

/// A file of events: JSON Lines, as people really save them, or a log of Android's.
package struct Script: Sendable {
  /// An event as it was written.
  package struct Entry: Sendable {
    package let line: Int
    fileprivate let written: Result<JSON, Diagnostic>
    fileprivate let folder: String

    /// The event with its `file` read in. Files are read this late so that a script never holds them all.
    package func readJSON() -> Result<JSON, Diagnostic> { written.flatMap { Script.readingFile(in: $0, from: folder) } }

    /// The event's type and time, for a client that passes it on unread. Faults in either are the daemon's to find.
    package var timing: (type: EventType?, at: Duration?) {
      guard let reader = try? EventReader(try written.get(), options: DumpOptions()) else { return (nil, nil) }
      return (try? reader.fields.keyword(.type), try? reader.duration(.at))
    }
  }

  package private(set) var entries: [Entry] = []
  /// The lines that were passed over as a log's.
  private var skippedLines: [Int] = []
  private var isAndroidLog = false
  /// Where the first of Android's events starts that was dropped for lack of an end.
  private var lineOfCutEvent: Int?

  /// Reads clean UTF-8. An event may spread over lines, and events may stand in an array. `folder` is where the files
  /// that they name are.
  package init(text: [UInt8], folder: String) {
    var log = AndroidEventLog(expecting: text)
    self.init(text: text, folder: folder, firstLine: 1, log: &log)
    lineOfCutEvent = log.lineOfCutEvent
  }

  /// For one piece of a stream. `log` carries what it knows on to the next.
  package init(text: [UInt8], folder: String, firstLine: Int, log: inout AndroidEventLog) {
    var (offset, line) = (0, firstLine)
    var end = -1
    while offset < text.count {
      // One line may hold many events.
      if end < offset { end = text.offset(of: "\n", from: offset) ?? text.count }
      let content = text[offset..<end].drop { $0.isBlank || $0 == UInt8(ascii: ",") }
      var parser = JSONParser(text, from: content.startIndex, line: line)
      if let events = log.take(text[offset..<end], line: line) {
        entries += events.map { Entry(line: $0.line, written: .success($0.json), folder: folder) }
      } else if content.isEmpty || content.startsComment {
        // There is nothing to read.
      } else if content.isLogLine {
        skippedLines.append(line)
      } else if let json = try? parser.next(), json.members != nil || json.array != nil {
        entries += json.asList.map { Entry(line: $0.line ?? line, written: .success($0), folder: folder) }
        (offset, line) = (parser.offset, parser.line)
        continue
      } else {
        // On its own, so that the fault is found in this line and not in the next.
        let alone = Result { try JSONParser.parse(Array(content), line: line) }.mapError(Diagnostic.init)
        entries.append(Entry(line: line, written: alone, folder: folder))
      }
      (offset, line) = (end + 1, line + 1)
    }
    isAndroidLog = log.hasAndroidEvents
  }

  /// For a command that plays events. A screen is refused whole; in anything else, each line has its own error.
  package init(file: String) throws {
    let text = try Files.readText(file)
    self.init(text: text, folder: file.parentFolder)
    let name = Files.displayName(file)
    try reading(name, requireEvents)
    if case .screens? = try? Detector().contents(of: text) {
      throw Diagnostic("this is a screen, not a script of events", remedy: "give it to utter read", file: name)
    }
  }

  /// A script without events would pass every check.
  package func requireEvents() throws {
    guard entries.isEmpty else { return }
    guard isAndroidLog else { throw Diagnostic("the script has no events", remedy: "write one event a line") }
    throw Diagnostic(
      "this log has no events that are spoken",
      remedy: "capture a change of focus, a window or an announcement, and keep each line whole")
  }

  /// Each event is read when its turn comes, so that only one screen at a time is held.
  package func lines(options: DumpOptions) -> some Sequence<EventLine> {
    entries.lazy.map { EventLine($0.readJSON(), line: $0.line, options: options) }
  }

  package var warnings: [Diagnostic] {
    let logLines = skippedLines.first.map {
      Diagnostic("passed over \(skippedLines.count.counting("log line"))", line: $0).harmless
    }
    let cutEvent = lineOfCutEvent.map {
      Diagnostic("this event is cut off, and was passed over", remedy: "keep each line of the log whole", line: $0)
    }
    return [logLines, cutEvent].compactMap(\.self)
  }

  private static func readingFile(in event: JSON, from folder: String) -> Result<JSON, Diagnostic> {
    guard let fields = try? Fields<EventKey>(event, of: ""), fields[.source] == nil, let file = fields[.file]?.string
    else { return .success(event) }
    return Result {
      // Never standard input, which may be the script itself.
      let text = try Files.readText(folder.appendingPath(file == "-" ? "./-" : file))
      return event + ["source": .string(String(decoding: text, as: UTF8.self))]
    }.mapError(Diagnostic.init)
  }
}
