import Documents
import ScreenReader
import Support
import TreeFormats

/// One line from a client or a script, once it has been read.
package struct EventLine: Sendable {
  private static let longestTag = 1024

  package private(set) var address: ReplyAddress
  /// Since the script's start or its last `wait`.
  package private(set) var at: Duration?
  package var request: Request

  package init(_ request: Request, line: Int, at: Duration? = nil) {
    address = ReplyAddress(line: line)
    self.at = at
    self.request = request
  }

  init(_ json: Result<JSON, Diagnostic>, line: Int, options: DumpOptions) {
    switch json {
    case .success(let json): self.init(json: json, line: line, options: options)
    case .failure(let fault): self.init(Request(refusing: fault), line: line)
    }
  }

  /// A refusal keeps the tag and the time, as far as they were read.
  private init(json: JSON, line: Int, options: DumpOptions) {
    address = ReplyAddress(line: line)
    var mayHoldSecret = false
    do {
      var reader = try EventReader(json, options: options)
      mayHoldSecret = reader.mayHoldSecret
      address.tag = try Self.checked(tag: reader.fields[.tag])
      at = try reader.duration(.at)
      let event = try reader.event()
      let warnings = reader.warnings.map { mayHoldSecret ? $0.withoutQuotation : $0 }
      request = Request(event, warnings: warnings)
    } catch {
      let fault = Diagnostic(error)
      request = Request(refusing: mayHoldSecret || json.mentionsSecrecy ? fault.withoutQuotation : fault)
    }
  }

  private static func checked(tag: JSON?) throws -> JSON? {
    guard let tag, tag.compactText.utf8.count > longestTag else { return tag }
    throw Diagnostic("\"tag\" is longer than \(longestTag) bytes", remedy: "shorten it")
  }
}
