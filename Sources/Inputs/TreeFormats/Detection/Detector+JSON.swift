import Documents
import Support

/// What one JSON document holds.
extension Detector {
  /// Under these, a reply or an event wraps its screen.
  private static let envelopeKeys = [
    "value", "result", "data", "raw", "tree", "elements", "source", "snapshot", "accessibilityTree",
  ]
  /// A text is searched several times, so each string inside a string multiplies the work.
  private static let deepestQuoting = 4

  /// For a document that stands alone. Unlike a line of a log, it may be a tree with nothing in it.
  func captures(inWhole json: JSON) throws -> [Capture] {
    let captures = try captures(in: json)
    guard captures.isEmpty, json.members != nil || json.array != nil else { return captures }
    return format == .utter || NodeCensus(of: json).isOurs ? [.native(json)] : []
  }

  /// None, if the document is not about a screen.
  func captures(in json: JSON) throws -> [Capture] {
    if let text = json.string { return try screens(inQuoted: text).map { $0.placed(on: json.line) } }
    if json.isNull { throw Diagnostic.emptyCapture }
    if let dump = FrameReader.capture(json) ?? IDBReader.capture(json) ?? WDAReader.capture(json) { return [dump] }
    if let dump = AccessibilitySnapshotReader.capture(json) ?? RoborazziReader.capture(json) { return [dump] }
    if format != .utter, let snapshot = PlaywrightReader.capture(json) ?? PuppeteerReader.capture(json) {
      return [snapshot]
    }
    try refuseKnownMistakes(json)

    let isNode = json["children"] != nil || json["traits"] != nil
    let wrapped = isNode ? [] : try captures(inEnvelope: json)
    guard wrapped.isEmpty else { return wrapped }
    let census = NodeCensus(of: json)
    return census.hasSpokenKey && (census.isOurs || format == .utter) ? [.native(json)] : []
  }

  func captures(inEnvelope json: JSON) throws -> [Capture] {
    for key in Self.envelopeKeys {
      guard let inner = json[key], key != "value" || Self.isWebDriverReply(json, value: inner) else { continue }
      // Under any other key, a string need not be a screen at all.
      let mayBeAnything = inner.string != nil && key != "value"
      let captures = mayBeAnything ? (try? captures(in: inner)) ?? [] : try captures(in: inner)
      if !captures.isEmpty { return captures }
    }
    return []
  }

  private func screens(inQuoted text: String) throws -> [Capture] {
    guard quotingDepth < Self.deepestQuoting else { throw Diagnostic.unknownFormat }
    var inner = self
    inner.quotingDepth += 1
    return try inner.screens(in: Array(text.utf8).decodedText())
  }

  /// `value` is also a key of our own nodes, where it is a label's text and never a dump.
  private static func isWebDriverReply(_ json: JSON, value: JSON) -> Bool {
    let hasOnlyReplyKeys = json.members?.allSatisfy { ["value", "sessionId", "status"].contains($0.key) } == true
    guard hasOnlyReplyKeys else { return false }
    guard let text = value.string else { return true }
    let isPageSource = text.contains("<hierarchy") || text.contains("<XCUIElementType")
    return isPageSource
  }

  private func refuseKnownMistakes(_ json: JSON) throws {
    if json["value"]?["error"] != nil, json["value"]?["message"] != nil {
      throw Diagnostic("this is WebDriver's report of an error", remedy: "capture the screen again", line: json.line)
    }
    guard format != .utter else { return }
    // These have `children`, and enough of our other keys to pass for a tree.
    let isMaestro = json["attributes"] != nil && json["children"] != nil
    let isOfMac = (json["role"] ?? json["AXRole"])?.string?.hasPrefix("AX") == true && json["traits"] == nil
    if isMaestro { throw UnreadFormat.maestro.refusal }
    if isOfMac { throw UnreadFormat.macOS.refusal }
  }
}
