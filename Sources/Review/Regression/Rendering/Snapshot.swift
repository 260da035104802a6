import Documents
import Navigation
import Phrasing
import ScreenReader
import SpokenText
import Support
import UITree
import Voicing

/// What a listener would hear, as plain text made for a code review. docs/regression.md gives the format.
package struct Snapshot: Equatable, Sendable {
  struct Line {
    enum Field: String {
      case spoken, hint
      case spokenHint = "hint spoken"
      case actions, content, rotors, key

      /// What a listener reaches only through a rotor. Version 1 has none of these.
      static let ofRotors: [Field] = [.actions, .content, .rotors]

      var prefix: String { rawValue + ": " }
    }

    /// Only where a snapshot holds several.
    var style: Style?
    var kind: SpeechKind?
    var text: String
    var spoken: String
    var hint: Utterance?
    var outcome: String?
    /// In a catalogue: which string it is.
    var key: String?
    var rotorItems: [Field: [String]] = [:]
    /// Where on a screen the line is said. Not stored.
    var step: Step?
    /// Whether the line may speak of a secure field. Not stored.
    var mayBeSecure = false

    var rendered: String {
      let fields = [
        (kind?.prefix, text), (Field.spoken.prefix, spoken == text ? nil : spoken), (Field.hint.prefix, hint?.text),
        (Field.spokenHint.prefix, hint?.spoken == hint?.text ? nil : hint?.spoken), (nil, outcome),
        (Field.key.prefix, key),
      ]
      let ofRotors =
        rotorItems.isEmpty ? [] : Field.ofRotors.map { ($0.prefix, rotorItems[$0]?.joined(separator: "; ")) }
      let shown = (fields + ofRotors).compactMap { name, value in value.map { (name ?? "") + Self.escaped($0) } }
      return (style.map { [$0.name] + shown } ?? shown).joined(separator: StoredLine.separator)
    }

    /// Space at either end is not heard, and an editor would strip it.
    private static func escaped(_ text: String) -> String {
      let visible = text.revealingInvisibles
      let escaped = visible.utf8.contains(UInt8(ascii: "|")) ? visible.replacing("|", with: "\\|") : visible
      return escaped.trimmed.isEmpty ? "(silence)" : escaped.trimmed
    }
  }

  /// What a fresh snapshot was made from, which helps to explain how it differs from an old one.
  struct Source {
    let composer: Composer
    /// A flow has none.
    let screen: Screen?
    /// For each line.
    let steps: [Step?]
    /// The lines that have private text, or may stand for what is in a secure field.
    let secretLines: [String]
    /// Whether a flow came to a secure field, where a key makes no line at all.
    let hasSecureField: Bool
    /// The lines that have rotors' fields, by index, as version 1 writes them without those fields.
    let linesOfVersion1: [Int: String]
  }

  package static let fileExtension: String = "spoken"
  private static let heading = "utter snapshot "
  private static let beforePage = " of "
  private static let latestVersion = 2

  /// Without the line that gives the version.
  package private(set) var lines: [String]
  private var version = latestVersion
  /// Each line's number in the file, which may have blank lines too.
  private let lineNumbers: [Int]
  /// `nil` for a snapshot that was read from a file.
  let source: Source?

  /// The warnings about the input. With an omission among them, the snapshot is neither compared nor stored.
  package let warnings: [Diagnostic]
  /// For the snapshot of an address: its `pageName`.
  var page: String?

  package var text: String {
    let heading = Self.heading + String(version) + (page.map { Self.beforePage + $0 } ?? "")
    return ([heading] + lines).joined(separator: "\n") + "\n"
  }

  init(_ lines: [Line], by composer: Composer, of screen: Screen?, warnings: [Diagnostic], hasSecureField: Bool) {
    self.lines = lines.map(\.rendered)
    self.warnings = warnings
    let firstAfterVersion = 2
    lineNumbers = lines.indices.map { firstAfterVersion + $0 }
    let secretLines = zip(lines, self.lines).filter { $0.mayBeSecure || $1.holdsRedaction }.map { $1 }
    var linesOfVersion1: [Int: String] = [:]
    for (index, line) in lines.enumerated() where !line.rotorItems.isEmpty {
      var line = line
      line.rotorItems = [:]
      linesOfVersion1[index] = line.rendered
    }
    source = Source(
      composer: composer, screen: screen, steps: lines.map(\.step), secretLines: secretLines,
      hasSecureField: hasSecureField, linesOfVersion1: linesOfVersion1)
  }

  package init(file: String) throws {
    try Files.requireRegular(file)
    let all = try Files.readText(file).split(separator: .lineFeed, omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self).trimmed }
    let filled = all.indices.filter { !all[$0].isEmpty }
    guard let first = filled.first.map({ all[$0] }), first.hasPrefix(Self.heading) else {
      let remedy = "resolve any merge conflict in it, or replace it with --update --force"
      throw Diagnostic("this is not a snapshot", remedy: remedy, file: file, line: 1)
    }
    let parts = first.dropFirst(Self.heading.count).split(separator: Self.beforePage, maxSplits: 1).map(String.init)
    try reading(file) { try JSON(.number(parts.first ?? ""), line: 1).requireFormatVersion(upTo: Self.latestVersion) }
    version = parts.first.flatMap { Int($0) } ?? Self.latestVersion
    page = parts.dropFirst().first
    lines = filled.dropFirst().map { all[$0] }
    lineNumbers = filled.dropFirst().map { $0 + 1 }
    (source, warnings) = (nil, [])
  }

  /// Where `check` keeps the snapshot of an input with this path.
  static func path(for input: String) -> String { input + "." + fileExtension }

  var isOfLatestVersion: Bool { version == Self.latestVersion }

  /// This fresh snapshot, with only as much as the stored one's version can hold.
  func limited(toVersionOf stored: Snapshot) -> Snapshot {
    guard !stored.isOfLatestVersion else { return self }
    var limited = self
    for (index, line) in source?.linesOfVersion1 ?? [:] { limited.lines[index] = line }
    return limited
  }

  /// Empty unless the snapshot holds several styles.
  var styles: [Style] {
    let named = Style.allCases.filter { style in lines.contains { $0.hasPrefix(style.name + StoredLine.separator) } }
    return named.count > 1 ? named : []
  }

  var storedLines: [StoredLine] {
    let isStyled = !styles.isEmpty
    return zip(lines, lineNumbers).map { StoredLine($0, number: $1, isStyled: isStyled) }
  }

  package static func == (left: Snapshot, right: Snapshot) -> Bool { left.lines == right.lines }
}

extension Snapshot.Line {
  init(title: Utterance) { self.init(kind: .title, text: title.text, spoken: title.spoken) }

  /// What stands before each of a file's captures, if it has several.
  init(startOfCapture number: Int) { self.init(text: "(capture \(number))", spoken: "(capture \(number))") }

  init(_ passage: Passage, on screen: Screen) {
    let (utterance, hint) = (passage.description.utterance, passage.description.hint)
    self.init(style: passage.style, text: utterance.text, spoken: utterance.spoken, hint: hint, step: passage.step)
    mayBeSecure = !screen.secrets.ofFields.isEmpty && screen.stops[passage.step.stop].secrecy.contains(.secure)
    key = screen.stops[passage.step.stop].node.catalogueKey
  }

  init(_ report: UtteranceReport, in style: Style?) {
    self.init(style: style, kind: report.kind, text: report.text, spoken: report.spoken, outcome: report.outcome)
  }
}

extension String {
  fileprivate var holdsRedaction: Bool { utf8.contains(UInt8(ascii: "[")) && contains(RichText.redaction) }
}

extension Node {
  /// "files [few] (pl)".
  fileprivate var catalogueKey: String? {
    guard let entry = origin.entry else { return nil }
    return [id, entry.variant.map { "[\($0)]" }, language.map { "(\($0))" }].compactMap(\.self).joined(separator: " ")
  }
}
