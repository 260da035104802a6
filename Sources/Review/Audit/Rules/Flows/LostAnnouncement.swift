import Replay
import Scheduler

struct LostAnnouncement: FlowRule {
  let name = "lost-announcement"
  let severity = Severity.error
  let summary = "An announcement is cut or never heard."

  /// The author or the listener meant these.
  private static let intended: [Reason?] = [
    nil, .stop, .duplicate, .superseded, .expired, .move, .readAll, .repeat, .typed,
  ]

  func faults(in flow: Replay) -> [Fault] {
    let outcomes = flow.outcomes.filter { $0.report.kind == .announcement }
    let saidAgain = Set(outcomes.filter { $0.report.stage == .finished }.map { "\($0.line ?? 0) \($0.report.text)" })
    return outcomes.filter {
      !Self.intended.contains($0.report.reason) && !saidAgain.contains("\($0.line ?? 0) \($0.report.text)")
    }
    .map { report, line in
      let advice = "\"\(report.text)\" is \(report.outcome); post it after that event, or give it high priority"
      return Fault(advice: advice, heard: report.heard.flatMap { $0.isEmpty ? nil : $0 + "…" }, line: line)
    }
  }
}
