import Navigation
import Replay
import ScreenReader
import UITree

/// What follows an app's event, up to the listener's next move. An app may take several events to do one thing.
struct Aftermath {
  /// The event's line in the script.
  let line: Int
  private var lines: [Int] = []
  /// Whether any of the events put the focus somewhere.
  private(set) var hasTarget = false
  private(set) var hasEnteredDialog = false
  /// Where the last event left the listener.
  private(set) var focus: Node?
  private(set) var isAtTop = false

  init(of step: Replay.Transition) {
    line = step.line
    add(step)
  }

  mutating func add(_ step: Replay.Transition) {
    lines.append(step.line)
    (hasTarget, hasEnteredDialog) = (hasTarget || step.hasTarget, hasEnteredDialog || step.after.isInDialog)
    (focus, isAtTop) = (step.after.node, step.after.stop == 0)
  }

  func speech(in speech: [Int?: [UtteranceReport]]) -> [UtteranceReport] { lines.flatMap { speech[$0] ?? [] } }
}

/// The faults that a rule suspects, each with what followed it, by which it is confirmed or dropped.
struct SuspectedFaults<Evidence: Sendable>: Sendable {
  private(set) var all: [(evidence: Evidence, aftermath: Aftermath)] = []
  private var isLastOpen = false

  /// `evidence` is what this step gives.
  mutating func observe(_ step: Replay.Transition, finding evidence: Evidence?) {
    isLastOpen = isLastOpen && !step.endsAftermath
    if isLastOpen { all[all.count - 1].aftermath.add(step) }
    guard let evidence else { return }
    all.append((evidence, Aftermath(of: step)))
    isLastOpen = true
  }
}

extension SuspectedFaults<Fault> {
  /// The faults after which nothing was said.
  func unspoken(in flow: Replay) -> [Fault] {
    let speech = all.isEmpty ? [:] : flow.speechByLine
    return all.filter { $0.aftermath.speech(in: speech).isEmpty }.map(\.evidence)
  }
}

extension Replay.Transition {
  var isScreenChange: Bool { if case .screenChanged = event { true } else { false } }

  /// An update may only move the focus.
  var changesTree: Bool { if case .update(let update) = event { !update.tree.isEmpty } else { before != nil } }

  fileprivate var hasTarget: Bool {
    switch event {
    case .focus, .focusNode: true
    case .screenChanged(_, _, let target), .layoutChanged(_, _, let target):
      target != nil || after.screen.focusedStop != nil
    default: event?.focusAfterUpdate != nil
    }
  }

  fileprivate var endsAftermath: Bool {
    switch event {
    case .move, .key, .readAll, .activate, .adjust, .typed, .reset, .screenChanged: true
    // In a page's recording a wait only catches up with the page, and a timer may still move the focus.
    case .wait: !after.screen.isOfLivePage
    default: false
    }
  }
}

extension Cursor {
  var isInDialog: Bool { stop.map { screen.enclosures(of: $0).contains(where: screen.isDialog) } ?? false }
}
