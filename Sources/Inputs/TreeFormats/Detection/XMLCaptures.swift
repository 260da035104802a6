import Documents
import Support

/// Finds the XML dumps in a text.
///
/// Only the root elements are cut out and parsed. That leaves behind the log around them, a declaration that names the
/// wrong encoding, and any DOCTYPE: so no entity can be declared, let alone loaded.
enum XMLCaptures {
  /// How each root's name begins.
  private static let roots: KeyValuePairs<String, Format> = [
    "hierarchy": .android, "AppiumAUT": .wda, "XCUIElementType": .wda,
  ]
  private static let androidViewOpenings = ["<node ", "<android.", "<androidx."]
  /// What uiautomator leaves of a dump that it could not make.
  private static let tracesOfFailure = ["ERROR: could not get idle state", "ERROR: null root node"]
  private static let longestTagName = 64

  static func captures(in text: [UInt8]) -> FoundCaptures? {
    var upcoming = roots.compactMap { name, format in
      text.offset(of: "<" + name).map { (offset: $0, name: name, format: format) }
    }
    guard let first = upcoming.map(\.offset).min() else { return nil }

    var captures: [Capture] = []
    var counted = (offset: 0, line: 1)
    var end = 0
    while let (start, _, format) = upcoming.min(by: { $0.offset < $1.offset }) {
      end = Self.end(of: tag(at: start, in: text), in: text, from: start)
      counted = (start, counted.line + text[counted.offset..<start].count { $0 == .lineFeed })
      captures.append(
        Capture(format: format) { [line = counted.line, end] options, _ in
          let root = try XMLElement.parse(text[start..<end], line: line)
          return format == .android
            ? AndroidReader.tree(from: root, options: options) : WDAReader.tree(from: root, options: options)
        })
      upcoming = upcoming.compactMap { root in
        let offset = root.offset >= end ? root.offset : text.offset(of: "<" + root.name, from: end)
        return offset.map { ($0, root.name, root.format) }
      }
    }
    if let failure = tracesOfFailure.compactMap({ text.offset(of: $0, from: end) }).min(), let last = captures.popLast()
    {
      let cause = "the capture that was begun here has failed"
      captures.append(last.noting(Diagnostic(cause, remedy: "capture it again", line: text.line(at: failure))))
    }
    return FoundCaptures(offset: first, captures: captures)
  }

  /// Android's views without the root around them, as when somebody has pasted a part of a dump.
  static func looseAndroidViews(in text: [UInt8]) -> [Capture] {
    guard let first = androidViewOpenings.compactMap({ text.offset(of: $0) }).min(),
      let close = text.offset(of: ">", from: first), let bounds = text.offset(of: " bounds=\"[", from: first),
      bounds < close
    else { return [] }
    let capture = Capture(format: .android) { options, warnings in
      var next: Int? = first
      var end = first
      while let start = next, androidViewOpenings.contains(where: { text[start...].starts(with: $0.utf8) }) {
        end = Self.end(of: tag(at: start, in: text), in: text, from: start)
        next = text[end...].firstIndex { !$0.isBlank }
      }
      let line = text.line(at: first)
      let noRoot = Diagnostic(
        "there is no <hierarchy> around the views", remedy: "check that this is all of the screen", line: line)
      warnings.append(noRoot.harmless)
      if let later = androidViewOpenings.compactMap({ text.offset(of: $0, from: end) }).min() {
        warnings.append(
          Diagnostic(
            "the views from here on were not read", remedy: "put <hierarchy> around each screen's views",
            line: text.line(at: later)))
      }
      let whole = Array("<hierarchy>".utf8) + text[first..<end] + "</hierarchy>".utf8
      return AndroidReader.tree(from: try XMLElement.parse(whole[...], line: line), options: options)
    }
    return [capture]
  }

  private static func tag(at start: Int, in text: [UInt8]) -> String {
    let isTagEnd = { (byte: UInt8) in byte.isBlank || ">/".utf8.contains(byte) }
    return String(decoding: text[(start + 1)...].prefix(longestTagName).prefix { !isTagEnd($0) }, as: UTF8.self)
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
}
