import CExpat
import Support

/// An XML element.
package struct XMLElement {
  package let name: String
  /// Where its opening tag starts.
  package let line: Int
  let attributes: [String: String]
  package fileprivate(set) var children: [XMLElement] = []
  /// The text before its first child, and that between its end and the next tag. Only a whole document keeps them.
  package fileprivate(set) var text: String = ""
  package fileprivate(set) var tail: String = ""

  /// An attribute, unless it is empty.
  package subscript(attribute: String) -> String? { attributes.unlessEmpty(attribute) }

  package func flag(_ attribute: String) -> Bool? { self[attribute].flatMap(Bool.init(loosely:)) }
}

extension XMLElement {
  /// A dump's root element, which has everything in attributes. `line` is that of the first byte, for messages.
  package static func parse(_ bytes: ArraySlice<UInt8>, line: Int) throws -> XMLElement {
    let remedy = "check that the capture is whole, that & and < in its text are escaped, and that it declares no entity"
    return try parse(bytes, line: line, keepingText: false, remedy: remedy)
  }

  /// A whole file, with its text and the entities that it declares.
  package static func parse(document: [UInt8]) throws -> XMLElement {
    let remedy =
      "check that its tags match, that & and < in its text are escaped, and that no entity is in another file"
    return try parse(document[...], line: 1, keepingText: true, remedy: remedy)
  }

  private static func parse(_ bytes: ArraySlice<UInt8>, line: Int, keepingText: Bool, remedy: String) throws
    -> XMLElement
  {
    // The text is UTF-8 by now, whatever it declares.
    guard let parser = XML_ParserCreate("UTF-8") else { throw Diagnostic("there is no memory left to read the XML") }
    defer { XML_ParserFree(parser) }
    let builder = Builder(of: parser, firstLine: line)
    XML_SetUserData(parser, Unmanaged.passUnretained(builder).toOpaque())
    XML_SetElementHandler(parser, { Builder.at($0)?.start($1, attributes: $2) }, { data, _ in Builder.at(data)?.end() })
    if keepingText { XML_SetCharacterDataHandler(parser) { Builder.at($0)?.add($1, count: Int($2)) } }
    // An entity in another file is never fetched, and without these its words would be dropped in silence.
    XML_SetExternalEntityRefHandler(parser) { _, _, _, _, _ in 0 }
    XML_SetSkippedEntityHandler(parser) { data, _, _ in Builder.at(data)?.stop() }
    let text = bytes.repairedXML.map { CChar(bitPattern: $0) }
    let status = XML_Parse(parser, text, Int32(clamping: text.count), 1)
    if builder.isTooDeep { throw Diagnostic.tooDeep(line: builder.line) }
    guard status == XML_STATUS_OK, let root = builder.root else {
      throw Diagnostic("malformed XML", remedy: remedy, line: builder.line)
    }
    return root
  }

  private final class Builder {
    private let parser: XML_Parser
    private let firstLine: Int
    private var open: [XMLElement] = []
    private(set) var root: XMLElement?
    private(set) var isTooDeep = false

    init(of parser: XML_Parser, firstLine: Int) { (self.parser, self.firstLine) = (parser, firstLine) }

    static func at(_ pointer: UnsafeMutableRawPointer?) -> Builder? {
      pointer.map { Unmanaged<Builder>.fromOpaque($0).takeUnretainedValue() }
    }

    var line: Int { firstLine + Int(XML_GetCurrentLineNumber(parser)) - 1 }

    /// The attributes are each name and its value in turn, and then a null.
    func start(_ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
      isTooDeep = open.count >= Limits.nodeDepth
      guard !isTooDeep, let name, var list else { return stop() }
      var attributes: [String: String] = [:]
      while let key = list[0], let value = list[1] {
        attributes[String(cString: key)] = String(cString: value)
        list += 2
      }
      open.append(XMLElement(name: String(cString: name), line: line, attributes: attributes))
    }

    func stop() { _ = XML_StopParser(parser, 0) }

    func add(_ characters: UnsafePointer<CChar>?, count: Int) {
      guard let last = open.indices.last else { return }
      let text = String(decoding: UnsafeRawBufferPointer(start: characters, count: count), as: UTF8.self)
      if let child = open[last].children.indices.last {
        open[last].children[child].tail += text
      } else {
        open[last].text += text
      }
    }

    func end() {
      guard let element = open.popLast() else { return }
      if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }
  }
}
