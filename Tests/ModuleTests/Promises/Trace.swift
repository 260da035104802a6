import Audit
import Documents
import HTMLReport
import Regression
import Replay
import ScreenReader
import TreeFormats
import Wire

/// All that a script or a screen leaves behind it.
struct Trace {
  private static let standard = Result { try settings() }
  private static let transcriber = standard.map { $0.makeTranscriber() }
  private static let auditor = standard.map { $0.makeAuditor() }

  /// The words that reach the speaker.
  private(set) var sound = ""
  /// Every reply, the recording, the snapshot, the findings, the report with the words of its sound, and any error.
  private(set) var writings = ""
  private(set) var recording = ""

  init(of text: String) throws {
    let input = try lastInput(in: text)
    writings = "\(input.warnings)"
    if case .flow = input { try play(eventLines(text)) }
    writings += Self.outcome { try Self.transcriber.get().snapshot(of: [input]).text }

    var findings: [Finding] = []
    writings += Self.outcome {
      findings = try Self.auditor.get().audit(input).findings
      var baseline = Baseline(emptyAt: "baseline.json")
      baseline.accept(findings, of: [], under: [])
      return findings.map(\.json.compactText).joined()
        + SARIF.log(of: findings, faults: input.warnings, toolVersion: "1").compactText
        + baseline.text
    }

    // Every line is new beside an unrelated snapshot, and every element has another wording.
    let unrelated = try lastInput(in: #"{"label": "n1", "traits": "button"}"#)
    let snapshots = [unrelated, input].compactMap { try? Self.transcriber.get().snapshot(of: [$0]) }
    let difference = snapshots.count == 2 ? Difference(from: snapshots[0], to: snapshots[1]) : nil
    writings += difference?.changes.map(\.json.compactText).joined() ?? ""
    let wordings = try Wordings(json: JSON(.object((0..<9).map { .init("n\($0)", "Other") })), file: "utter.yaml")
    var report = Report(title: "")
    report.add(
      Subject(
        file: "/nowhere/input", input: input, options: try options(), auditor: try Self.auditor.get(),
        wordings: wordings, findings: findings, outcome: difference.map(Check.Outcome.differs) ?? .missing))
    writings += report.text + report.clipsToRecord.compactMap(\.playback.utterance?.words.unwrapped).joined()
  }

  private mutating func play(_ lines: [EventLine]) throws {
    let replay = Replay(lines, options: try options(), isPaced: true)
    sound = replay.sounds.compactMap { $0.playback.utterance?.words.unwrapped }.joined(separator: "\n")
    let hurried = Replay(lines, options: try options())
    writings += (replay.replies + hurried.replies).flatMap { [$0.json.compactText] + $0.timelineLines }.joined()

    var interpreter = Interpreter(try options())
    for request in lines.map(\.request) {
      if let event = request.validEvent.flatMap(interpreter.storable) {
        recording += String(decoding: JSONLinesCodec.encode(event, at: .zero), as: UTF8.self)
      }
      _ = interpreter.respond(to: request)
    }
    writings += recording
  }

  private static func outcome(_ body: () throws -> String) -> String {
    do { return try body() } catch { return "\(error)" }
  }
}
