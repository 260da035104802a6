import Documents
import Regression
import Settings
import Support
import Wire

/// What a listener hears, and misses, when a script of events is played. It runs on a virtual clock, at once.
///
///     let timeline = try Timeline(file: "Flows/checkout.jsonl")
///     #expect(timeline.utterances.first { $0.text == "Card declined" }?.outcome == .finished)
public struct Timeline: Sendable {
  /// One thing that was to be said.
  public struct Utterance: Equatable, Sendable {
    /// `"title"`, `"focus"`, `"hint"`, `"value"`, `"scroll"`, `"echo"` or `"announcement"`.
    public let kind: String
    /// What a caption would show.
    public let text: String
    /// The words that the engine gets.
    public let spoken: String
    /// How it ended.
    public let outcome: Outcome
  }

  /// How an utterance ended. A reason is the type of the event that won, or a word such as `"duplicate"`.
  public enum Outcome: Equatable, Sendable {
    /// It was heard to its end.
    case finished
    /// It started, and was cut.
    case interrupted(reason: String)
    /// It never started.
    case dropped(reason: String)
  }

  /// In the order in which each started or was dropped.
  public let utterances: [Utterance]
  /// The flow as `utter check` stores it, with `mask` and `ignore` applied.
  public let snapshot: Snapshot

  private let script: Script
  private let settings: Settings

  /// Plays a file of events.
  ///
  /// - Throws: ``UtterError`` if the file is unreadable or an event is refused.
  public init(file: String, options: Options = Options()) throws {
    self = try translatingErrors {
      try reading(file) { try Timeline(try Script(file: file), try options.settings(for: file.parentFolder)) }
    }
  }

  /// Plays events, one JSON object a line. A `file` in one is found from the working folder.
  ///
  /// - Throws: ``UtterError`` if an event is refused.
  public init(script: String, options: Options = Options()) throws {
    self = try translatingErrors {
      try Timeline(Script(text: try Array(script.utf8).decodedText(), folder: "."), try options.settings(for: "."))
    }
  }

  /// What `utter audit` finds in the flow, and on its screens.
  ///
  /// - Throws: ``UtterError`` if some of the flow could not be read.
  public func audit() throws -> [Finding] { try Finding.all(in: [.flow(script)], with: settings) }

  private init(_ script: Script, _ settings: Settings) throws {
    (self.script, self.settings) = (script, settings)
    let (replay, stored) = try settings.makeTranscriber().transcribe(script)
    snapshot = Snapshot(stored: stored)
    utterances = replay.outcomes.map { report, _ in
      let outcome: Outcome? = report.reason.map {
        report.stage == .dropped ? .dropped(reason: $0.rawValue) : .interrupted(reason: $0.rawValue)
      }
      return Utterance(
        kind: report.kind.rawValue, text: report.text, spoken: report.spoken, outcome: outcome ?? .finished)
    }
  }
}
