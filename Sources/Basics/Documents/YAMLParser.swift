import CYAML
import Support

/// Parses YAML with libyaml. Every scalar but null stays a string, so `no` is Norwegian and `0600` keeps its zero.
package struct YAMLParser {
  package static let fileExtensions: [String] = ["yaml", "yml"]

  /// How much a value holds, with each alias counted for all that it stands for.
  private struct Extent {
    var values = 0
    var bytes = 0
    var depth = 0
  }

  private let parser: UnsafeMutablePointer<yaml_parser_t>
  private let firstLine: Int
  private var anchors: [String: (value: JSON, extent: Extent)] = [:]
  /// The extent of the text so far. Its depth is the deepest since the current value began.
  private var total = Extent()

  /// The one document in `text`, or null if it holds only comments.
  package static func parse(_ text: String, line: Int = 1) throws -> JSON {
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    defer { parser.deallocate() }
    guard yaml_parser_initialize(parser) == 1 else { throw Diagnostic("there is no memory left to read YAML") }
    defer { yaml_parser_delete(parser) }

    return try (Array(text.utf8) + [.lineFeed]).withUnsafeBufferPointer { bytes in
      yaml_parser_set_input_string(parser, bytes.baseAddress, bytes.count)
      var reader = YAMLParser(parser: parser, firstLine: line)
      guard let document = try reader.next(depth: 0) else { return JSON(.null, line: line) }
      while let second = try reader.next(depth: 0) {
        guard !second.isNull else { continue }
        throw Diagnostic("a second YAML document", remedy: "remove the \"---\" before it", line: second.line)
      }
      return document
    }
  }

  /// The next value, or `nil` at the end of a collection or of the text.
  private mutating func next(depth: Int) throws -> JSON? {
    while true {
      var event = yaml_event_t()
      guard yaml_parser_parse(parser, &event) == 1 else { throw failure }
      defer { yaml_event_delete(&event) }
      switch event.type {
      case YAML_STREAM_START_EVENT, YAML_DOCUMENT_START_EVENT, YAML_DOCUMENT_END_EVENT: continue
      default: return try value(from: event, depth: depth)
      }
    }
  }

  private mutating func value(from event: yaml_event_t, depth: Int) throws -> JSON? {
    let line = firstLine + event.start_mark.line
    let before = total
    total.depth = depth
    defer { total.depth = max(total.depth, before.depth) }
    try count(Extent(values: 1), at: depth, line: line)

    let content: JSON.Content
    let anchor: UnsafeMutablePointer<UInt8>?
    switch event.type {
    case YAML_SCALAR_EVENT:
      let scalar = event.data.scalar
      let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      let isNull = scalar.style == YAML_PLAIN_SCALAR_STYLE && ["", "~", "null"].contains(text)
      try count(Extent(bytes: scalar.length), at: depth, line: line)
      (content, anchor) = (isNull ? .null : .string(text), scalar.anchor)
    case YAML_SEQUENCE_START_EVENT:
      var elements: [JSON] = []
      while let element = try next(depth: depth + 1) { elements.append(element) }
      (content, anchor) = (.array(elements), event.data.sequence_start.anchor)
    case YAML_MAPPING_START_EVENT:
      (content, anchor) = (.object(try members(depth: depth + 1)), event.data.mapping_start.anchor)
    case YAML_ALIAS_EVENT:
      return try alias(String(cString: event.data.alias.anchor), depth: depth, line: line)
    default:
      return nil
    }
    let value = JSON(content, line: line)
    if let anchor {
      let extent = Extent(
        values: total.values - before.values, bytes: total.bytes - before.bytes, depth: total.depth - depth)
      anchors[String(cString: anchor)] = (value, extent)
    }
    return value
  }

  private mutating func members(depth: Int) throws -> [JSON.Member] {
    var (members, merged) = ([JSON.Member](), [JSON.Member]())
    while let key = try next(depth: depth), let value = try next(depth: depth) {
      guard let name = key.string else {
        throw Diagnostic("a key is not plain text", remedy: "put it in quotes", line: key.line)
      }
      if name == "<<" {
        merged += try value.asList.flatMap { try $0.asMembers(name) }
      } else {
        members.append(JSON.Member(name, JSON(value.content, line: key.line)))
      }
    }
    guard !merged.isEmpty else { return members }
    // A merge key lends only what the mapping does not have.
    var keys = Set(members.map(\.key))
    return members + merged.filter { keys.insert($0.key).inserted }
  }

  /// An alias counts for all that it stands for, so that a small file cannot unfold into a vast or a deep one.
  private mutating func alias(_ name: String, depth: Int, line: Int) throws -> JSON {
    guard let (value, extent) = anchors[name] else {
      throw Diagnostic("an alias has no anchor", remedy: "put text that starts with * in quotes", line: line)
    }
    try count(extent, at: depth, line: line)
    return value
  }

  private mutating func count(_ extent: Extent, at depth: Int, line: Int) throws {
    total.values += extent.values
    total.bytes += extent.bytes
    total.depth = max(total.depth, depth + extent.depth)
    guard total.depth <= Limits.syntaxDepth else { throw Diagnostic.tooDeep(line: line) }
    guard total.values <= Limits.values else { throw Diagnostic.tooManyValues(line: line) }
    guard total.bytes <= Limits.bytes else {
      throw Diagnostic.tooLarge("the text that its aliases stand for", line: line)
    }
  }

  private var failure: Diagnostic {
    let problem = parser.pointee.problem.map { String(cString: $0) } ?? "unreadable"
    return Diagnostic(
      "malformed YAML: \(problem)", remedy: "indent with spaces, and quote text that holds \": \" or \" #\"",
      line: firstLine + parser.pointee.problem_mark.line)
  }
}
