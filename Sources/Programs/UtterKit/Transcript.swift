import Documents
import Navigation
import Regression
import Replay
import ScreenReader
import Settings
import Support
import TreeFormats
import Wire

/// What a listener hears on swiping through a screen from its first stop to its last.
///
///     let transcript = try Transcript(file: "Screens/checkout.json")
///     #expect(transcript.stops.map(\.text).contains("Pay, button"))
public struct Transcript: Sendable {
  /// One place where the focus rests.
  public struct Stop: Equatable, Sendable {
    /// The node's id, if it has one.
    public let id: String?
    /// What a caption would show: `"Total, $19.99"`.
    public let text: String
    /// The words that the engine gets: `"Total, nineteen dollars and ninety-nine cents"`.
    public let spoken: String
    /// What follows after a pause, if anything does.
    public let hint: String?
  }

  /// The screen's own title, if it has one.
  public let title: String?
  /// In reading order. Of a file with several captures these are the last one's, and the snapshot has them all.
  public let stops: [Stop]
  /// Faults that did not stop the reading, such as a misspelt key.
  public let warnings: [String]
  /// The screen as `utter check` stores it, with `mask` and `ignore` applied.
  public let snapshot: Snapshot

  private let dumps: [Dump]
  private let settings: Settings

  /// Reads a tree, a dump or a catalogue, in any format that utter knows.
  ///
  /// - Throws: ``UtterError`` if the file is unreadable or the capture is empty.
  public init(file: String, options: Options = Options()) throws {
    self = try translatingErrors {
      let settings = try options.settings(for: file.parentFolder)
      return try reading(file) {
        try Transcript(
          try Dump.all(in: try Files.readText(file), options: settings.dumpOptions.reading(file)), settings)
      }
    }
  }

  /// Reads the text of a tree or a dump, such as Appium's page source.
  ///
  /// - Throws: ``UtterError`` if the text is unreadable or the capture is empty.
  public init(source: String, options: Options = Options()) throws {
    self = try translatingErrors {
      let settings = try options.settings(for: ".")
      return try Transcript(
        try Dump.all(in: try Array(source.utf8).decodedText(), options: settings.dumpOptions), settings)
    }
  }

  /// Reads a screen that is built in code.
  ///
  /// - Throws: ``UtterError`` if it has nothing to say, or a value is not valid.
  public init(_ elements: [Element], title: String? = nil, options: Options = Options()) throws {
    self = try translatingErrors {
      let settings = try options.settings(for: ".")
      let tree: JSON = ["title": .string(title), "children": JSON(.array(elements.map(\.json)))]
      let dump = try Dump(ownJSON: tree, options: settings.dumpOptions)
      guard !dump.screen.stops.isEmpty else {
        throw Diagnostic("the screen has nothing that a screen reader would say", remedy: "give an element a label")
      }
      return try Transcript([dump], settings)
    }
  }

  /// What `utter audit` finds on the screen.
  ///
  /// - Throws: ``UtterError`` if some of the screen could not be read.
  public func audit() throws -> [Finding] { try Finding.all(in: dumps.map(Input.screen), with: settings) }

  /// What is said to each key, for a listener who starts at the top of the screen.
  ///
  ///     #expect(try transcript.press("h", "ArrowDown") == ["Basket, heading, level 1", "2 items"])
  ///
  /// - Parameter keys: By Playwright's names, such as `"Control+Alt+ArrowRight"`.
  /// - Returns: A text for each key, which is empty if nothing is said.
  /// - Throws: ``UtterError`` for a key that is unknown, or that only a running app could answer.
  public func press(_ keys: String...) throws -> [String] {
    try translatingErrors {
      let arrival = Event.screenChanged(dumps.last?.screen, title: nil, target: nil)
      let events = [arrival] + (try keys.map { Event.key(try Keystroke(parsing: $0)) })
      let lines = events.enumerated().map { EventLine(Request($1), line: $0) }
      let replay = Replay(lines, options: settings.makeReaderOptions(), isPaced: true)
      if let refusal = replay.refusals.first { throw refusal.on(line: nil) }
      let speech = replay.speechByLine
      return keys.indices.map { (speech[$0 + 1] ?? []).filter { $0.kind != .hint }.map(\.text).joined(separator: "\n") }
    }
  }

  private init(_ dumps: [Dump], _ settings: Settings) throws {
    (self.dumps, self.settings) = (dumps, settings)
    let screen = dumps.last?.screen ?? .empty
    let (passages, stored) = try settings.makeTranscriber().transcribe(dumps)
    title = screen.title?.shown
    stops = passages.map { passage in
      let (utterance, hint) = (passage.description.utterance, passage.description.hint)
      return Stop(id: screen.id(at: passage.step), text: utterance.text, spoken: utterance.spoken, hint: hint?.text)
    }
    warnings = stored.warnings.map(\.description)
    snapshot = Snapshot(stored: stored)
  }
}
