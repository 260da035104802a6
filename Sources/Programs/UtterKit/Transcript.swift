import Documents
import Navigation
import Settings
import Support
import TreeFormats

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

  /// Reads a tree or a dump, in any format that utter knows.
  ///
  /// - Throws: ``UtterError`` if the file is unreadable or the capture is empty.
  public init(file: String, options: Options = Options()) throws {
    self = try translatingErrors {
      let settings = try options.settings(for: file.parentFolder)
      return try reading(file) { try Transcript(try Files.readText(file), settings) }
    }
  }

  /// Reads the text of a tree or a dump, such as Appium's page source.
  ///
  /// - Throws: ``UtterError`` if the text is unreadable or the capture is empty.
  public init(source: String, options: Options = Options()) throws {
    self = try translatingErrors {
      let settings = try options.settings(for: ".")
      return try Transcript(try Array(source.utf8).decodedText(), settings)
    }
  }

  private init(_ text: [UInt8], _ settings: Settings) throws {
    let dumps = try Dump.all(in: text, options: settings.dumpOptions)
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
