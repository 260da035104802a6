import Foundation
import FoundationXML
import Support

/// An XML element. Dumps keep everything in attributes, so text between tags is dropped.
struct XMLElement {
  let name: String
  let attributes: [String: String]
  var children: [XMLElement] = []

  /// An attribute, unless it is empty.
  subscript(attribute: String) -> String? { attributes[attribute].flatMap { $0.isEmpty ? nil : $0 } }

  func flag(_ attribute: String) -> Bool? { self[attribute].flatMap(Bool.init(loosely:)) }
}

extension XMLElement {
  private static let roots = ["hierarchy", "AppiumAUT", "XCUIElementType"]

  /// Only the root elements are cut out and parsed. That leaves behind the log around them, a declaration that names
  /// the wrong encoding, and any DOCTYPE: so no entity can be declared, let alone loaded.
  static func captures(in text: [UInt8]) -> FoundCaptures? {
    guard
      let (root, first) = roots.compactMap({ root in text.offset(of: "<" + root).map { (root, $0) } })
        .min(by: { $0.1 < $1.1 })
    else { return nil }

    let isTagEnd = { (byte: UInt8) in byte.isBlank || ">/".utf8.contains(byte) }
    let tag = String(decoding: text[(first + 1)...].prefix(64).prefix { !isTagEnd($0) }, as: UTF8.self)
    var captures: [Capture] = []
    var next: Int? = first
    while let start = next {
      let end = end(of: tag, in: text, from: start)
      captures.append(
        Capture(format: root == "hierarchy" ? .android : .wda) { options, _ in
          let element = try parse(text[start..<end], line: text[..<start].count { $0 == 10 } + 1)
          return root == "hierarchy"
            ? AndroidReader.tree(from: element, options: options) : WDAReader.tree(from: element, options: options)
        })
      next = text.offset(of: "<" + tag, from: end)
    }
    return FoundCaptures(offset: first, captures: captures)
  }

  /// Where the element that opens at `start` closes, or the end of the text if it never does.
  private static func end(of tag: String, in text: [UInt8], from start: Int) -> Int {
    var depth = 0
    var cursor = start
    while let open = text.offset(of: "<", from: cursor), let close = text.offset(of: ">", from: open) {
      let inside = text[(open + 1)..<close]
      if inside.starts(with: "/\(tag)".utf8) { depth -= 1 }
      if inside.starts(with: tag.utf8), inside.last != UInt8(ascii: "/") { depth += 1 }
      cursor = close + 1
      if depth == 0 { return cursor }
    }
    return text.count
  }

  private static func parse(_ bytes: ArraySlice<UInt8>, line: Int) throws -> XMLElement {
    let builder = Builder()
    let parser = XMLParser(data: Data(repairingReferences(in: bytes)))
    parser.shouldResolveExternalEntities = false
    parser.delegate = builder
    let parsed = parser.parse()
    let place = line + (builder.faultLine ?? parser.lineNumber) - 1
    if builder.isTooDeep { throw Diagnostic.tooDeep(line: place) }
    guard parsed, builder.faultLine == nil, let root = builder.root else {
      let remedy = "check that the capture is whole, and that & and < in its text are escaped"
      throw Diagnostic("malformed XML", remedy: remedy, line: place)
    }
    return root
  }

  /// Android writes an emoji as references to its two surrogates, and control characters as they come. XML allows
  /// neither.
  private static func repairingReferences(in bytes: ArraySlice<UInt8>) -> [UInt8] {
    var repaired: [UInt8] = []
    var rest = bytes
    var lead: Int?
    repaired.reserveCapacity(bytes.count)
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "&"), let code = reference(&rest) else {
        repaired.append(byte < 32 && byte != 10 ? 32 : byte)
        continue
      }
      switch code {
      case 0xD800..<0xDC00: break
      case 0xDC00..<0xE000:
        repaired += "&#\(lead.map { 0x10000 + ($0 - 0xD800) << 10 + code - 0xDC00 } ?? 0xFFFD);".utf8
      default: repaired += "&#\(code < 32 && code != 10 ? 32 : code);".utf8
      }
      lead = (0xD800..<0xDC00).contains(code) ? code : nil
    }
    return repaired
  }

  /// Takes `#10;` or `#xA;` from the front.
  private static func reference(_ rest: inout ArraySlice<UInt8>) -> Int? {
    guard rest.first == UInt8(ascii: "#"), let end = rest.prefix(10).firstIndex(of: UInt8(ascii: ";")) else {
      return nil
    }
    let digits = String(decoding: rest[..<end].dropFirst(), as: UTF8.self)
    guard let code = digits.hasPrefix("x") ? Int(digits.dropFirst(), radix: 16) : Int(digits) else { return nil }
    rest = rest[(end + 1)...]
    return code
  }

  private final class Builder: NSObject, XMLParserDelegate {
    private var open: [XMLElement] = []
    private(set) var root: XMLElement?
    private(set) var isTooDeep = false
    private(set) var faultLine: Int?

    func parser(
      _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
      attributes: [String: String]
    ) {
      isTooDeep = isTooDeep || open.count >= Limits.nodeDepth
      if isTooDeep { return parser.abortParsing() }
      open.append(XMLElement(name: name, attributes: attributes))
    }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
      guard let element = open.popLast() else { return }
      if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
      faultLine = faultLine ?? parser.lineNumber
    }
  }
}
