import Replay
import SpokenText

struct DuplicateTitle: FlowRule {
  let name = "duplicate-title"
  let severity = Severity.warning
  let summary = "Two different screens have one title."
  let help = "Give each screen a title of its own."
  let guideline = Guideline.pageTitled

  private var seen: [RichText.Key: (line: Int, labels: Set<RichText.Key?>)] = [:]
  private var found: [Fault] = []

  mutating func observe(_ step: Replay.Transition) {
    guard case .screenChanged(let screen?, let given, _) = step.event, screen.modal == nil,
      let title = given?.madePrivate(if: screen.isPrivate) ?? screen.title
    else { return }
    let labels = Set(screen.stops.map(\.node.label?.key)).subtracting([title.key])
    let first = seen[title.key] ?? (step.line, labels)
    seen[title.key] = first
    // Coming back to a screen is fine, and it is the same screen if half of it is still there.
    let sharedCount = labels.count(where: first.labels.contains)
    let isSameScreen = 2 * sharedCount >= min(first.labels.count, labels.count)
    guard !isSameScreen else { return }
    let advice = "the screen on line \(first.line) has the same title; give each a title that tells them apart"
    found.append(Fault(advice: advice, heard: title.shown, line: step.line))
  }

  func faults(in flow: Replay) -> [Fault] { found }
}
