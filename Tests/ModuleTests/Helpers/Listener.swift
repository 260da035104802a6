import Phrasing
import Replay
import Scheduler
import ScreenReader
import Support
import Wire

/// Sends typed events to a screen reader on a virtual clock, and says what came of them.
struct Listener {
  /// What became of an utterance, and when, in milliseconds.
  enum Report: Equatable {
    case started(String, at: Int)
    case finished(String, at: Int)
    case cut(String, at: Int, by: Reason?)
    case dropped(String, at: Int, by: Reason?)
  }

  private var settings: ScreenReader.Options
  private var lines: [EventLine] = []

  init(policy: Policy = .voiceover, givesHints: Bool = true, style: Style? = nil) throws {
    settings = try options()
    settings.policy = policy
    settings.composer.styles = style.map { [$0] } ?? []
    settings.composer.givesHints = givesHints
  }

  mutating func send(_ event: Event, at milliseconds: Int) {
    lines.append(EventLine(Request(event), line: lines.count + 1, at: .milliseconds(milliseconds)))
  }

  mutating func send(_ events: Event...) {
    for event in events { send(event, at: 0) }
  }

  /// Every utterance lasts a second.
  private func replay() throws -> Replay { try Replay(lines, options: settings, isPaced: false) { _ in .seconds(1) } }

  func repliesOnceQuiet() throws -> [ReplyLine] { try replay().replies }

  /// What reached the engine, private or not.
  func soundedWords() throws -> [String] {
    try replay().sounds.map { sound in
      sound.playback.utterance?.words.unwrapped ?? "(\(sound.playback.tone?.name ?? ""))"
    }
  }

  func timelineOnceQuiet() throws -> [Report] {
    try repliesOnceQuiet().compactMap { line in
      guard case .utterance(let report) = line.reply else { return nil }
      let time = line.at.milliseconds
      return switch report.stage {
      case .started: .started(report.text, at: time)
      case .finished: .finished(report.text, at: time)
      case .interrupted: .cut(report.text, at: time, by: report.reason)
      case .dropped: .dropped(report.text, at: time, by: report.reason)
      }
    }
  }

  /// With each event held back until the speech before it has ended.
  func heardInTurn() -> [String] { Replay(lines, options: settings, isPaced: true).heard }
}

extension Replay {
  /// Each text, tone and error, with the ending of any text that was not heard out.
  var heard: [String] {
    replies.compactMap { line in
      switch line.reply {
      case .error(let message): "error: \(message)"
      case .tone(let tone): "(\(tone))"
      case .utterance(let report) where report.stage == .finished: report.text
      case .utterance(let report) where report.stage != .started: "\(report.text): \(report.outcome)"
      default: nil
      }
    }
  }
}
