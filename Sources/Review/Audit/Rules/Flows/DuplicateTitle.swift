import Regression
import SpokenText

struct DuplicateTitle: FlowRule {
  let name = "duplicate-title"
  let severity = Severity.warning
  let summary = "Two different screens have one title."

  private var seen: [RichText.Key: (line: Int, labels: Set<RichText.Key?>)] = [:]
  private var found: [Fault] = []

  mutating func observe(_ step: Replay.Step) {
    guard case .success(.screenChanged(let dump?, let given, _)) = step.request.event,
      let title = given?.madePrivate(if: dump.screen.isPrivate) ?? dump.screen.title
    else { return }
    let labels = Set(dump.screen.stops.map(\.node.label?.key)).subtracting([title.key])
    let first = seen[title.key] ?? (step.request.line, labels)
    seen[title.key] = first
    // Coming back to a screen is fine, and it is the same screen if half of it is still there.
    guard labels.count(where: first.labels.contains) * 2 < min(first.labels.count, labels.count) else { return }
    let advice = "the screen on line \(first.line) has the same title; give each a title that tells them apart"
    found.append(Fault(advice: advice, heard: title.shown, line: step.request.line))
  }

  func faults(in flow: Replay) -> [Fault] { found }
}
