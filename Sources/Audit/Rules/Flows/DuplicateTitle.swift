import Regression
import ScreenReader
import UITree

struct DuplicateTitle: FlowRule {
  let name = "duplicate-title"
  let severity = Severity.warning
  let summary = "Two different screens have one title."

  func faults(in flow: Replay) -> [Fault] {
    var seen: [String: (line: Int, labels: Set<String?>)] = [:]
    return flow.steps.compactMap { step in
      guard case .success(.screenChanged(let dump?, let given, _)) = step.request.event,
        let title = given ?? dump.screen.title
      else { return nil }
      let labels = Set(dump.screen.stops.map(\.node.label?.plain)).subtracting([title.plain])
      let first = seen[title.plain] ?? (step.request.line, labels)
      seen[title.plain] = first
      // Coming back to a screen is fine, and it is the same screen if half of it is still there.
      guard first.labels.intersection(labels).count * 2 < min(first.labels.count, labels.count) else { return nil }
      let advice = "the screen on line \(first.line) has the same title; give each a title that tells them apart"
      return Fault(advice: advice, heard: title.shown, line: step.request.line)
    }
  }
}
