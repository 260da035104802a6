import Catalogues
import Documents
import Support

/// Decides what a user's file holds, for every command and event. It goes by structure, except for a catalogue's own
/// extension, and refuses what it does not know.
package struct Detector {
  package enum Contents {
    /// One or more, in order.
    case screens([Capture])
    case script
  }

  /// A broken line does not keep a script from being one, but a broken screen need not be searched to its end.
  private static let mostBrokenDocuments = 8

  /// The format to insist on.
  private let format: Format?
  private let path: String?
  /// How many of JSON's strings are around the text that is being searched.
  private var quotingDepth = 0

  package init(_ options: DumpOptions = DumpOptions()) { (format, path) = (options.format, options.path) }

  /// Takes clean UTF-8.
  package func contents(of text: [UInt8]) throws -> Contents {
    if format == nil || format == .catalogue, let catalogue = CatalogueFormat(of: text, at: path) {
      return .screens([.catalogue(text, in: catalogue)])
    }
    if isAndroidLog(text) { return .script }
    do {
      guard let captures = try captures(in: text, passingOverEvents: false) else { return .script }
      // A log may quote a view beside a whole dump, so loose views come last.
      return .screens(try inFormat(captures.isEmpty ? XMLCaptures.looseAndroidViews(in: text) : captures))
    } catch {
      throw (format == nil ? UnreadFormat.refusal(of: text) : nil) ?? error
    }
  }

  /// Whether the text has Android's events, and no dump or script. Beside one of those, the events are only noise.
  func isAndroidLog(_ text: [UInt8]) -> Bool {
    guard AndroidEvent.couldBe(in: text), let lines = try? Lines(text) else { return false }
    let isOwnTree = (try? JSONParser.parse(text)) != nil || lines.all.contains(where: \.opensYAMLNode)
    guard !isOwnTree else { return false }
    // What an app logs beside its events can pass for a tree of ours, or for broken JSON.
    guard case .success(let found) = Result(catching: { try captures(in: text, passingOverEvents: false) }) else {
      return true
    }
    return found?.allSatisfy { $0.format == .utter } ?? false
  }

  /// The dumps that are not JSON, in the order in which they start.
  private static func dumps(in text: [UInt8], lines: Lines) -> [FoundCaptures] {
    let found = [
      XMLCaptures.captures(in: text), XCUITestReader.captures(in: lines), PlaywrightReader.captures(in: lines),
      ComposeReader.captures(in: text, lines: lines), FlutterReader.captures(in: text, lines: lines),
      TextSnapshotReader.captures(in: text, lines: lines),
    ]
    return found.compactMap(\.self).sorted { $0.offset < $1.offset }
  }

  /// For a command that reads a screen. A script gives those that its events bring.
  func screens(in text: [UInt8]) throws -> [Capture] {
    if case .screens(let captures) = try contents(of: text) { return captures }
    // An event that is commented out brings no screen.
    let lines = text.split(separator: .lineFeed, omittingEmptySubsequences: false)
    let events = Array(lines.map { $0.drop(while: \.isBlank).startsComment ? [] : $0 }.joined(separator: [.lineFeed]))
    guard let captures = try? captures(in: events, passingOverEvents: true), !captures.isEmpty else {
      throw Diagnostic("this is a script of events, not a screen", remedy: "give it to utter replay")
    }
    return try inFormat(captures)
  }

  /// For a document that is already parsed, such as an event's `tree`.
  func screens(inDocument json: JSON) throws -> [Capture] { try inFormat(try captures(inWhole: json)) }

  private func inFormat(_ captures: [Capture]) throws -> [Capture] {
    guard let first = captures.first else { throw Diagnostic.unknownFormat }
    let wanted = captures.filter { format == nil || $0.format == format }
    guard !wanted.isEmpty else {
      let remedy = "it looks like \(first.format.rawValue); leave out --format"
      throw Diagnostic("this is not in the format asked for", remedy: remedy)
    }
    return wanted
  }

  /// `nil` for a script.
  private func captures(in text: [UInt8], passingOverEvents: Bool) throws -> [Capture]? {
    guard !text.allSatisfy(\.isBlank) else { throw Diagnostic.emptyCapture }
    // The usual file is one JSON document, and needs no search.
    let wholeJSON = Result { try JSONParser.parse(text) }
    if case .success(let json) = wholeJSON {
      guard json.isEvent else { return try captures(inWhole: json) }
      return passingOverEvents ? try json.asList.flatMap(captures(inEnvelope:)) : nil
    }
    if !passingOverEvents, opensWithEvent(text) { return nil }

    // A label in one format can quote another, so the format that starts first wins.
    let lines = try Lines(text)
    let dumps = Self.dumps(in: text, lines: lines)
    let askedFor = dumps.first { $0.format == format }
    let dump = askedFor ?? dumps.first
    if askedFor == nil, let tree = try yamlTree(in: text, lines: lines, before: dump) { return [tree] }

    let embedded: [Capture]?
    do {
      embedded = try embeddedJSON(in: text, before: dump?.offset ?? .max, passingOverEvents: passingOverEvents)
    } catch {
      // The broken JSON may be only a log line ahead of the dump.
      guard let dump else { throw error }
      return noting(dumps, besides: dump.captures, in: text)
    }
    guard let embedded else { return nil }
    if let dump, embedded.isEmpty || askedFor != nil { return noting(dumps, besides: dump.captures, in: text) }
    let isBrokenJSON = embedded.isEmpty && lines.opensAsJSON && !passingOverEvents
    if isBrokenJSON, case .failure(let fault) = wholeJSON { throw fault }
    return noting(dumps, besides: embedded, in: text)
  }

  /// A file is read in one format, so a dump in another is an omission, unless the captures only quote it.
  private func noting(_ dumps: [FoundCaptures], besides captures: [Capture], in text: [UInt8]) -> [Capture] {
    let others = dumps.filter { dump in !captures.contains { $0.format == dump.format } }
    guard format == nil, !others.isEmpty, let last = captures.last else { return captures }
    var warnings: [Diagnostic] = []
    let trees = captures.compactMap { try? $0.read(DumpOptions(), &warnings) }
    guard let other = others.first(where: { !$0.isQuoted(by: trees, in: text) }), let name = other.format?.rawValue
    else { return captures }
    let omission = Diagnostic(
      "this capture is in another format, \(name), and was not read",
      remedy: "give it a file of its own, or choose one format with --format", line: text.line(at: other.offset))
    return captures.dropLast() + [last.noting(omission)]
  }

  /// A text that opens with an event is a script, whatever its comments and its later events quote.
  private func opensWithEvent(_ text: [UInt8]) -> Bool {
    var rest = text.drop(while: \.isBlank)
    while rest.startsComment { rest = rest.drop { $0 != .lineFeed }.drop(while: \.isBlank) }
    var parser = JSONParser(text, from: rest.startIndex, line: 1)
    return (try? parser.next())?.isEvent == true
  }

  /// The captures in JSON documents among other text, or `nil` if one of the documents is an event.
  private func embeddedJSON(in text: [UInt8], before limit: Int, passingOverEvents: Bool) throws -> [Capture]? {
    var scanner = JSONScanner(text)
    var captures: [Capture] = []
    var faults: [any Error] = []
    while faults.count < Self.mostBrokenDocuments {
      do {
        guard let (document, end) = try scanner.next(before: captures.isEmpty ? limit : .max) else { break }
        if document.isEvent, !passingOverEvents { return nil }
        let found = document.isEvent ? try self.captures(inEnvelope: document) : try self.captures(in: document)
        if document.isEvent, text[end...].drop(while: { $0 != .lineFeed && $0.isBlank }).startsComment {
          scanner.skipRestOfLine()
        }
        let nextByte = text[end...].first { !$0.isBlank }
        let isFragment = nextByte.map(",]}".utf8.contains) == true
        if isFragment, !found.isEmpty { throw Diagnostic.fragment(line: document.line) }
        captures += found
      } catch {
        faults.append(error)
      }
    }
    if let fault = faults.first { throw fault }
    return captures
  }
}

/// What one JSON document holds.
extension Detector {
  /// The keys under which a reply or an event holds its screen.
  private static let envelopeKeys = [
    "value", "result", "data", "raw", "tree", "elements", "source", "snapshot", "accessibilityTree",
  ]
  /// A text is searched several times, so each string inside a string multiplies the work.
  private static let deepestQuoting = 4

  /// For a document that stands alone. Unlike a line of a log, it may be a tree with nothing in it.
  private func captures(inWhole json: JSON) throws -> [Capture] {
    let captures = try captures(in: json)
    guard captures.isEmpty, json.members != nil || json.array != nil else { return captures }
    return format == .utter || NativeTreeDetector(of: json).isOurs ? [.native(json)] : []
  }

  /// None, if the document is not about a screen.
  private func captures(in json: JSON) throws -> [Capture] {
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
    let census = NativeTreeDetector(of: json)
    return census.hasSpokenKey && (census.isOurs || format == .utter) ? [.native(json)] : []
  }

  private func captures(inEnvelope json: JSON) throws -> [Capture] {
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

/// Telling a tree of our own in YAML. Its lists can look like Playwright's, and its labels can quote anything.
extension Detector {
  /// `dump` is what else was found in the text.
  private func yamlTree(in text: [UInt8], lines: Lines, before dump: FoundCaptures?) throws -> Capture? {
    guard let first = lines.firstWithContent, !lines.opensAsJSON, dump?.offset != first.offset else { return nil }
    let json: JSON
    do {
      json = try YAMLParser.parse(String(decoding: text, as: UTF8.self))
    } catch {
      if isMeantAsTree(lines, before: dump) { throw error }
      return nil
    }
    let census = NativeTreeDetector(of: json)
    guard census.hasSpokenKey, !json.isEvent else { return nil }
    if census.isOurs || format == .utter { return .native(json) }
    // What looked like Playwright's is only a list in some other tool's tree.
    if dump?.format == .playwright { throw Diagnostic.unknownFormat }
    return nil
  }

  /// Whether broken YAML is an error. Before a dump it is only a log, but a tree's own list can pass for Playwright's.
  private func isMeantAsTree(_ lines: Lines, before dump: FoundCaptures?) -> Bool {
    guard dump == nil || dump?.format == .playwright else { return false }
    let beginsAsTree = lines.all.lazy.prefix { $0.offset < dump?.offset ?? .max }.contains(where: \.opensYAMLNode)
    let isInsistedOn = format == .utter && dump == nil && lines.firstWithContent?.content.contains(":") == true
    return beginsAsTree || isInsistedOn
  }
}

extension Lines.Line {
  fileprivate var opensYAMLNode: Bool {
    let key = content.drop { "-{[ ".contains($0) }
    return ["label:", "children:", "traits:"].contains(where: key.hasPrefix)
  }
}

extension Diagnostic {
  static let unknownFormat = Diagnostic(
    "no screen was found in it, in any format that utter knows",
    remedy: "give a dump from idb, AXe, Appium, XCUITest, AccessibilitySnapshot, uiautomator, Compose, Roborazzi, "
      + "Flutter, Chrome, Puppeteer or Playwright, a catalogue of strings, "
      + "or a tree of utter's own with \"label\" and \"traits\"; --format utter insists on that")

  fileprivate static func fragment(line: Int?) -> Diagnostic {
    Diagnostic(
      "the JSON that starts here is part of something larger",
      remedy: "check that its brackets match and that its start was not cut off", line: line)
  }
}
