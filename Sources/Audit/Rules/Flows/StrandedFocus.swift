import Regression
import ScreenReader
import UITree

struct StrandedFocus: FlowRule {
  let name = "stranded-focus"
  let severity = Severity.error
  let summary = "The focus is left on an element that is gone or behind a modal."

  func faults(in flow: Replay) -> [Fault] {
    flow.steps.enumerated().compactMap { index, step in
      guard case .success(let event) = step.request.event else { return nil }
      if case .tree = event {
        // A `tree` says nothing, so the listener is not told, unless the app at once puts the focus somewhere.
        guard let stop = step.before.stop, step.after.screen.counterpart(of: stop, in: step.before.screen) == nil,
          !flow.steps.dropFirst(index + 1).prefix(1).contains(where: \.setsFocus)
        else { return nil }
        let node = step.before.screen.stops[stop].node
        let advice = "the focused element is gone and the listener is not told; send layoutChanged with a target"
        return Fault(advice: advice, id: node.id, heard: node.label?.shown, line: step.request.line)
      }
      guard step.setsFocus, let target = event.target else { return nil }
      let screen = event.dump?.screen ?? step.before.screen
      let existed = flow.steps[...index].contains { (try? $0.before.screen.resolve(target)) != nil }
      guard (try? screen.resolve(target)) == nil, existed || screen.hides(target) else { return nil }
      let advice =
        "nothing is heard, since the focus is sent to an element that is gone or behind a modal; choose one that is there"
      return Fault(advice: advice, id: target.id, line: step.request.line)
    }
  }
}

extension Replay.Step {
  fileprivate var setsFocus: Bool {
    switch try? request.event.get() {
    case .focus, .focusNode, .screenChanged, .layoutChanged(_, _, target: .some): true
    default: false
    }
  }
}
