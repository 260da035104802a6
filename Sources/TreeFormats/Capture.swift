import Documents
import UITree

/// One screen that was found in a file, and the way to read it. Only the chosen one is ever read.
struct Capture {
  let format: Format
  let read: (DumpOptions, inout [Diagnostic]) throws -> Tree

  static func native(_ json: JSON) -> Capture {
    Capture(format: .utter) { try Tree(json: json, warnings: &$1) }
  }
}

/// Detection by content.
extension Capture {
  private static let envelopeKeys = ["value", "result", "data", "raw", "tree", "elements", "source", "snapshot"]

  /// Every capture in the text, in order. There is at least one.
  static func all(in text: [UInt8]) throws -> [Capture] {
    guard text.contains(where: { $0 > 32 }) else { throw Diagnostic.emptyCapture }
    // The usual file is one JSON document, and needs no search.
    let whole = Result { try JSONParser.parse(text) }
    if case .success(let json) = whole {
      let captures = try all(inDocument: json)
      return captures.isEmpty ? [.native(json)] : captures
    }

    // A label in one format can quote another, so the format that starts first wins.
    let lines = Lines(text)
    let others = [
      XMLElement.captures(in: text), XCUITestReader.captures(in: lines), PlaywrightReader.captures(in: lines),
    ]
    let other = others.compactMap(\.self).min { $0.offset < $1.offset }
    do {
      let captures = try allJSON(in: text, before: other?.offset ?? .max)
      if !captures.isEmpty { return captures }
    } catch  where other != nil {
      // The broken JSON was a log line ahead of the dump.
    }
    if let other { return other.captures }
    if ["{", "["].contains(text.first { $0 > 32 }.map(Unicode.Scalar.init)) { _ = try whole.get() }
    return [try nativeYAML(in: lines, text: text)]
  }

  /// The captures in one JSON document, which may be a reply that wraps them. None, if it is not about a screen.
  static func all(inDocument json: JSON) throws -> [Capture] {
    if let text = json.string { return try all(in: Array(text.utf8).decodedText()) }
    if json.isNull { throw Diagnostic.emptyCapture }
    if let capture = CDPReader.capture(json) ?? IDBReader.capture(json) ?? WDAReader.capture(json)
      ?? PlaywrightReader.capture(json)
    {
      return [capture]
    }
    try refuseKnownMistakes(json)
    for key in envelopeKeys {
      guard let inner = json[key], key != "value" || wraps(json, value: inner) else { continue }
      let captures = (inner.string == nil ? try all(inDocument: inner) : try allInString(inner, key: key))
      if !captures.isEmpty { return captures }
    }
    return json.asList.contains(where: Node.resembles) ? [.native(json)] : []
  }

  /// `value` is also a key of our own nodes, where it is a label's text and never a dump.
  private static func wraps(_ json: JSON, value: JSON) -> Bool {
    json.members?.allSatisfy { ["value", "sessionId", "status"].contains($0.key) } == true
      && (value.string.map { $0.contains("<hierarchy") || $0.contains("<XCUIElementType") } ?? true)
  }

  private static func allInString(_ json: JSON, key: String) throws -> [Capture] {
    key == "value" ? try all(inDocument: json) : (try? all(inDocument: json)) ?? []
  }

  private static func refuseKnownMistakes(_ json: JSON) throws {
    if json["value"]?["error"] != nil, json["value"]?["message"] != nil {
      throw Diagnostic("this is WebDriver's report of an error", remedy: "capture the screen again", line: json.line)
    }
    if json["attributes"] != nil, json["children"] != nil {
      let remedy = "capture the screen with idb or uiautomator"
      throw Diagnostic("Maestro's hierarchy is not supported, since it drops roles", remedy: remedy, line: json.line)
    }
  }

  private static func allJSON(in text: [UInt8], before limit: Int) throws -> [Capture] {
    var scanner = JSONScanner(text)
    var captures: [Capture] = []
    while let (document, end) = try scanner.next(before: captures.isEmpty ? limit : .max) {
      let found = try all(inDocument: document)
      if !found.isEmpty, text[end...].first(where: { $0 > 32 }).map(",]}".utf8.contains) == true {
        throw Diagnostic(
          "the JSON that starts here is part of something larger",
          remedy: "check that its brackets match and that its start was not cut off", line: document.line)
      }
      captures += found
    }
    return captures
  }

  private static func nativeYAML(in lines: Lines, text: [UInt8]) throws -> Capture {
    let openers = ["label:", "children:", "- label:"]
    guard lines.all.contains(where: { line in openers.contains(where: line.content.hasPrefix) }) else {
      throw Diagnostic(
        "no screen was found in it",
        remedy: "give utter's JSON, or a dump from idb, AXe, Appium, XCUITest, uiautomator, Chrome or Playwright")
    }
    return .native(try YAMLParser.parse(String(decoding: text, as: UTF8.self)))
  }
}

/// The captures of a format that is not JSON, and where the first begins.
struct FoundCaptures {
  let offset: Int
  let captures: [Capture]
}
