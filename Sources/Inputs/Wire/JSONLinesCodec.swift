import Documents
import ScreenReader
import Support
import TreeFormats

/// The socket's protocol: turns a client's lines into typed requests, and typed replies into lines. docs/events.md
/// describes it.
package struct JSONLinesCodec: Sendable {
  package enum BriefDecoding {
    case blank
    case decoded(EventLine)
    case notBrief
  }

  package static let protocolVersion: Int = 1
  private static let longestBriefLine = Int.kilobytes(4)

  private let options: DumpOptions

  /// The options are for the screens that events bring.
  package init(options: DumpOptions) { self.options = options }

  /// `nil` for a blank line, which gets no reply.
  package func decode(_ bytes: [UInt8], line: Int) -> EventLine? {
    Self.parse(bytes, line: line).map { EventLine($0, line: line, options: options) }
  }

  /// Decodes a line only if that is sure to be quick. A long line is not, nor is one with a screen, where a few bytes
  /// of YAML can stand for many.
  package func decodeIfBrief(_ bytes: @autoclosure () -> [UInt8], size: Int, line: Int) -> BriefDecoding {
    guard size <= Self.longestBriefLine else { return .notBrief }
    guard let json = Self.parse(bytes(), line: line) else { return .blank }
    let keys = (try? json.get().members)?.map { EventKey(loosely: $0.key) } ?? []
    let bringsScreen = keys.contains { [.tree, .source, .nodes, .places, .removed].contains($0) }
    return bringsScreen ? .notBrief : .decoded(EventLine(json, line: line, options: options))
  }

  package static func encode(_ replies: [ReplyLine]) -> [UInt8] { replies.flatMap(\.json.asLine) }

  /// A line of a script. Private text is redacted.
  package static func encode(_ event: Event, at time: Duration) -> [UInt8] {
    (["at": .integer(time.milliseconds)] + event.json).asLine
  }

  private static func parse(_ written: [UInt8], line: Int) -> Result<JSON, Diagnostic>? {
    let bytes = written.withoutByteOrderMark
    guard !bytes.allSatisfy(\.isBlank) else { return nil }
    return Result {
      try bytes.requireUTF8()
      return try JSONParser.parse(bytes, line: line)
    }.mapError(Diagnostic.init)
  }
}
