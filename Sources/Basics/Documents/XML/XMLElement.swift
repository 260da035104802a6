import Foundation
import FoundationXML
import Support

/// An XML element. Dumps keep everything in attributes, so text between tags is dropped.
package struct XMLElement {
  package let name: String
  /// Where its opening tag ends.
  package let line: Int
  let attributes: [String: String]
  package fileprivate(set) var children: [XMLElement] = []

  /// An attribute, unless it is empty.
  package subscript(attribute: String) -> String? { attributes.unlessEmpty(attribute) }

  package func flag(_ attribute: String) -> Bool? { self[attribute].flatMap(Bool.init(loosely:)) }
}

extension XMLElement {
  /// `line` is that of the first byte, for messages.
  package static func parse(_ bytes: ArraySlice<UInt8>, line: Int) throws -> XMLElement {
    let builder = Builder(firstLine: line)
    let parser = XMLParser(data: Data(bytes.repairedXML))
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

  private final class Builder: NSObject, XMLParserDelegate {
    private let firstLine: Int
    private var open: [XMLElement] = []
    private(set) var root: XMLElement?
    private(set) var isTooDeep = false
    private(set) var faultLine: Int?

    init(firstLine: Int) { self.firstLine = firstLine }

    func parser(
      _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
      attributes: [String: String]
    ) {
      isTooDeep = isTooDeep || open.count >= Limits.nodeDepth
      if isTooDeep { return parser.abortParsing() }
      open.append(XMLElement(name: name, line: firstLine + parser.lineNumber - 1, attributes: attributes))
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
