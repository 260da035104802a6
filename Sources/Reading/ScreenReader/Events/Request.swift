import Documents
import Support
import TreeFormats

/// One line from a client or a script: an event, or the reason why it is none.
package struct Request: Sendable {
  package static let longestBriefLine: Int = 4096
  private static let longestTag = 1024

  package let line: Int
  /// Repeated in the replies.
  package private(set) var tag: JSON?
  /// Since the script's start or its last `wait`.
  package private(set) var at: Duration?
  package var event: Result<Event, Diagnostic>
  package private(set) var warnings: [Diagnostic] = []
  /// The bytes of its line, if it came from a socket.
  package private(set) var size: Int = 0
  /// Whether it is known to be small.
  package private(set) var isBrief: Bool = false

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
    self.init(Self.parse(bytes, line: line), line: line, options: options)
    size = bytes.count
  }

  /// The same, but `nil` for a line that is not sure to be read at once: a long one, or one with a screen, where a few
  /// bytes of YAML can stand for many.
  package init?(briefBytes bytes: [UInt8], line: Int, options: DumpOptions) {
    guard bytes.count <= Self.longestBriefLine else { return nil }
    let json = Self.parse(bytes, line: line)
    let keys = (try? json.get().members)?.map { EventKey(loosely: $0.key) } ?? []
    guard !keys.contains(.tree), !keys.contains(.source) else { return nil }
    self.init(json, line: line, options: options)
    (size, isBrief) = (bytes.count, true)
  }

  init(_ json: Result<JSON, Diagnostic>, line: Int, options: DumpOptions) {
    switch json {
    case .success(let json): self.init(json: json, line: line, options: options)
    case .failure(let fault): self.init(refusing: fault, line: line)
    }
  }

  private init(json: JSON, line: Int, options: DumpOptions) {
    self.init(.wait, line: line)
    var mayHoldSecret = false
    do {
      var reader = try EventReader(json, options: options)
      mayHoldSecret = reader.mayHoldSecret
      guard reader.fields[.tag]?.compactText.utf8.count ?? 0 <= Self.longestTag else {
        throw Diagnostic("\"tag\" is longer than \(Self.longestTag) bytes", remedy: "shorten it")
      }
      tag = reader.fields[.tag]
      at = try reader.duration(.at)
      event = .success(try reader.event())
      warnings = reader.warnings.prefix(Limits.warnings).map { mayHoldSecret ? $0.withoutQuotation : $0 }
    } catch {
      let fault = Diagnostic(error)
      event = .failure(mayHoldSecret || json.mentionsSecrecy ? fault.withoutQuotation : fault)
    }
  }

  private static func parse(_ bytes: [UInt8], line: Int) -> Result<JSON, Diagnostic> {
    Result {
      try bytes.requireUTF8()
      return try JSONParser.parse(bytes, line: line)
    }.mapError(Diagnostic.init)
  }
}
