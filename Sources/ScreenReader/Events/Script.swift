import Documents
import TreeFormats

/// A file of events: JSON Lines, as people really save them.
package struct Script: Sendable {
  /// An event as it was written, with any `file` that it names read in.
  package struct Entry: Sendable {
    package let line: Int
    package let json: Result<JSON, Diagnostic>

    /// The event's type and time, for a client that passes it on unread. Faults in either are the daemon's to find.
    package var timing: (name: Event.Name?, at: Duration?) {
      guard let reader = try? EventReader(try json.get(), options: DumpOptions()) else { return (nil, nil) }
      return (try? reader.fields.keyword(.type), try? reader.duration(.at))
    }

    fileprivate func request(options: DumpOptions) -> Request {
      switch json {
      case .success(let json): Request(json: json, line: line, options: options)
      case .failure(let fault): Request(refusing: fault, line: line)
      }
    }
  }

  package private(set) var entries: [Entry] = []
  /// The lines that were passed over as a log's.
  package private(set) var skippedLines: [Int] = []

  /// Reads clean UTF-8. An event may spread over lines, and events may stand in an array. `folder` is where the files
  /// that they name are.
  package init(text: [UInt8], folder: String, firstLine: Int = 1) {
    var (offset, line) = (0, firstLine)
    while offset < text.count {
      let end = text[offset...].firstIndex(of: 10) ?? text.count
      let content = text[offset..<end].drop { $0 <= 32 || $0 == UInt8(ascii: ",") }
      var parser = JSONParser(text, from: content.startIndex, line: line)
      if content.isEmpty || content.starts(with: "#".utf8) || content.starts(with: "//".utf8) {
        // A blank line, or a comment.
      } else if Self.isLog(content) {
        skippedLines.append(line)
      } else if let json = try? parser.next(), json.members != nil || json.array != nil {
        entries += json.asList.map { Entry(line: $0.line ?? line, json: Self.readingFile(in: $0, from: folder)) }
        (offset, line) = (parser.offset, parser.line)
        continue
      } else {
        // On its own, so that the fault is found in this line and not in the next.
        let alone = Result { try JSONParser.parse(Array(content), line: line) }.mapError(Diagnostic.init)
        entries.append(Entry(line: line, json: alone))
      }
      (offset, line) = (end + 1, line + 1)
    }
  }

  package init(file: String) throws {
    self.init(text: try Files.readText(file), folder: file.parentFolder)
    guard !entries.isEmpty else {
      throw Diagnostic("the script has no events", remedy: "write one event a line", file: Files.displayName(file))
    }
  }

  /// Whether text is a script and not a screen, going by its first JSON objects.
  package static func isScript(_ text: [UInt8]) -> Bool {
    // A large tree need not be parsed to learn that it is none.
    guard ["\"type\"", "\"Type\"", "\"TYPE\""].contains(where: { text.offset(of: $0) != nil }) else { return false }
    var scanner = JSONScanner(text)
    for _ in 0..<8 {
      guard let first = (try? scanner.next())?.document.asList.first?.members else { continue }
      let type = first.first { $0.key.lowercased() == "type" }?.value.string
      if type.flatMap(Event.Name.init(loosely:)) != nil { return true }
    }
    return false
  }

  package func requests(options: DumpOptions) -> [Request] { entries.map { $0.request(options: options) } }

  package var warnings: [Diagnostic] {
    guard let first = skippedLines.first else { return [] }
    return [Diagnostic("passed over \(skippedLines.count.counting("log line"))", line: first)]
  }

  /// A line that starts with a time, a level, a prompt or a terminal's colours, and holds no event.
  private static func isLog(_ bytes: ArraySlice<UInt8>) -> Bool {
    guard bytes.first != UInt8(ascii: "{") else { return false }
    let line = String(decoding: bytes.prefix(200), as: UTF8.self)
    let start = line.trimmingPrefix("[")
    let isTime =
      start.prefix(5).allSatisfy { $0.isNumber || ":-/".contains($0) }
      && start.dropFirst().prefix(4).contains(where: ":-/".contains)
    let openers = ["info", "warn", "debug", "trace", "error", "notice", "$ ", "> ", "+ ", "\u{1B}", "```"]
    return !line.contains("\"type\"") && (isTime || openers.contains(where: start.lowercased().hasPrefix))
  }

  private static func readingFile(in event: JSON, from folder: String) -> Result<JSON, Diagnostic> {
    guard let fields = try? Fields<EventKey>(event, of: ""), fields[.source] == nil, let file = fields[.file]?.string
    else {
      return .success(event)
    }
    return Result {
      // Never standard input, which may be the script itself.
      let text = try Files.readText(folder.appendingPath(file == "-" ? "./-" : file))
      return event + ["source": .string(String(decoding: text, as: UTF8.self))]
    }.mapError(Diagnostic.init)
  }
}
