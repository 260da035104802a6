import Replay
import Scheduler
import ScreenReader

struct LostAnnouncement: FlowRule {
  let name = "lost-announcement"
  let severity = Severity.error
  let summary = "An announcement is cut or never heard."
  let help = "Post it after the event that cuts it, or give it high priority."
  let guideline = Guideline.statusMessages

  /// The reasons for a loss that the author or the listener intended.
  private static let intended: [Reason?] = [
    nil, .stop, .duplicate, .superseded, .expired, .move, .readAll, .repeat, .typed, .reset,
  ]

  /// Identifies an announcement, which has two outcomes if it is cut and then said again.
  private struct Posting: Hashable {
    let line: Int?
    let text: String

    init(_ outcome: (report: UtteranceReport, line: Int?)) { (line, text) = (outcome.line, outcome.report.text) }
  }

  func faults(in flow: Replay) -> [Fault] {
    let outcomes = flow.outcomes.filter { $0.report.kind == .announcement }
    let finished = Set(outcomes.filter { $0.report.stage == .finished }.map(Posting.init))
    // An announcement of the next screen's title loses nothing.
    let titles = Set(flow.outcomes.filter { $0.report.kind == .title }.map(\.report.text))
    let lost = outcomes.filter {
      !Self.intended.contains($0.report.reason) && !finished.contains(Posting($0)) && !titles.contains($0.report.text)
    }
    return lost.map { report, line in
      let advice = "\"\(report.text)\" is \(report.outcome); post it after that event, or give it high priority"
      return Fault(
        advice: advice, heard: report.heard.flatMap { $0.isEmpty ? nil : $0 + "…" }, text: report.text, line: line)
    }
  }
}
