import Documents
import TreeFormats

/// One line from a client or a script: an event, or the reason why it is none.
package struct Request: Sendable {
  private static let longestTag = 1024

  package let line: Int
  /// Repeated in the replies.
  package private(set) var tag: JSON?
  /// Since the script's start or its last `wait`.
  package private(set) var at: Duration?
  package var event: Result<Event, Diagnostic>
  package private(set) var warnings: [Diagnostic] = []

  package var isWait: Bool { if case .success(.wait) = event { true } else { false } }

  package init(_ event: Event, line: Int = 0) {
    self.line = line
    self.event = .success(event)
  }

  package init(refusing fault: Diagnostic, line: Int) {
    self.line = line
    event = .failure(fault)
  }

  /// Reads a line as it came from a socket.
  package init(bytes: [UInt8], line: Int, options: DumpOptions) {
    do {
      try bytes.requireUTF8()
      self.init(json: try JSONParser.parse(bytes, line: line), line: line, options: options)
    } catch {
      self.init(refusing: Diagnostic(error), line: line)
    }
  }

  package init(json: JSON, line: Int, options: DumpOptions) {
    self.init(.wait, line: line)
    do {
      var reader = try EventReader(json, options: options)
      guard reader.fields[.tag]?.compactText.utf8.count ?? 0 <= Self.longestTag else {
        throw Diagnostic("\"tag\" is longer than \(Self.longestTag) bytes", remedy: "shorten it")
      }
      tag = reader.fields[.tag]
      at = try reader.duration(.at)
      event = .success(try reader.event())
      warnings = reader.warnings
    } catch {
      event = .failure(Diagnostic(error))
    }
  }
}
