import Navigation
import Replay
import ScreenReader
import UITree

struct KeyboardTrap: FlowRule {
  let name = "keyboard-trap"
  let severity = Severity.error
  let summary = "The Tab key cannot get out of part of a page."
  let help = "Let Tab and Shift+Tab move on, unless the part is a modal dialog."
  let guideline = Guideline.noKeyboardTrap

  private static let tabs = [Keystroke(.tab), Keystroke(.tab, with: [.shift])]

  /// The key of the present run of presses, and the element that each was pressed on.
  private var key: Keystroke?
  private var visited: [NodeID] = []
  /// Where the listener was after the last step.
  private var focus: NodeID?
  private var isAwaitingEffect = false
  private var found: [Fault] = []
  private var reported: Set<NodeID> = []

  mutating func observe(_ step: Replay.Transition) {
    let (screen, former) = (step.after.screen, focus)
    focus = step.after.stop.map { screen.stops[$0].identity }
    switch step.event {
    case .key(let pressed, isLive: true) where Self.tabs.contains(pressed):
      if isAwaitingEffect, let former { judgeArrival(at: former, in: step) }
      if pressed != key { visited = [] }
      visited += [former].compactMap(\.self)
      (key, isAwaitingEffect) = (pressed, true)
    case .wait where isAwaitingEffect:
      if let focus { judgeArrival(at: focus, in: step) }
      isAwaitingEffect = false
    case .update(let update) where update.focus == .lost: (key, isAwaitingEffect) = (nil, false)
    case .key, .move, .focus, .screenChanged, .reset: (key, isAwaitingEffect) = (nil, false)
    default: break
    }
  }

  func faults(in flow: Replay) -> [Fault] { found }

  /// There is a trap if the focus has come round again and has passed some controls by.
  private mutating func judgeArrival(at element: NodeID, in step: Replay.Transition) {
    guard let start = visited.firstIndex(of: element), visited.count - start > 1, !reported.contains(element),
      !step.after.isInDialog
    else { return }
    let (screen, cycle) = (step.after.screen, Set(visited[start...]))
    let stops = cycle.compactMap(screen.stop(covering:))
    guard let first = stops.min(), let last = stops.max() else { return }
    let node = screen.stops[first].node
    let skipsControls = screen.stops.indices.contains {
      !(first...last).contains($0) && screen.stops[$0].node.isTabStop
    }
    // The parts of a date are one stop.
    let movesWithinStop = cycle.count == 1 && node.roles.containsAny(of: Roles.dates.union([.spinbutton, .iframe]))
    guard skipsControls, !movesWithinStop else { return }
    reported.formUnion(cycle)
    let place = cycle.count > 1 ? "goes round \(cycle.count) elements from here" : "stays here"
    var fault = Fault(
      advice: "\(key?.description ?? "Tab") \(place), and never reaches the rest of the page; let it move on",
      about: node, heard: node.label?.shown, line: step.line)
    // An editor may take Tab for itself, and have another key that leaves it.
    fault.isSure = !node.roles[.textArea] && !node.states[.contentEditable]
    found.append(fault)
  }
}

extension Node {
  /// A radio button is left out, since Tab stops on only one of its set.
  fileprivate var isTabStop: Bool { (takesTab ?? usuallyTakesTab) && states[.acceptsFocus] && !roles[.radio] }
}
