import Navigation
import Replay
import ScreenReader
import UITree

struct SilentChange: FlowRule {
  let name = "silent-change"
  let severity = Severity.warning
  let summary = "A message appears on a live page, and nothing is said."
  let help = "Put the message in a live region, or move the focus to it."
  let guideline = Guideline.statusMessages
  let cause: Cause? = .change

  /// What happened between two moments at which the listener had caught up.
  private struct Stretch {
    var lines: Set<Int> = []
    var messages: [(text: String, fault: Fault)] = []
    var hasScreen = false
  }

  /// More new stops than this are content, and no message.
  private static let mostStopsInMessage = 3

  private var stretches = [Stretch()]
  /// The ids of the expanded or chosen controls on the last screen.
  private var openControls: Set<String?> = []
  /// What was written behind a modal, which `silenced-alert` reports.
  private var silenced: Set<String?> = []

  mutating func observe(_ step: Replay.Transition) {
    if case .liveRegionChanged(_, let region, _, .hidden) = step.event {
      silenced.formUnion(region.stops.map(\.node.label?.shown))
    }
    let bringsSecondScreen = step.newScreen != nil && stretches.last?.hasScreen == true
    if step.event?.isWait == true || bringsSecondScreen { stretches.append(Stretch()) }
    let last = stretches.count - 1
    stretches[last].lines.insert(step.line)
    guard let screen = step.newScreen else { return }
    stretches[last].hasScreen = true
    let wereOpen = openControls
    openControls = screen.openControls
    guard !step.isScreenChange, let old = step.before?.screen, old.isOfLivePage else { return }
    // A control that has opened or chosen something explains the new text.
    let isDisclosure = !openControls.isSubset(of: wereOpen)
    stretches[last].messages =
      isDisclosure ? [] : Self.messages(on: screen, since: old, line: step.line).filter { !silenced.contains($0.text) }
  }

  func faults(in flow: Replay) -> [Fault] {
    let speech = flow.speechByLine
    return stretches.compactMap { stretch in
      let said = stretch.lines.flatMap { speech[$0] ?? [] }
      let wasTold = said.contains { report in
        report.kind == .announcement || stretch.messages.contains { report.text.bare.contains($0.text.bare) }
      }
      return wasTold ? nil : stretch.messages.first?.fault
    }
  }

  private static func messages(on screen: Screen, since old: Screen, line: Int) -> [(text: String, fault: Fault)] {
    let known = Set(old.stops.map(\.words))
    let new = screen.stops.filter { !known.contains($0.words) }
    guard new.count <= mostStopsInMessage else { return [] }
    return new.filter(\.couldBeMessage).compactMap { stop in
      guard let text = stop.node.label?.shown else { return nil }
      let isInNewDialog = stop.group.map { screen.groups[$0].kind } == .dialog && old.modal == nil
      let remedy =
        isInNewDialog
        ? "name it in the dialog's aria-describedby" : "give its place role=status, or move the focus to it"
      let advice = "\"\(text)\" appears and nothing is said; \(remedy)"
      return (text, Fault(advice: advice, about: stop.node, line: line))
    }
  }
}

extension Screen {
  fileprivate var openControls: Set<String?> {
    Set(stops.filter { $0.node.states.containsAny(of: [.expanded, .selected, .checked, .pressed]) }.map(\.node.id))
  }
}

extension Stop {
  /// Without digits, so that a clock or a counter is no news.
  fileprivate var words: String { bareLabel?.filter(\.isLetter) ?? "" }

  fileprivate var couldBeMessage: Bool {
    let isItemAmongOthers = node.cell != nil || (node.position?.count ?? 1) > 1
    return !words.isEmpty && !node.isControl && !node.isHeading && !isItemAmongOthers
  }
}
